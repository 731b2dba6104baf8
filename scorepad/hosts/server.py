"""Serving with uvicorn, set up for a room full of waiting phones."""

import asyncio
import gc
import signal
import socket
import sys
import threading
from typing import Any

import click
import uvicorn
from flask import Flask

from scorepad.hosts.connection import IDLE_SECONDS, Connection
from scorepad.hosts.gateway import Gateway
from scorepad.hosts.listening import allow_connections

STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # closing a terminal sends one of the last two
GRACE = 5  # seconds for the requests that are under way at a stop
COLLECT_EVERY, PUT_OFF = 60, 600  # seconds


def run(app: Flask, listener: socket.socket, trusted_proxy: str | None, greeting: str) -> None:
    """Until it is told to stop. It then returns, so that the database can be closed."""
    gateway = Gateway(app, trusted_proxy)
    Connection.room = allow_connections()
    config = uvicorn.Config(
        gateway,
        interface="asgi3",
        http=Connection,
        ws="none",
        lifespan="off",
        proxy_headers=False,  # the gateway reads them, X-Forwarded-Host too
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=GRACE,
        backlog=2048,
        access_log=False,  # a link is a key
        log_level="error",
        server_header=False,
    )
    server = uvicorn.Server(config)

    def stop(*_: Any) -> None:
        server.should_exit = True

    for name in STOPS:
        # Under nohup, a closed terminal is meant not to stop it.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)

    async def serve() -> None:
        minding = asyncio.create_task(gateway.waiting.mind(lambda: server.should_exit))
        collecting = asyncio.create_task(_collect_garbage(gateway))
        threading.Thread(target=app.extensions["store"].database.follow_others, daemon=True).start()
        click.echo(greeting)
        await server.serve([listener])
        await minding
        collecting.cancel()

    gc.freeze()  # or every full collection walks through all that the imports made
    gc.set_threshold(2000, 2, 1 << 30)  # full collections are left to `_collect_garbage`
    sys.setswitchinterval(0.001)  # or each step of a tap waits 5 ms for a thread that imports
    try:
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(serve())
    finally:
        gateway.close()


async def _collect_garbage(gateway: Gateway) -> None:
    """Not during an import: walking through all its games would stop every table for a second."""
    while True:
        await asyncio.sleep(COLLECT_EVERY)
        for _ in range(PUT_OFF):
            if gateway.slow.is_idle:
                break
            await asyncio.sleep(1)
        gc.collect()
