"""Links that other phones can open."""

from urllib.parse import urlsplit

from flask import request

from scorepad import network
from scorepad.web.context import settings


def shareable(path: str) -> tuple[str, bool]:
    """Return the full link to a path, and whether another phone can reach it.

    If the page was opened at localhost, the link has this machine's address on the network.
    """
    if settings().on_phone:
        return path, False
    if public_url := settings().public_url:
        return public_url.rstrip("/") + path, True
    here = request.host_url.rstrip("/") + path
    opened = urlsplit(here)
    host = opened.hostname or ""
    if not (network.is_loopback(host) or host in network.EVERYWHERE):
        return here, True
    addresses = network.reachable_at(settings().host or request.environ["SERVER_NAME"])
    if not addresses:
        return here, False
    return network.origin(addresses[0], opened.port or 80) + path, True
