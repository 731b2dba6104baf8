"""The score sheet, the reasons behind it, and the end of the game."""

from collections.abc import Callable

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import NotFound
from scorepad.history import charts, sharing, statistics
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.play.ways.hands import Hands
from scorepad.web import assets, cookies, live
from scorepad.web.context import Page, client_address, game_page, go, store
from scorepad.web.language import spoken
from scorepad.web.side_by_side import dish_rows
from scorepad.web.zone import zone
from scoring.text import say

routes = Blueprint("sheet", __name__, url_prefix="/g/<key>")


@routes.get("")
def game(key: str) -> Response:
    """The game's own link."""
    return _live(key, lambda record: (_end if way_of(record).has_winner else _sheet)(record))


@routes.get("/sheet")
def sheet(key: str) -> Response:
    """Even when the game is over, this keeps the end for a deliberate tap."""
    return _live(key, _sheet)


@routes.get("/why/<int:player>")
def why(key: str, player: int) -> Page:
    record = store().games.get(key)
    if player not in record.seat_ids:
        raise NotFound(say("That player is not in this game."))
    if (way := way_of(record)).is_secret:
        return go(".game", key=key)
    return game_page(
        way.template("why"),
        record,
        seat=record.seat_of(player),
        opened=request.args.get("open"),
        # From the sheet, the end is kept for its own tap.
        revealed=way.has_winner and "unserved" not in request.args,
    )


@routes.get("/round/<int:number>")
def side_by_side(key: str, number: int) -> Response:
    def page(record: Record) -> str:
        way = _with_rounds(record)
        way.check_round(number)
        if number not in way.scored_numbers:
            raise NotFound(say("This game ended before round %(number)s.", number=number))
        return game_page("hands/round.html", record, number=number, rows=dish_rows(way, number))

    return _live(key, page)


@routes.get("/scoreboard")
def scoreboard(key: str) -> Response:
    """For a tablet in the middle of the table."""
    return _live(key, lambda record: game_page(_with_rounds(record).template("scoreboard"), record))


@routes.post("/rematch")
def rematch(key: str) -> Response:
    old = store().games.get(key)
    # "Join the rematch" never starts another, even if that one is over by now.
    begun = store().games.latest_rematch(key) if "join" in request.form else None
    new = begun or store().games.rematch(key, client_address(), zone())
    if (player := cookies.own_player(old)) is not None:
        cookies.take_seat(new.key, player)
    has_to_lay_out = "rows" in old.document and not (
        new.parts.get("rows") or new.parts.get("moves")
    )
    return go("turns.rows" if has_to_lay_out else "pad.play", key=new.key)


def _with_rounds(record: Record) -> Hands:
    if not way_of(record).has_rounds:
        raise NotFound(say("This game has no rounds."))
    return as_hands(record)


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
        summary=sharing.summary(game.box.title, result, spoken()),
        day=record.local_time(zone()).date(),
        place=record.document.get("place", ""),
        note=record.document.get("note", ""),
        bg_stats=sharing.bg_stats_link(record),
    )
