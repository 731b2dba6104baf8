"""The score sheet, the reasons behind it, and the end of the game."""

from collections.abc import Callable

from flask import Blueprint
from werkzeug import Response

from scorepad.history import charts, sharing, statistics
from scorepad.play import entries, progress
from scorepad.play.log import told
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


@routes.get("/why/<int:seat>")
def why(key: str, seat: int) -> Page:
    record = store().games.get(key)
    entries.check_place(record, 1, seat)
    if way_of(record).is_secret:
        return go(".game", key=key)
    return game_page(way_of(record).template("why"), record=record, seat=seat)


@routes.post("/rematch")
def rematch(key: str) -> Response:
    new = store().games.rematch(key, client_address())
    if (seat_id := cookies.seat_id()) is not None:
        cookies.take_seat(new, seat_id)
    return go("pad.play", key=new.key)


def _live(key: str, page: Callable[[Record], str]) -> Response:
    return live.unless_unchanged(key, page, f"-{cookies.seat_id()}-{assets.stamp()}")


def _sheet(record: Record) -> str:
    game = record.game
    if record.is_followed:
        log = told(record.tiles.board, peek=False)
        return game_page("turns/sheet.html", record=record, log=log)
    own_seat = cookies.own_seat(record)
    number = min(progress.open_rounds(game), default=None)
    return game_page(
        way_of(record).template("sheet"),
        record=record,
        own_seat=own_seat,
        number=number,
        waiting=progress.waiting_for(game, number) if number else [],
        is_begun=number and progress.rounds_begun(record) >= number,
        up_next=progress.next_entry(game, own_seat),
    )


def _end(record: Record) -> str:
    game, result = record.game, record.result
    evening = store().games.evening(record)
    return game_page(
        way_of(record).template("end"),
        record=record,
        winners=record.winners,
        games_tonight=len(evening),
        wins=statistics.wins(game.players, [played.result for played in evening]),
        rematch_begun=store().games.has_running_rematch(record.key),
        race=charts.race(result),
        bars=charts.bars(game, result),
        summary=sharing.summary(game.box.title, result),
        bg_stats=sharing.bg_stats_link(record),
    )
