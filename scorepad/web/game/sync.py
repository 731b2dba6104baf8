"""The private JSON route from which a game's scripts get its view, and to which they write."""

from typing import Any

from flask import Blueprint, Response, request

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web import assets, cookies
from scorepad.web.context import peeking, store
from scorepad.web.game import live, screens, writes
from scorepad.web.language import localized

routes = Blueprint("sync", __name__, url_prefix="/g/<key>/pad")


@routes.get("")
def view(record: Record) -> Response:
    """Answer with the game's view, or with 304 if the phone has it already."""
    shaping = (peeking(), _has_sheet(record), cookies.picked_player(), cookies.types_totals())
    stamps = screens.other_games_checksum(record), assets.stamp()
    state = live.State(record.key, record.version, f"-{'-'.join(map(str, (*shaping, *stamps)))}")
    return live.not_modified(state) or live.with_etag(_view(record), state)


@routes.post("")
def write(key: str) -> tuple[dict[str, Any], int]:
    """Store a write, and answer with the game's view, whether or not the write was accepted."""
    status, record, said = writes.perform(store().games, key, request.get_data(), peeking())
    return localized(said) | {"view": _view(record)}, status


def _view(record: Record) -> dict[str, Any]:
    sheet = {"sheet": screens.sheet_html(record)} if _has_sheet(record) else {}
    return screens.view_of(record) | sheet


def _has_sheet(record: Record) -> bool:
    """Say whether the view brings the sheet along, so that a phone has one with no connection.

    While a hand is being tapped, only a phone that shows the sheet gets it. Otherwise each tap
    would render it for every phone.
    """
    return "sheet" in request.args or not way_of(record).is_being_tapped
