"""What every answer gets on its way out: our headers, its language, and compression.

This lies around the app and uses no `Response`, since a tap is answered without one.
"""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from flask import Flask
from werkzeug.http import parse_accept_header

from scorepad.hosts.wsgi import Environ
from scorepad.web import language

Headers = dict[str, str]

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-store",
}


def is_worth_compressing(size: int, kind: str | None) -> bool:
    return size >= 600 and kind != "image/png"


def takes_gzip(environ: Environ) -> bool:
    return _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")[:200])


@lru_cache(64)
def _takes_gzip(accepted: str) -> bool:
    return bool(parse_accept_header(accepted)["gzip"])


def _gzip(data: bytes) -> bytes:
    """With a window that fits the data, since the usual one is 256 KB to clear for each tap."""
    window = min(max(len(data).bit_length(), 9), 15)
    level = 6 if window > 13 else 2  # either way, a pad's view then fits one packet
    packer = zlib.compressobj(level, zlib.DEFLATED, 16 + window, window - 7)
    return packer.compress(data) + packer.flush()


def _whole(body: Any) -> bytes:
    data = b"".join(body)
    if hasattr(body, "close"):
        body.close()
    return data


def _vary(headers: Headers, name: str) -> None:
    headers["Vary"] = f"{headers['Vary']}, {name}" if "Vary" in headers else name


def _label(environ: Environ, headers: Headers) -> None:
    """Not `Vary: Cookie`, or the gateway would share no answer. No cache may store these."""
    if spoken := language.used_for(environ):
        headers["Content-Language"] = spoken.code
        if not language.is_for_programs(environ):
            _vary(headers, "Accept-Language")


def _compress(environ: Environ, headers: Headers, body: Iterable[bytes]) -> Iterable[bytes]:
    is_compressed = "Content-Encoding" in headers
    size = int(headers.get("Content-Length", 0))  # a download that is made as it goes has none
    if is_compressed or is_worth_compressing(size, headers.get("Content-Type")):
        _vary(headers, "Accept-Encoding")
        if not is_compressed and takes_gzip(environ):
            headers["Content-Encoding"] = "gzip"
            if environ["REQUEST_METHOD"] == "HEAD":  # there is no body to measure
                del headers["Content-Length"]
                return body
            body = [data := _gzip(_whole(body))]
            headers["Content-Length"] = str(len(data))
    return body


def install(app: Flask) -> None:
    inner: Any = app.wsgi_app

    def call(environ: Environ, start: Any) -> Iterable[bytes]:
        head: list[Any] = []
        body = inner(environ, lambda *given: head.extend(given))
        status, given = head
        headers = HEADERS | dict(given)
        _label(environ, headers)
        body = _compress(environ, headers, body)
        headers.pop("Set-Cookie", None)  # the only one of which an answer has several
        cookies = [header for header in given if header[0] == "Set-Cookie"]
        start(status, [*headers.items(), *cookies])
        return body

    app.wsgi_app = call  # type: ignore[method-assign,assignment]
