"""Serving with waitress, set up for a room full of sleeping phones."""

import errno
import gc
import io
import logging
import socket
import sys
from contextlib import suppress
from typing import Any

import click
import segno
from flask import Flask
from waitress.server import create_server

from scorepad.errors import Refusal
from scorepad.hosts import network
from scorepad.hosts.sockets import Channel, Sockets
from scorepad.jsonfile import KB, MAX_IMPORT

CONNECTIONS = 10_000  # a browser holds six, and waitress's default is 100
IDLE_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Pick another with --port.") from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def run(app: Flask, listener: socket.socket, trusted_proxy: str | None, greeting: str) -> None:
    """Until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    forwarded = {"x-forwarded-for", "x-forwarded-proto", "x-forwarded-host"}
    proxy: dict[str, Any] = {"trusted_proxy": trusted_proxy, "trusted_proxy_headers": forwarded}
    sockets = Sockets()
    server: Any = create_server(
        app,
        map=sockets,
        sockets=[listener],
        threads=8,  # so that polls get through while writes queue
        connection_limit=allow_connections(),
        channel_timeout=IDLE_SECONDS,
        max_request_body_size=MAX_IMPORT + 1024 * KB,  # or it buffers 1 GB before Flask can refuse
        max_request_header_size=32 * KB,
        ident="Sushi Score",
        **(proxy if trusted_proxy else {}),
    )
    server.channel_class = Channel
    gc.freeze()  # or every full collection walks through all that the imports made
    try:
        click.echo(greeting)
        sockets.run()
    except KeyboardInterrupt:
        server.task_dispatcher.shutdown()


def allow_connections() -> int:
    """Raise this process's limit on open files, and say how many connections fit in it."""
    if sys.platform == "win32":
        return 500  # it has only select(), for 512 sockets
    import resource

    spare = 100
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + spare
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted - spare


def greeting(host: str, port: int, public_url: str | None, table_path: str | None) -> str:
    """Without `table_path` it holds no key, and is safe in a log."""
    others = [network.origin(address, port) for address in network.reachable_at(host)]
    local = network.origin("localhost" if host in network.EVERYWHERE else host, port)
    best = (public_url or (others[0] if others else local)).rstrip("/")
    if table_path is None:
        return f"Sushi Score is running at {best}"
    lines = ["Sushi Score is running. Open your table:", "", f"  {best}{table_path}", ""]
    if others or public_url:
        lines += [*_qr(best + table_path), "Scan the code with a phone on the same Wi-Fi."]
        lines += [f"If that does not open, try {other}{table_path}" for other in others[1:]]
        lines += [f"On this computer: {local}{table_path}"]
    elif host in network.EVERYWHERE:
        lines += ["This computer is on no network, so phones cannot reach it."]
    else:
        lines += ["Only this computer can open it. For phones, leave out --host."]
    return "\n".join([*lines, "Keep this computer awake while you play. Ctrl+C stops the server."])


def _qr(link: str) -> list[str]:
    code, drawing = segno.make_qr(link, error="l"), io.StringIO()
    code.terminal(drawing, compact=(sys.stdout.encoding or "").lower() == "utf-8", border=2)
    return drawing.getvalue().splitlines()
