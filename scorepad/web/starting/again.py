"""Play again: the table's last game once more, with its players, menu and variants."""

import hmac
from dataclasses import replace
from datetime import UTC, datetime

from flask import Blueprint
from werkzeug import Response

from scorepad.history import periods
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import client_address, go, store
from scorepad.web.game.sheet import rematch
from scorepad.web.translation.zone import zone

routes = Blueprint("again", __name__)
_OCCASION = ("uid", "played_at", "place")


def offered(table: Table) -> Record | None:
    """Give the game that Home offers again: the last, unless it is still being played tonight."""
    last = store().tables.newest(table)
    return last if last and (last.game.is_finished() or not _is_tonights(last)) else None


@routes.post("/g/<key>/again")
def play(key: str) -> Response:
    """Start tonight's rematch, or else a new chain, which no earlier guest's link opens."""
    old = store().games.get(key)
    if _is_tonights(old) or not cookies.has_table_of(old):
        return rematch(key)
    fresh = way_of(old).rematch(zone()).document
    new = Record.start({name: fresh[name] for name in fresh if name not in _OCCASION}, zone())
    new = replace(new, key=_next_key(old), table_id=old.table_id)
    store().games.add(new, client_address())
    return go("pad.play", key=new.key)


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
