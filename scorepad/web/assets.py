"""Static files and compression. A URL holds a stamp of all the files, so it caches for good."""

import gzip
import hashlib
import mimetypes
import posixpath
import re
import zlib
from functools import cache, lru_cache
from pathlib import Path

from flask import Flask, Response, abort, request, url_for
from werkzeug.http import parse_accept_header

_PACKAGE = Path(__file__).parents[1]
# A wheel has these folders inside the package, and a checkout beside it.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

# Not left to `mimetypes`, which on Windows believes the registry.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TYPES[".webmanifest"] = "application/manifest+json"
_WORTH_COMPRESSING = 600  # bytes
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)
# Only comments with lines to themselves, which takes no parser to tell.
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/\r?$)", re.MULTILINE | re.DOTALL)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


@cache
def _files() -> dict[str, bytes]:
    folder = ROOT / "static"
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def stamp() -> str:
    """Changes with any static file or template."""
    templates = [path.read_bytes() for path in sorted((ROOT / "templates").rglob("*.html"))]
    return hashlib.sha256(b"".join([*_files().values(), *templates])).hexdigest()[:8]


def static(name: str) -> str:
    return url_for("asset", stamped=stamp(), name=name)


def source(name: str) -> str:
    return _files()[name].decode()


@cache
def imports_of(script: str, late: bool = False) -> list[str]:
    """Every module that a script needs, however indirectly: to start, or with `late`, ever."""
    found = [script]
    for module in found:
        text = source(module)
        for path in _IMPORT.findall(text) + (_LATE_IMPORT.findall(text) if late else []):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if name not in found:
                found.append(name)
    return found[1:]


@cache
def _served(name: str) -> bytes:
    """Without comments. Their lines stay, so that an error still names the right one."""
    if not name.endswith((".js", ".css")):
        return _files()[name]
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), _files()[name])


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_served(name), 9)


def _asset(stamped: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = _compress(Response(_served(name), mimetype=kind), name)
    # During an upgrade, a page of one version may ask a process of another.
    lasting = stamped == stamp()
    response.headers["Cache-Control"] = (
        "public, max-age=31536000, immutable" if lasting else "no-cache"
    )
    return response


def _compress(response: Response, static_name: str = "") -> Response:
    if (response.content_length or 0) < _WORTH_COMPRESSING or response.mimetype == "image/png":
        return response
    if "Content-Encoding" not in response.headers:
        response.vary.add("Accept-Encoding")
        if _takes_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")[:200]):
            response.set_data(_compressed(static_name) if static_name else _gzip(response.data))
            response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(64)
def _takes_gzip(accepted: str) -> bool:
    return bool(parse_accept_header(accepted)["gzip"])


def _gzip(data: bytes) -> bytes:
    """With a window that fits the data, since the usual one is 256 KB to clear for each tap."""
    window = min(max(len(data).bit_length(), 9), 15)
    level = 6 if window > 13 else 2  # either way, a pad's view then fits one packet
    packer = zlib.compressobj(level, zlib.DEFLATED, 16 + window, window - 7)
    return packer.compress(data) + packer.flush()


def install(app: Flask) -> None:
    app.add_url_rule("/static/<stamped>/<path:name>", "asset", _asset)
    # A service worker must keep its URL, and reaches only what lies below it.
    for url, name in (("/sw.js", "js/sw.js"), ("/api/v1/openapi.json", "openapi.json")):
        app.add_url_rule(url, name, _asset, defaults={"stamped": "", "name": name})
    app.after_request(_compress)
