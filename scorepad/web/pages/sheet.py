"""The score sheet, the reasons behind it, and the end of the game."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from scorepad.errors import Conflict, NotFound
from scorepad.history import charts, periods, statistics
from scorepad.play import claims, warnings
from scorepad.play.editor import Edit, Editor
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.play.ways.hands import Hands
from scorepad.textsheet import summary
from scorepad.transfer import bgstats
from scorepad.web import assets, cookies, live
from scorepad.web.changing import change
from scorepad.web.context import Page, client_address, game_page, go, store
from scorepad.web.language import spoken
from scorepad.web.side_by_side import dish_rows
from scorepad.web.zone import zone
from scoring.text import say

routes = Blueprint("sheet", __name__, url_prefix="/g/<key>")


@routes.get("")
def game(key: str) -> Response:
    """The game's own link: its score sheet, or its end."""
    return _live(key, lambda record: (_end if record.result.finished else _sheet)(record))


# The same page, where a service worker must not put the last pad in its place.
routes.add_url_rule("/sheet", "sheet", game)


@routes.get("/why/<int:player>")
def why(key: str, player: int) -> Page:
    record = store().games.get(key)
    if player not in record.seat_ids:
        raise NotFound(say("That player is not in this game."))
    if (way := way_of(record)).is_secret:
        return go(".game", key=key)
    if "totals" in record.document:
        return go("scores.correct", key=key)
    opened = request.args.get("open")
    return game_page(way.template("why"), record, seat=record.seat_of(player), opened=opened)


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
    """For a tablet in the middle of the table. It goes on to the game that is played there."""
    record = store().games.get(key, even_deleted=True)
    if current := _played_instead(record):
        if not cookies.has_table_of(record):
            cookies.note_scoreboard_origin(current.key, cookies.scoreboard_origin() or key)
        return redirect(url_for(".scoreboard", key=current.key), 303)
    return _live(key, lambda record: game_page(_with_rounds(record).template("scoreboard"), record))


@routes.get("/dishes")
def dishes(key: str) -> str:
    return game_page("hands/dishes.html", _with_rounds(store().games.get(key)).record)


@routes.post("/round/<int:number>/claim")
def claim(key: str, number: int) -> Page:
    player, prize = (request.form.get(name, 0, int) for name in ("player", "prize"))

    def put(editor: Editor) -> Edit:
        _with_rounds(editor.record).check_round(number)
        return claims.claim(editor.record, number, player, prize, "level" in request.form)

    return change(key, put, lambda _: url_for(".sheet", key=key))


@routes.post("/dismiss")
def dismiss(key: str) -> Page:
    keys = request.form.get("warnings", "").split()
    return change(
        key, lambda e: warnings.dismiss(e.record, keys), lambda _: url_for(".sheet", key=key)
    )


@routes.post("/rematch")
def rematch(key: str) -> Response:
    old = store().games.get(key)
    # "Join the rematch" never starts another, even if that one is over by now.
    games = store().games
    new = (
        games.latest_rematch(key)
        if "join" in request.form
        else games.rematch(key, client_address(), zone())
    )
    if new is None:
        raise Conflict(say("That rematch was deleted."))
    if (player := cookies.own_player(old)) is not None:
        cookies.take_seat(new.key, player)
    if "menu" in request.form:
        return go("start.menu", key=new.key)
    has_to_lay_out = "rows" in old.document and not (
        new.parts.get("rows") or new.parts.get("moves")
    )
    return go("turns.rows" if has_to_lay_out else "pad.play", key=new.key)


def _played_instead(record: Record) -> Record | None:
    """The game that a scoreboard goes on to, once its own is finished or deleted.

    From a deleted one it goes back, but only to a game that this phone could open already.
    """
    games = store().games
    if not record.deleted:
        return games.latest_rematch(record.key) if record.game.is_finished() else None
    if latest := games.latest_rematch(record.key, or_earlier=cookies.has_table_of(record)):
        return latest
    if origin := cookies.scoreboard_origin():
        return games.latest_rematch(origin) or games.find(origin)
    return None


def _with_rounds(record: Record) -> Hands:
    if not way_of(record).has_rounds:
        raise NotFound(say("This game has no rounds."))
    return as_hands(record)


def _live(key: str, page: Callable[[Record], str]) -> Response:
    # With a part of the key, since a scoreboard's request may be passed on to another game.
    variant = f"-{key[:4]}-{cookies.picked_player()}-{cookies.types_totals()}-{assets.stamp()}"
    return live.unless_unchanged(key, page, variant, if_deleted=_deleted)


def _deleted() -> tuple[str, int]:
    """Phones wait on this page too, for the game to be brought back."""
    return render_template("error.html", status=410, key=(request.view_args or {})["key"]), 410


def _sheet(record: Record) -> str:
    own = cookies.own_player(record)
    is_removed = bool(cookies.picked_player()) and own is None
    return game_page(way_of(record).template("sheet"), record, own=own, is_removed=is_removed)


def _end(record: Record) -> str:
    game, result = record.game, record.result
    evening = store().games.evening(record, periods.EVENING)
    later = store().games.latest_rematch(record.key)
    return game_page(
        way_of(record).template("end"),
        record,
        games_tonight=len(evening),
        wins=statistics.wins(game.players, [played.result for played in evening]),
        rematch_begun=later is not None and not later.game.is_finished(),
        charted=charts,
        summary=summary(game.box.title, result, spoken()),
        day=record.local_time(zone()).date(),
        place=record.document.get("place", ""),
        note=record.document.get("note", ""),
        bg_stats=bgstats.link(record),
    )
