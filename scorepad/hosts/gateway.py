"""Between uvicorn and the Flask app. Phones wait here, and cost nothing until they are answered."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Hashable
from functools import cache, partial

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from scorepad.hosts import wsgi
from scorepad.hosts.reply import Reply, encoded
from scorepad.hosts.request import Message, Receive, Request
from scorepad.hosts.waiting import Topic, Waiting
from scorepad.hosts.workers import Gone, Overloaded, Workers
from scorepad.jsonfile import KB, compact
from scorepad.store.news import Notice
from scorepad.web.failures import BUSY, TURNED_AWAY
from scorepad.web.language import language_of
from scorepad.web.live import LIVE, version_in
from scorepad.web.sync import tapped_game
from scoring.languages import Language
from scoring.text import translated

Send = Callable[[Message], Awaitable[None]]

MOST_WAIT = 30  # seconds
PATIENCE = 0.5  # seconds that a tap may queue before new requests are turned away
UNWATCHED = 1  # seconds of a wait before a hang-up is watched for. In play, most end sooner.
PIECE = 64 * KB
_WAIT = re.compile(r"(?:^|,)\s*wait\s*=\s*\"?([0-9]{1,9})", re.IGNORECASE)
# What may take seconds has threads of its own, so that no tap queues behind it.
_SLOW = re.compile(r"/(import|api/v1/tables/|t/[^/]+/)")


class Gateway:
    def __init__(self, app: Flask, trusted_proxy: str | None) -> None:
        self._app, self._proxied = app, ProxyFix(app, x_for=1, x_proto=1, x_host=1)
        self._trusted_proxy = trusted_proxy
        store = app.extensions["store"]
        together = store.database.together if store.database.is_sqlite else None
        self.quick = Workers(threads=3, patience=PATIENCE, together=together)
        self.slow = Workers(threads=4, patience=20)
        self.waiting = Waiting(store, self.quick.in_a_lull)

    def close(self) -> None:
        self.quick.close()
        self.slow.close()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            await request.read_body()
            await self._send(await self._reply(request), request, send)
        except Gone:
            pass
        finally:
            request.close()

    async def _reply(self, request: Request) -> Reply:
        environ = request.environ
        asked = _WAIT.search(environ.get("HTTP_PREFER", ""))
        try:
            if not asked or environ["REQUEST_METHOD"] != "GET" or TURNED_AWAY in environ:
                return await self._run(request, request.hung_up.done)
            seconds = min(int(asked[1]), MOST_WAIT)
            reply = await self._hold(request, time.monotonic() + seconds)
        except Overloaded:
            if "text/html" not in environ.get("HTTP_ACCEPT", ""):
                return _busy(language_of(environ))
            environ[TURNED_AWAY] = 503, BUSY  # its page keeps what was typed
            return await self._run(request, request.hung_up.done)
        if reply.live and not self.waiting.is_closed:
            applied = b"Preference-Applied", b"wait=%d" % seconds
            return reply._replace(headers=[*reply.headers, applied])
        return reply

    async def _hold(self, request: Request, until: float) -> Reply:
        waiting, asker = self.waiting, request.asker
        # A proxy that compresses marks an ETag as weak.
        tag = request.environ.get("HTTP_IF_NONE_MATCH", "").removeprefix("W/").strip('"')
        while True:
            reply = None
            if (known := waiting.known(asker)) and not waiting.is_closed:
                topic, alike = known
                is_behind = 0 < version_in(tag) < (topic.version or 0)
                if topic.tags.get(alike) == tag or (is_behind and topic.is_due):
                    is_behind |= await _change(topic, request, until)
                if is_behind:
                    reply = await self._shared(request, topic, alike, tag)
            if reply is None:
                reply = await self._run(request, request.hung_up.done)
                if reply.live:
                    waiting.note(asker, _alike(request, reply), reply)
            is_over = until - time.monotonic() < 0.01 or waiting.is_closed
            if reply.status != 304 or not reply.live or is_over:
                return reply
            tag = reply.live.tag

    async def _shared(
        self, request: Request, topic: Topic, alike: Hashable, tag: str
    ) -> Reply | None:
        """One answer for all who ask alike. None if this request needs one of its own."""
        answers = topic.answers
        if made := answers.get(alike):
            reply = made.result() if made.done() else await asyncio.shield(made)
            is_news = reply.status == 200 and reply.live and reply.live.tag != tag
            return reply if is_news and not reply.is_personal else None
        made = answers[alike] = asyncio.ensure_future(self._run(request, lambda: False))
        try:
            reply = await asyncio.shield(made)
        except Overloaded:
            del answers[alike]
            raise
        if reply.live:
            self.waiting.note(request.asker, _alike(request, reply), reply)
        return reply

    async def _run(self, request: Request, is_gone: Callable[[], bool]) -> Reply:
        environ = request.environ
        is_turned_away = TURNED_AWAY in environ
        workers = self.slow if is_turned_away or _SLOW.match(environ["PATH_INFO"]) else self.quick
        is_tap = bool(tapped_game(environ))
        reply, notices = await workers.run(
            partial(self._call, environ), is_gone, not is_turned_away, is_tap
        )
        self.waiting.hear(notices)
        if reply.live and is_tap:
            self.waiting.offer(_alike(request, reply), reply)
        return reply

    def _call(self, environ: wsgi.Environ) -> tuple[Reply, list[Notice]]:
        since, environ = self.waiting.clock, dict(environ)
        environ["wsgi.input"].seek(0)
        is_proxied = self._trusted_proxy in ("*", environ["REMOTE_ADDR"])
        with self.waiting.keeping_back() as notices:
            answer = wsgi.Answer(self._proxied if is_proxied else self._app, environ)
        return Reply.of(answer, answer.read(PIECE), environ.get(LIVE), since), notices

    async def _send(self, reply: Reply, request: Request, send: Send) -> None:
        head = {"type": "http.response.start", "status": reply.status, "headers": reply.headers}
        await send(head)
        rest, content = reply.rest, reply.content
        while rest and not rest.is_whole:
            await send({"type": "http.response.body", "body": content, "more_body": True})
            content = await self.slow.run(
                partial(rest.read, PIECE), request.hung_up.done, may_shed=False
            )
        await send({"type": "http.response.body", "body": content})


def _alike(request: Request, reply: Reply) -> Hashable:
    return request.address, reply.live and reply.live.variant


async def _change(topic: Topic, request: Request, until: float) -> bool:
    """Wait for one, and say whether it came in time."""
    loop = asyncio.get_running_loop()
    topic.waiters.add(waiter := loop.create_future())

    def give_up(_: object = None) -> None:
        if not waiter.done():
            waiter.set_result(False)

    def watch() -> None:
        request.hung_up.add_done_callback(give_up)
        timers.append(loop.call_later(until - time.monotonic(), give_up))

    timers = [loop.call_later(min(UNWATCHED, until - time.monotonic()), watch)]
    try:
        is_changed: bool = await waiter
    finally:
        timers[-1].cancel()
        topic.waiters.discard(waiter)
    if not is_changed and request.hung_up.done():
        raise Gone
    return is_changed


@cache
def _busy(language: Language) -> Reply:
    content = compact({"error": translated(BUSY, language)}).encode()
    headers = {"Content-Type": "application/json", "Content-Length": str(len(content))}
    return Reply(503, encoded([*headers.items(), ("Retry-After", "1")]), content)
