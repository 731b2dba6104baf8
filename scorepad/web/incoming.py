"""What is done to a request before Flask reads it."""

import io
import string
from collections.abc import Iterable
from typing import IO, Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request
from werkzeug.exceptions import BadRequest
from werkzeug.middleware.proxy_fix import ProxyFix


class InMemoryRequest(Request):
    """A request that keeps uploads in memory: they are read whole, and the disk may be full."""

    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        return io.BytesIO()


def with_middleware(app: WSGIApplication, trusted_proxy: str | None) -> WSGIApplication:
    """Wrap the app in WSGI middleware that prepares each request for Werkzeug.

    It applies the trusted proxy's forwarded headers, escapes raw bytes in the query, and refuses a
    Host header that is not a host name.
    """

    def checked(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        query = environ.get("QUERY_STRING", "")
        environ["QUERY_STRING"] = quote(query, safe=string.punctuation, encoding="latin-1")
        try:
            environ.get("HTTP_HOST", "").partition(":")[0].encode("idna")
        except UnicodeError:
            return BadRequest("The Host header is not a host name.")(environ, start)
        return app(environ, start)

    proxied = ProxyFix(checked, x_for=1, x_proto=1, x_host=1)

    def call(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # A socket that listens on IPv6 too sees an IPv4 address behind this prefix.
        sender = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        return (proxied if trusted_proxy in ("*", sender) else checked)(environ, start)

    return call
