"""Serving static files. Their URLs hold a hash of them all, so browsers cache them for good."""

import hashlib
import mimetypes
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, url_for

# A wheel has `static` and `templates` inside the package, and a checkout beside it.
ROOT = next(folder for folder in Path(__file__).parents if (folder / "static").is_dir())

# Not left to `mimetypes`, which on Windows believes the registry.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TYPES[".webmanifest"] = "application/manifest+json"
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


@cache
def _files() -> dict[str, bytes]:
    """Read every static file once, and return the contents by path."""
    folder = ROOT / "static"
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def stamp() -> str:
    """Return a short hash that changes whenever any static file or template does."""
    templates = [path.read_bytes() for path in sorted((ROOT / "templates").rglob("*.html"))]
    return hashlib.sha256(b"".join([*_files().values(), *templates])).hexdigest()[:8]


def static(name: str) -> str:
    """Return the URL of a static file."""
    return url_for("asset", stamped=stamp(), name=name)


def source(name: str) -> str:
    """Return the text of a static file, as it is written."""
    return _files()[name].decode()


@cache
def imports_of(script: str, late: bool = False) -> list[str]:
    """List the modules that a script imports, directly or through others.

    With `late`, the list also has those that a dynamic `import()` may load later.
    """
    found = [script]
    for module in found:
        text = source(module)
        for path in _IMPORT.findall(text) + (_LATE_IMPORT.findall(text) if late else []):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
            if name not in found:
                found.append(name)
    return found[1:]


@cache
def _as_served(name: str) -> bytes:
    """Return a file's content. A script is minified, to a third of its size."""
    if not name.endswith(".js"):
        return _files()[name]
    from rjsmin import jsmin  # the pocket site serves its files by itself

    return bytes(jsmin(_files()[name]))


def _asset(stamped: str, name: str) -> Response:
    """Serve a static file, to be cached for good if the URL has the current stamp."""
    if name not in _files():
        abort(404)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = Response(_as_served(name), mimetype=kind)
    # During an upgrade, a page of one version may ask a process of another.
    lasting = stamped == stamp()
    response.headers["Cache-Control"] = (
        "public, max-age=31536000, immutable" if lasting else "no-cache"
    )
    return response


def install(app: Flask) -> None:
    """Add the routes of the static files."""
    app.add_url_rule("/static/<stamped>/<path:name>", "asset", _asset)
    # A service worker must keep its URL, and reaches only what lies below it.
    for url, name in (("/sw.js", "js/sw.js"), ("/api/v1/openapi.json", "openapi.json")):
        app.add_url_rule(url, name, _asset, defaults={"stamped": "", "name": name})
