"""An ASGI request as the Flask app needs it. Its body arrives before any thread is taken."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from scorepad.hosts import wsgi
from scorepad.hosts.connection import IDLE_SECONDS, MOST_HEAD
from scorepad.hosts.workers import Gone
from scorepad.jsonfile import KB, MAX_DOCUMENT, MAX_IMPORT
from scorepad.web.failures import TURNED_AWAY
from scoring.text import say

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]

MOST_BODY = MAX_IMPORT + 64 * KB  # a larger one is not read: the app refuses it by its length
_TOO_LARGE = 431, say("The address and headers are larger than the limit of 32 KB.")
_CUT_OFF = 408, say("The request did not arrive whole, so nothing was changed.")
_ADDRESS = (
    *("HTTP_HOST", "HTTP_X_FORWARDED_HOST", "HTTP_X_FORWARDED_PROTO"),
    *("PATH_INFO", "QUERY_STRING", "HTTP_ACCEPT_ENCODING"),
)


class Request:
    def __init__(self, scope: Message, receive: Receive) -> None:
        self.environ = environ = _environ(scope)
        self.address = tuple(map(environ.get, _ADDRESS))
        self._receive = receive
        self._hung_up: asyncio.Future[Any] | None = None

    @property
    def asker(self) -> tuple[object, ...]:
        """All that the app could go by."""
        own = self.environ.get("HTTP_COOKIE"), self.environ.get("HTTP_ACCEPT_LANGUAGE")
        return self.address, hash(own)

    @property
    def hung_up(self) -> asyncio.Future[Any]:
        """Watched only once someone asks, since that costs a task."""
        self._hung_up = self._hung_up or asyncio.ensure_future(_until_gone(self._receive))
        return self._hung_up

    def close(self) -> None:
        if self._hung_up:
            self._hung_up.cancel()
        self.environ["wsgi.input"].close()

    async def read_body(self) -> None:
        """All of it, since a phone on bad Wi-Fi sends slowly."""
        environ = self.environ
        stated = int(environ.get("CONTENT_LENGTH") or 0)
        is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
        if not (stated or is_chunked) or stated > MOST_BODY:
            return
        is_large = is_chunked or stated > MAX_DOCUMENT
        body: IO[bytes] = SpooledTemporaryFile(MAX_DOCUMENT) if is_large else io.BytesIO()  # noqa: SIM115
        environ["wsgi.input"] = body
        message: Message = {"more_body": True}
        while message.get("more_body") and body.tell() <= MOST_BODY:
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    message = await self._receive()
            except TimeoutError:
                environ[TURNED_AWAY] = _CUT_OFF
                break
            if message["type"] == "http.disconnect":
                raise Gone
            body.write(message.get("body", b""))
        environ["CONTENT_LENGTH"] = str(body.tell())


async def _until_gone(receive: Receive) -> None:
    """Not a method: once cancelled, its traceback would keep the request in a cycle."""
    while (await receive())["type"] != "http.disconnect":
        pass


def _environ(scope: Message) -> wsgi.Environ:
    headers = [
        (name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"]
    ]
    path, query = scope["raw_path"].decode("latin-1"), scope["query_string"].decode("latin-1")
    environ = wsgi.environ(
        scope["method"], "http", scope["server"], "", path, query, headers, io.BytesIO()
    )
    # A socket that listens on IPv6 too sees an IPv4 address behind this prefix.
    environ["REMOTE_ADDR"] = (scope["client"] or [""])[0].removeprefix("::ffff:")
    if len(path) + len(query) + sum([len(name) + len(text) for name, text in headers]) > MOST_HEAD:
        environ[TURNED_AWAY] = _TOO_LARGE
    return environ
