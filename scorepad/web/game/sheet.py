"""The score sheet, the reasons behind it, and the end of the game."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from scorepad.errors import Conflict, NotFound
from scorepad.play.record import Record
from scorepad.play.ways import way_of, with_rounds
from scorepad.play.ways.scores import FinalScores
from scorepad.play.ways.turns import Turns
from scorepad.play.ways.way import Cell
from scorepad.play.writes import CheckWrite, ClaimWrite, Write
from scorepad.web import assets, cookies
from scorepad.web.context import Page, client_address, redirect_to, store
from scorepad.web.game import live, screens
from scorepad.web.game.pages import game_page
from scorepad.web.game.side_by_side import dish_rows
from scorepad.web.game.submitting import Filled, submit
from scorepad.web.translation.zone import zone
from scoring.text import say

routes = Blueprint("sheet", __name__, url_prefix="/g/<key>")


@routes.get("")
def game(maybe_deleted: Record) -> Response:
    """Show the page at a game's own link, which opens on its score sheet or its end."""

    def page(record: Record) -> str:
        return game_page("game/screens.html", record, **screens.page_context(record, "sheet"))

    return _live_page(maybe_deleted, page, screens.other_games_checksum)


routes.add_url_rule("/sheet", "sheet", game)


@routes.get("/why/<int:player>")
def why(record: Record, player: int) -> Page:
    """Show the reasons for one player's points."""
    if player not in record.seat_ids:
        raise NotFound(say("That player is not in this game."))
    if (way := way_of(record)).is_secret:
        return redirect_to(".game", key=record.key)
    if isinstance(way, FinalScores):
        return redirect_to("scores.correct", key=record.key)
    opened = request.args.get("open")
    return game_page(way.template("why"), record, seat=record.seat_of(player), opened=opened)


@routes.get("/round/<int:number>")
def side_by_side(maybe_deleted: Record, number: int) -> Response:
    """Show one round with all its players side by side."""

    def page(record: Record) -> str:
        way = with_rounds(record)
        way.check_round(number)
        if number not in way.scored_numbers:
            raise NotFound(say("This game ended before round %(number)s.", number=number))
        return game_page("hands/round.html", record, number=number, rows=dish_rows(way, number))

    return _live_page(maybe_deleted, page)


@routes.get("/scoreboard")
def scoreboard(maybe_deleted: Record) -> Response:
    """Show the scores on a tablet in the middle of the table, and follow each rematch."""
    if current := _played_instead(maybe_deleted):
        if not cookies.has_table_of(maybe_deleted):
            origin = cookies.scoreboard_origin() or maybe_deleted.key
            cookies.note_scoreboard_origin(current.key, origin)
        return redirect(url_for(".scoreboard", key=current.key), 303)

    def page(record: Record) -> str:
        return game_page(with_rounds(record).template("scoreboard"), record)

    return _live_page(maybe_deleted, page)


@routes.get("/dishes")
def dishes(record: Record) -> str:
    return game_page("hands/dishes.html", with_rounds(record).record)


@routes.post("/round/<int:number>/claim")
def claim(key: str, number: int) -> Page:
    """Store a player's claim of an uramaki prize."""
    player, prize = (request.form.get(name, 0, int) for name in ("player", "prize"))
    return _submit(key, ClaimWrite(Cell(number, player), prize, "level" in request.form))


@routes.post("/answer")
def answer(key: str) -> Page:
    """Store the answer to a check, which is a question about an unlikely entry."""
    return _submit(key, CheckWrite(request.form.get("check", ""), request.form.get("answer", "")))


def _submit(key: str, write: Write) -> Page:
    return submit(key, lambda *_: [Filled(write)], lambda _: url_for(".sheet", key=key))


@routes.post("/rematch")
def rematch(record: Record) -> Response:
    """Start a rematch, or join the one that has begun, and keep this phone's player."""
    # "Join the rematch" never starts another, even if that one is over by now.
    games = store().games
    new = (
        games.latest_rematch(record.key)
        if "join" in request.form
        else games.rematch(record.key, client_address(), zone())
    )
    if new is None:
        raise Conflict(say("That rematch was deleted."))
    if (player := cookies.own_player(record)) is not None:
        cookies.take_seat(new.key, player)
    if "menu" in request.form:
        return redirect_to("start.menu", key=new.key)
    return redirect_to("turns.rows" if _needs_rows(record, new) else "pad.play", key=new.key)


def _needs_rows(old: Record, new: Record) -> bool:
    """Say whether a Sushizock rematch asks for its rows first, because the last game had them."""
    before, now = way_of(old), way_of(new)
    has_begun = isinstance(now, Turns) and (now.rows or now.moves)
    return isinstance(before, Turns) and bool(before.rows) and not has_begun


def _played_instead(record: Record) -> Record | None:
    """Return the game that a scoreboard moves to once its own is finished or deleted.

    From a deleted game it may go back, but only to one that this phone could open already.
    """
    games = store().games
    if not record.deleted:
        return games.latest_rematch(record.key) if record.game.is_finished() else None
    if latest := games.latest_rematch(record.key, or_earlier=cookies.has_table_of(record)):
        return latest
    if origin := cookies.scoreboard_origin():
        return games.latest_rematch(origin) or games.find(origin)
    return None


def _live_page(
    record: Record, page: Callable[[Record], str], stamp: Callable[[Record], str] = lambda _: ""
) -> Response:
    """Answer with a page that phones wait on, or with 304 if this phone has it already.

    `stamp` gives a checksum of whatever the page shows of other games.
    """
    # With a part of the key, since a scoreboard's request may be passed on to another game.
    variant = (
        f"-{record.key[:4]}-{cookies.picked_player()}-{cookies.types_totals()}-{assets.stamp()}"
    )
    state = live.State(record.key, record.version, variant + stamp(record))
    if unchanged := live.not_modified(state):
        return unchanged
    return live.with_etag(_deleted_page(record.key) if record.deleted else page(record), state)


def _deleted_page(key: str) -> tuple[str, int]:
    """Render the page of a deleted game, on which phones wait for it to be brought back."""
    return render_template("error.html", status=410, key=key, is_elsewhere=False), 410
