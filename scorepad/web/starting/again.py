"""Play again: the table's last game once more, with its players, menu and variants."""

import hmac
from dataclasses import replace
from datetime import UTC, datetime

from flask import Blueprint
from werkzeug import Response

from scorepad.history import periods
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web import cookies
from scorepad.web.context import client_address, redirect_to, store
from scorepad.web.game.sheet import rematch
from scorepad.web.translation.zone import zone

routes = Blueprint("again", __name__)
_NOT_COPIED = ("uid", "played_at", "place")  # these belong to the earlier evening


def is_being_played(record: Record) -> bool:
    """Say whether a game was begun tonight and is unfinished. Home then offers to go on with it."""
    return not record.game.is_finished() and _is_tonights(record)


@routes.post("/g/<key>/again")
def play(record: Record) -> Response:
    """Start a game like this one, and open its first pad.

    Tonight's game gets a rematch. An older one gets a game that is not linked to it, so that
    the link of a guest from that day does not open the new one.
    """
    if _is_tonights(record) or not cookies.has_table_of(record):
        return rematch(record)
    fresh = way_of(record).rematch(zone()).document
    new = Record.start({name: fresh[name] for name in fresh if name not in _NOT_COPIED}, zone())
    new = replace(new, key=_next_key(record), table_id=record.table_id)
    store().games.add(new, client_address())
    return redirect_to("pad.play", key=new.key)


def _is_tonights(record: Record) -> bool:
    return abs(datetime.now(UTC) - record.played_at) < periods.EVENING


def _next_key(old: Record) -> str:
    """Derive the new game's key, so that two taps, or two phones, start one game.

    It passes over keys whose games have since been finished, deleted or moved.
    """
    key, games = old.key, store().games
    while True:
        key = hmac.digest(store().secret.encode(), f"again {key}".encode(), "sha256").hex()[:32]
        if not games.versions([key]):
            return key
        begun = games.find(key)
        if begun and begun.table_id == old.table_id and not begun.game.is_finished():
            return key
