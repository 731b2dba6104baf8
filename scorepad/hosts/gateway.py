"""Between uvicorn and the Flask app. All that waits does so here, and only work takes a thread."""

import asyncio
import io
import re
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from scorepad.hosts import wsgi
from scorepad.hosts.connection import IDLE_SECONDS, MOST_HEAD
from scorepad.hosts.waiting import Moment, Waiting
from scorepad.hosts.workers import Gone, Overloaded, Workers
from scorepad.jsonfile import KB, MAX_DOCUMENT, MAX_IMPORT, compact
from scorepad.store.news import Notice
from scorepad.web.failures import BUSY, TURNED_AWAY
from scorepad.web.live import NOTICE

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

MOST_WAIT = 30  # seconds
PATIENCE = 0.5  # seconds that a tap may queue before new requests are turned away
MOST_BODY = MAX_IMPORT + 64 * KB  # a larger one is not read: the app refuses it by its length
PIECE = 64 * KB
_WAIT = re.compile(r"(?:^|,)\s*wait\s*=\s*\"?([0-9]{1,9})", re.IGNORECASE)
# What may take seconds has threads of its own, so that no tap queues behind it.
_SLOW = re.compile(r"/(import|api/v1/tables/|t/[^/]+/)")


class Reply(NamedTuple):
    answer: wsgi.Answer | None  # for the rest of a body that is not whole yet
    status: int
    headers: list[tuple[str, str]]
    content: bytes
    notice: Notice | None = None  # what it is current as of
    since: int = 0  # the clock of the notices when it was begun

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key.lower() == name), "")


def _refusal(content: bytes) -> Reply:
    headers = {"Content-Type": "application/json", "Content-Length": str(len(content))}
    return Reply(None, 503, [*headers.items(), ("Retry-After", "1")], content)


_BUSY = _refusal(compact({"error": BUSY}).encode())


class Request(NamedTuple):
    environ: wsgi.Environ
    hung_up: "asyncio.Future[Any]"


