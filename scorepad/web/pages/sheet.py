"""The score sheet, the reasons behind it, and the end of the game."""

from collections.abc import Callable

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import NotFound
from scorepad.history import charts, sharing, statistics
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web import assets, cookies, live
from scorepad.web.context import Page, client_address, game_page, go, store

routes = Blueprint("sheet", __name__, url_prefix="/g/<key>")


@routes.get("")
def game(key: str) -> Response:
    """The game's own link."""
    return _live(key, lambda record: (_end if record.game.is_finished() else _sheet)(record))


@routes.get("/sheet")
def sheet(key: str) -> Response:
    """Even when the game is over, this keeps the end for a deliberate tap."""
    return _live(key, _sheet)


@routes.get("/why/<int:player>")
def why(key: str, player: int) -> Page:
    record = store().games.get(key)
    if player not in record.seat_ids:
        raise NotFound("That player is not in this game.")
    if (way := way_of(record)).is_secret:
        return go(".game", key=key)
    return game_page(way.template("why"), record, seat=record.seat_of(player))


@routes.post("/rematch")
def rematch(key: str) -> Response:
    old = store().games.get(key)
    # "Join the rematch" never starts another, even if that one is over by now.
    begun = store().games.latest_rematch(key) if "join" in request.form else None
    new = begun or store().games.rematch(key, client_address())
    if (player := cookies.own_player(old)) is not None:
        cookies.take_seat(new.key, player)
    has_to_lay_out = "rows" in old.document and not (
        new.parts.get("rows") or new.parts.get("moves")
    )
    return go("turns.rows" if has_to_lay_out else "pad.play", key=new.key)


def _live(key: str, page: Callable[[Record], str]) -> Response:
    return live.unless_unchanged(key, page, f"-{cookies.picked_player()}-{assets.stamp()}")


def _sheet(record: Record) -> str:
    own = cookies.own_player(record)
    is_removed = bool(cookies.picked_player()) and own is None
    return game_page(way_of(record).template("sheet"), record, own=own, is_removed=is_removed)


def _end(record: Record) -> str:
    game, result = record.game, record.result
    evening = store().games.evening(record)
    later = store().games.latest_rematch(record.key)
    return game_page(
        way_of(record).template("end"),
        record,
        winners=record.winners,
        games_tonight=len(evening),
        wins=statistics.wins(game.players, [played.result for played in evening]),
        rematch_begun=later is not None and not later.game.is_finished(),
        race=charts.race(result),
        bars=charts.bars(game, result),
        summary=sharing.summary(game.box.title, result),
        bg_stats=sharing.bg_stats_link(record),
    )
