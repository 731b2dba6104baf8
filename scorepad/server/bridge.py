"""Runs the Flask app on a2wsgi's threads. A request gets a thread only once its body is here."""

import asyncio
import sys
import time
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask, request
from flask.logging import default_handler
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorepad.errors import Overloaded
from scorepad.jsonfile import KB, MAX_DOCUMENT, MAX_IMPORT
from scorepad.web.transfer import large
from scoring.text import say

THREADS = 8
MOST_QUEUED = 2  # seconds. Refusing a request that has waited longer is quick, so the queue drains.
MOST_BODY = MAX_IMPORT + 64 * KB  # a larger one is not read: the app refuses it by its length
ROOM_FOR_BODIES = 2 * MOST_BODY  # bytes for all bodies larger than a game; taps never count
BODY_TIMEOUT = 60  # seconds for each piece
_BUSY = say("The server is too busy just now. Nothing was changed. Try again in a moment.")


def bridge(app: Flask) -> ASGIApp:
    """Wrap the Flask app as an ASGI app that reads each body first, and refuses overload."""
    threads = cast(ASGIApp, WSGIMiddleware(cast(Any, app), workers=THREADS))
    app.before_request_funcs[None].insert(0, _refuse_overload)  # before anything reads a body
    default_handler.setStream(sys.stderr)  # a2wsgi would send the log to standard output
    bodies: dict[int, bytearray] = {}  # the large ones that are coming in or being answered

    async def call(scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        try:
            is_kept = await read(scope, receive, body)

            async def whole_body() -> Message:
                return {"type": "http.request", "body": body}

            facts = {"queued_at": time.monotonic(), "is_body_kept": is_kept}
            await threads({**scope, **facts}, whole_body, send)
        finally:
            bodies.pop(id(body), None)

    async def read(scope: Scope, receive: Receive, body: bytearray) -> bool:
        """Read a request's body into `body`, and say whether there was room to keep it.

        This comes before Flask, since a phone on bad Wi-Fi would hold a thread for too long. A body
        that has no room is still read to its end, so that its sender gets the refusal.
        """
        headers = MutableHeaders(scope=scope)
        size, is_kept = 0, True
        message: Message = {"more_body": int(headers.get("Content-Length", 0)) <= MOST_BODY}
        while message.get("more_body") and size <= MOST_BODY:
            try:
                async with asyncio.timeout(BODY_TIMEOUT):
                    message = await receive()
            except TimeoutError:
                break  # Flask finds the body shorter than its length, and refuses it
            size += len(piece := message.get("body", b""))
            body += piece if is_kept else b""
            if len(body) > MAX_DOCUMENT:
                bodies[id(body)] = body
                if sum(map(len, bodies.values())) > ROOM_FOR_BODIES:
                    is_kept = False
                    body.clear()
        if "Transfer-Encoding" in headers:
            del headers["Transfer-Encoding"]
            is_whole = message.get("type") == "http.request" and not message.get("more_body")
            headers["Content-Length"] = str(size + (not is_whole))
        if not is_kept:
            headers["Content-Length"] = "0"
        return is_kept

    return call


def _refuse_overload() -> None:
    """Raise `Overloaded` if this request's body was discarded, or if it queued for too long."""
    scope = request.environ["asgi.scope"]
    if not scope["is_body_kept"]:
        raise Overloaded(large.BUSY)
    queued = time.monotonic() - scope["queued_at"]
    if queued > MOST_QUEUED and request.endpoint != "asset":  # a file costs less than a refusal
        raise Overloaded(_BUSY)