class Gateway:
    def __init__(self, app: Flask, trusted_proxy: str | None) -> None:
        self._app, self._proxied = app, ProxyFix(app, x_for=1, x_proto=1, x_host=1)
        self._trusted_proxy = trusted_proxy
        self._quick = Workers(threads=3, patience=PATIENCE)
        self._slow = Workers(threads=4, patience=20)
        self.waiting = Waiting(app.extensions["store"])

    def close(self) -> None:
        self._quick.close()
        self._slow.close()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with suppress(Gone):
            environ = _environ(scope)
            await _read_body(environ, receive)
            request = Request(environ, asyncio.ensure_future(receive()))
            try:
                await self._send(await self._reply(request), request, send)
            finally:
                request.hung_up.cancel()
                environ["wsgi.input"].close()

    async def _reply(self, request: Request) -> Reply:
        environ = request.environ
        asked = _WAIT.search(environ.get("HTTP_PREFER", ""))
        try:
            if not asked or environ["REQUEST_METHOD"] != "GET":
                return await self._run(environ, request.hung_up.done)
            seconds = min(int(asked[1]), MOST_WAIT)
            reply = await self._hold(request, time.monotonic() + seconds)
        except Overloaded:
            if "text/html" in environ.get("HTTP_ACCEPT", ""):  # its page keeps what was typed
                return await self._run(environ | {TURNED_AWAY: (503, BUSY)}, request.hung_up.done)
            return _BUSY
        if reply.notice and not self.waiting.is_closed:
            return reply._replace(
                headers=[*reply.headers, ("Preference-Applied", f"wait={seconds}")]
            )
        return reply

    async def _hold(self, request: Request, until: float) -> Reply:
        environ, waiting = request.environ, self.waiting
        tag = environ.get("HTTP_IF_NONE_MATCH", "")
        moment = waiting.known(_question(environ, tag))
        while True:
            if moment and not waiting.is_closed:
                events = [moment.over, request.hung_up]
                await asyncio.wait(
                    events, timeout=until - time.monotonic(), return_when="FIRST_COMPLETED"
                )
            if request.hung_up.done():
                raise Gone
            is_changed = moment and moment.over.done()
            reply = await (
                self._shared(request, moment)
                if moment and is_changed
                else self._run(environ, request.hung_up.done)
            )
            if reply.notice is None:
                return reply
            now = tag if reply.status == 304 else reply.header("etag")
            moment = waiting.note(_question(environ, now), reply.notice, reply.since)
            if reply.status != 304 or until - time.monotonic() < 0.01 or waiting.is_closed:
                return reply

    async def _shared(self, request: Request, moment: Moment) -> Reply:
        """An ETag stands for all that shapes an answer, so those who hold the same one share."""
        environ = request.environ
        alike = tuple(map(environ.get, (*_ADDRESS, "HTTP_IF_NONE_MATCH", "HTTP_ACCEPT_ENCODING")))
        if is_first := alike not in moment.answers:
            moment.answers[alike] = asyncio.ensure_future(self._run(environ, lambda: False))
        reply: Reply = await asyncio.shield(moment.answers[alike])
        is_personal = "Cookie" in reply.header("vary") or reply.header("set-cookie") or reply.answer
        return (
            await self._run(environ, request.hung_up.done)
            if is_personal and not is_first
            else reply
        )

    async def _run(self, environ: wsgi.Environ, is_gone: Callable[[], bool]) -> Reply:
        is_turned_away = TURNED_AWAY in environ
        workers = self._slow if is_turned_away or _SLOW.match(environ["PATH_INFO"]) else self._quick
        return await workers.run(
            partial(self._call, dict(environ)), is_gone, may_shed=not is_turned_away
        )

    def _call(self, environ: wsgi.Environ) -> Reply:
        since = self.waiting.clock
        is_proxied = self._trusted_proxy in ("*", environ["REMOTE_ADDR"])
        answer = wsgi.Answer(self._proxied if is_proxied else self._app, environ)
        content = answer.read(PIECE)
        rest = None if answer.is_whole else answer
        return Reply(rest, answer.status, answer.headers, content, environ.get(NOTICE), since)

    async def _send(self, reply: Reply, request: Request, send: Send) -> None:
        headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers]
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        answer, content = reply.answer, reply.content
        while answer and not answer.is_whole:
            await send({"type": "http.response.body", "body": content, "more_body": True})
            content = await self._slow.run(
                partial(answer.read, PIECE), request.hung_up.done, may_shed=False
            )
        await send({"type": "http.response.body", "body": content})


_ADDRESS = (
    "HTTP_HOST",
    "HTTP_X_FORWARDED_HOST",
    "HTTP_X_FORWARDED_PROTO",
    "PATH_INFO",
    "QUERY_STRING",
)


def _question(environ: wsgi.Environ, tag: str) -> Hashable:
    """A proxy that compresses marks an ETag as weak."""
    return (*map(environ.get, _ADDRESS), hash(environ.get("HTTP_COOKIE")), tag.removeprefix("W/"))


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
    if len(path) + len(query) + sum(len(name) + len(value) for name, value in headers) > MOST_HEAD:
        environ[TURNED_AWAY] = (431, "The address and headers are larger than the limit of 32 KB.")
    return environ


async def _read_body(environ: wsgi.Environ, receive: Receive) -> None:
    """All of it, before any thread is taken, since a phone on bad Wi-Fi sends slowly."""
    stated = int(environ.get("CONTENT_LENGTH") or 0)
    if stated > MOST_BODY:
        return
    is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
    is_large = is_chunked or stated > MAX_DOCUMENT
    body: IO[bytes] = SpooledTemporaryFile(MAX_DOCUMENT) if is_large else io.BytesIO()  # noqa: SIM115
    message: Message = {"more_body": True}
    while message.get("more_body") and body.tell() <= MOST_BODY:
        try:
            async with asyncio.timeout(IDLE_SECONDS if stated or is_chunked else None):
                message = await receive()
        except TimeoutError:
            environ[TURNED_AWAY] = (
                408,
                "The request did not arrive whole, so nothing was changed.",
            )
            return
        if message["type"] == "http.disconnect":
            raise Gone
        body.write(message.get("body", b""))
    environ.update({"CONTENT_LENGTH": str(body.tell()), "wsgi.input": body})
    body.seek(0)
