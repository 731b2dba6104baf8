"""The app on a phone. The pocket site's worker runs this in Pyodide, and hands it each request."""

import json
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import FileSystemBytecodeCache
from werkzeug.test import EnvironBuilder, run_wsgi_app
from wtforms.i18n import messages_path

from scorepad.settings import Settings
from scorepad.web import assets, language
from scorepad.web.app import create_app

COMPILED = assets.ROOT / "compiled"  # the templates, which the site's build has compiled already
FORM_CATALOGUES = assets.ROOT / "wtforms-locale"


class CookieJar:
    """Keeps the app's cookies, since a service worker can neither see nor set the browser's."""

    def __init__(self, text: str) -> None:
        self._by_path: dict[str, dict[str, str]] = json.loads(text or "{}")

    def text(self) -> str:
        """Return all the cookies as JSON, for the worker to save."""
        return json.dumps(self._by_path)

    def header(self, path: str) -> str:
        """Return the Cookie header for a request to this path."""
        fitting = (cookies for own, cookies in self._by_path.items() if path.startswith(own))
        return "; ".join(f"{name}={value}" for jar in fitting for name, value in jar.items())

    def value(self, name: str) -> str:
        return next((jar[name] for jar in self._by_path.values() if name in jar), "")

    def store(self, header: str) -> None:
        """Keep the cookies of a Set-Cookie header."""
        for name, cookie in SimpleCookie(header).items():
            self._by_path.setdefault(cookie["path"] or "/", {})[name] = cookie.coded_value


class Phone:
    def __init__(self, root: str, database: str, cookies: str) -> None:
        """Start the app. `root` is the site's address with its last slash."""
        self._root = urlsplit(root)
        self._jar = CookieJar(cookies)
        self.app = create_app(Settings(database, on_phone=True))
        if COMPILED.is_dir():
            self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED))
        _link_form_catalogues()

    def close(self) -> None:
        self.app.extensions["store"].close()

    def answer(self, method: str, url: str, headers: str, body: Any) -> tuple[str, bytes]:
        """Run one request through the app, and return the answer's head and body.

        `headers` is a JSON object. The head is JSON too: the status, the headers, the cookies to
        save and the language that was picked.
        """
        data = body if isinstance(body, bytes) else body.to_bytes()
        request = self.environ(method, url, json.loads(headers), data)
        pieces, status, answered = run_wsgi_app(self.app, request, buffered=True)
        content, sent = b"".join(pieces), []
        for name, value in answered:
            if name.lower() == "set-cookie":
                self._jar.store(value)
            else:
                sent.append((name, value))
        kept = {"cookies": self._jar.text(), "picked": self._jar.value(language.COOKIE)}
        return json.dumps({"status": int(status[:3]), "headers": sent, **kept}), content

    def environ(
        self, method: str, url: str, headers: dict[str, str], body: bytes
    ) -> dict[str, Any]:
        """Build the WSGI environment for a request, with the jar's cookies added."""
        address, root = urlsplit(url), self._root.path.rstrip("/")
        cookies = f"{headers.get('cookie', '')}; {self._jar.header(address.path)}"
        return EnvironBuilder(
            address.path.removeprefix(root),
            f"{address.scheme}://{address.netloc}{root}",
            address.query,
            method,
            headers=(headers | {"cookie": cookies}).items(),
            data=body,
        ).get_environ()


def _link_form_catalogues() -> None:
    """Make WTForms' translations appear in the system folder that it falls back on.

    It first looks beside its own modules, but on a phone those are in an archive.
    """
    if FORM_CATALOGUES.is_dir() and not (expected := Path(messages_path())).exists():
        expected.parent.mkdir(parents=True, exist_ok=True)
        expected.symlink_to(FORM_CATALOGUES)
