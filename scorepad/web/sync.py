"""The pad's private route: its view of a game, and its writes. `static/js` is the other side."""

from typing import Any

from flask import Blueprint, Response, request

from scorepad.web import assets, live, writes
from scorepad.web.context import peeking, store
from scorepad.web.language import in_spoken

routes = Blueprint("sync", __name__, url_prefix="/g/<key>/pad")


@routes.get("")
def view(key: str) -> Response:
    variant = f"-{peeking()}-{assets.stamp()}"
    return live.unless_unchanged(key, lambda record: live.pad_view(record, peeking()), variant)


@routes.post("")
def write(key: str) -> tuple[dict[str, Any], int]:
    """Answer with the game as it now is, whether or not the write was taken."""
    status, record, said = writes.perform(store().games, key, request.get_data(), peeking())
    return in_spoken(said) | {"view": live.pad_view(record, peeking())}, status
