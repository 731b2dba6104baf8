"""Serves the Flask app with uvicorn."""

import asyncio
import os
import signal
import socket
import threading
from contextlib import suppress

import click
import uvicorn
from flask import Flask
from starlette.middleware.gzip import GZipMiddleware

from scorepad.server.bridge import bridge
from scorepad.server.listening import raise_open_files_limit
from scorepad.server.waiting import Waiting

GRACE = 5  # seconds for requests that are under way
EXPIRY_SWEEP = 60  # seconds between looks for previews that have expired
STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # closing a terminal sends one of the last two


def run(app: Flask, listener: socket.socket, greeting: str) -> None:
    """Serve until a signal says to stop, and then finish the requests that are under way."""
    store = app.extensions["store"]
    waiting = Waiting(bridge(app), store)
    config = uvicorn.Config(
        GZipMiddleware(waiting, compresslevel=6),
        http="h11",  # httptools drops the body of a request that has `Upgrade: h2c`
        h11_max_incomplete_event_size=32 * 1024,
        ws="none",
        lifespan="off",
        proxy_headers=False,  # the app reads them, X-Forwarded-Host too
        timeout_keep_alive=60,
        access_log=False,  # it would hold links, and a link gives access to its game
        log_level="error",
        server_header=False,
    )
    server = uvicorn.Server(config)

    for name in STOPS:
        # Under nohup, a closed terminal is meant not to stop it.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))

    async def serve() -> None:
        loop, database = asyncio.get_running_loop(), store.database

        def wake_waiters(topics: list[str]) -> None:
            with suppress(RuntimeError):  # the loop has stopped
                loop.call_soon_threadsafe(waiting.wake, topics)

        async def expire_previews() -> None:
            while True:
                await asyncio.sleep(EXPIRY_SWEEP)
                await asyncio.to_thread(store.uploads.delete_expired)

        database.notifier.listeners.append(wake_waiters)
        if not database.is_sqlite:
            listen = database.notifier.listen_to_other_processes
            threading.Thread(target=listen, args=[database.engine], daemon=True).start()
        serving = loop.create_task(server.serve([listener]))
        sweeps = [loop.create_task(own) for own in (waiting.sweep(), expire_previews())]
        click.echo(greeting)
        while not (server.should_exit or serving.done()):
            await asyncio.sleep(0.25)
        waiting.close()
        for sweep in sweeps:
            sweep.cancel()
        if not (await asyncio.wait([serving], timeout=GRACE))[0]:
            os._exit(0)  # a thread cannot be stopped, and its transaction is then taken back
        serving.result()

    raise_open_files_limit()
    # Not Windows' default loop, which stops listening for good after one failed accept.
    # The price is that `select` on Windows takes only 512 sockets.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serve())
