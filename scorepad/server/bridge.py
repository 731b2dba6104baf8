"""Runs the Flask app on a2wsgi's threads, and keeps those free for requests that can use them."""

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
from scorepad.jsonfile import KB, MAX_IMPORT
from scoring.text import say

THREADS = 8
MOST_QUEUED = 2  # seconds. Refusing a request that has waited longer is quick, so the queue drains.
MOST_BODY = MAX_IMPORT + 64 * KB  # a larger one is not read: the app refuses it by its length
BODY_TIMEOUT = 60  # seconds for each piece
_BUSY = say("The server is too busy just now. Nothing was changed. Try again in a moment.")


def bridge(app: Flask) -> ASGIApp:
    threads = cast(ASGIApp, WSGIMiddleware(cast(Any, app), workers=THREADS))
    app.before_request(_refuse_overload)
    default_handler.setStream(sys.stderr)  # a2wsgi would send the log to standard output

    async def call(scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        length, body = int(headers.get("Content-Length", 0)), bytearray()
        # A phone on bad Wi-Fi sends slowly, so its whole body comes in before it gets a thread.
        message: Message = {"more_body": length <= MOST_BODY}
        while message.get("more_body") and len(body) <= MOST_BODY:
            try:
                async with asyncio.timeout(BODY_TIMEOUT):
                    message = await receive()
            except TimeoutError:
                break  # Flask finds the body shorter than its length, and refuses it
            body += message.get("body", b"")
        if "Transfer-Encoding" in headers:
            del headers["Transfer-Encoding"]
            is_whole = message.get("type") == "http.request" and not message.get("more_body")
            headers["Content-Length"] = str(len(body) + (not is_whole))

        async def whole_body() -> Message:
            return {"type": "http.request", "body": body}

        await threads({**scope, "queued_at": time.monotonic()}, whole_body, send)

    return call


def _refuse_overload() -> None:
    queued = time.monotonic() - request.environ["asgi.scope"]["queued_at"]
    if queued > MOST_QUEUED and request.endpoint != "asset":  # a file costs less than a refusal
        raise Overloaded(_BUSY)
