"""The app on a phone. The pocket site's worker runs this in Pyodide, and hands it each request."""

import gc
import io
import json
import sys
from collections.abc import Callable
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from jinja2 import FileSystemBytecodeCache

from scorepad.settings import Settings
from scorepad.web import assets
from scorepad.web.app import create_app

COMPILED = assets.ROOT / "compiled"  # the templates, which the site's build has compiled already


class Jar:
    """A service worker can neither see nor set cookies, so they are kept here."""

    def __init__(self, text: str) -> None:
        self._by_path: dict[str, dict[str, str]] = json.loads(text or "{}")

    def text(self) -> str:
        return json.dumps(self._by_path)

    def header(self, path: str) -> str:
        fitting = (cookies for own, cookies in self._by_path.items() if path.startswith(own))
        return "; ".join(f"{name}={value}" for jar in fitting for name, value in jar.items())

    def take(self, header: str) -> None:
        for name, cookie in SimpleCookie(header).items():
            self._by_path.setdefault(cookie["path"] or "/", {})[name] = cookie.coded_value


class Phone:
    def __init__(self, root: str, database: str, cookies: str) -> None:
        """`root` is the site's address, with its last slash."""
        self._root = urlsplit(root)
        self._jar = Jar(cookies)
        self.app = create_app(Settings(database, on_phone=True))
        if COMPILED.is_dir():
            self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED))
        gc.freeze()  # or every full collection walks through all that the imports made
        gc.enable()

    def close(self) -> None:
        self.app.extensions["store"].close()

    def answer(self, method: str, url: str, headers: str, body: Any) -> tuple[str, bytes]:
        """Headers come as a JSON object. The answer's head is JSON too, and has the cookies."""
        head: dict[str, Any] = {"headers": []}
        content = io.BytesIO()

        def start(
            status: str, sent: list[tuple[str, str]], _error: Any = None
        ) -> Callable[[bytes], object]:
            head["status"] = int(status.split()[0])
            for name, value in sent:
                if name.lower() == "set-cookie":
                    self._jar.take(value)
                else:
                    head["headers"].append([name, value])
            return content.write

        data = body if isinstance(body, bytes) else body.to_bytes()
        chunks = self.app(self.environ(method, url, json.loads(headers), data), start)
        try:
            content.writelines(chunks)
        finally:
            getattr(chunks, "close", lambda: None)()
        return json.dumps(head | {"cookies": self._jar.text()}), content.getvalue()

    def environ(
        self, method: str, url: str, headers: dict[str, str], body: bytes
    ) -> dict[str, Any]:
        address, prefix = urlsplit(url), self._root.path.rstrip("/")
        named = {f"HTTP_{name.upper().replace('-', '_')}": text for name, text in headers.items()}
        named.pop("HTTP_ACCEPT_ENCODING", None)  # nothing would unpack it on the way to the page
        return named | {
            "REQUEST_METHOD": method,
            "SCRIPT_NAME": _as_wsgi(prefix),
            "PATH_INFO": _as_wsgi(address.path.removeprefix(prefix)),
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": named.get("HTTP_CONTENT_TYPE", ""),
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": address.netloc,
            "HTTP_COOKIE": f"{named.get('HTTP_COOKIE', '')}; {self._jar.header(address.path)}",
            "SERVER_NAME": address.hostname,
            "SERVER_PORT": str(address.port or 443),
            "SERVER_PROTOCOL": "HTTP/1.1",
            "wsgi.version": (1, 0),
            "wsgi.url_scheme": address.scheme,
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
            "wsgi.multithread": False,
            "wsgi.multiprocess": False,
            "wsgi.run_once": False,
        }


def _as_wsgi(path: str) -> str:
    return unquote_to_bytes(path).decode("latin-1")
