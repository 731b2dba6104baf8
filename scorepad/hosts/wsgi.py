"""Handing one request to the Flask app, as both hosts do."""

import sys
from collections.abc import Iterable
from typing import IO, Any
from urllib.parse import unquote_to_bytes

Environ = dict[str, Any]
_UNPREFIXED = ("CONTENT_TYPE", "CONTENT_LENGTH")


def environ(
    method: str,
    scheme: str,
    server: tuple[str, int],
    root: str,
    path: str,
    query: str,
    headers: Iterable[tuple[str, str]],
    body: IO[bytes],
) -> Environ:
    """`root` and `path` are as in the address, still quoted."""
    found: Environ = {
        "REQUEST_METHOD": method,
        "SCRIPT_NAME": unquote_to_bytes(root).decode("latin-1"),
        "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
        "QUERY_STRING": query,
        "SERVER_NAME": server[0],
        "SERVER_PORT": str(server[1]),
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scheme,
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, text in headers:
        if "_" not in name:  # or X_Forwarded_For would pass for a proxy's header
            key = name.upper().replace("-", "_")
            key = key if key in _UNPREFIXED else f"HTTP_{key}"
            between = "; " if key == "HTTP_COOKIE" else ", "
            found[key] = f"{found[key]}{between}{text}" if key in found else text
    return found


class Answer:
    """The app's answer. Its body is made as it is read, so a large one takes little memory."""

    def __init__(self, app: Any, request: Environ) -> None:
        self._body = app(request, self._start)
        self._pieces = iter(self._body)
        self.is_whole = False

    def _start(self, status: str, headers: list[tuple[str, str]], _error: Any = None) -> None:
        self.status, self.headers = int(status[:3]), headers

    def read(self, enough: float = float("inf")) -> bytes:
        pieces, size = [], 0
        for piece in self._pieces:
            pieces.append(piece)
            if (size := size + len(piece)) >= enough:
                break
        else:
            self.is_whole = True
            getattr(self._body, "close", lambda: None)()
        return b"".join(pieces)
