"""The list of Sushizock moves, and the plain forms that play and correct them."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, flash, request, url_for

from scorepad.play.editor import Edit
from scorepad.play.parts import Move
from scorepad.play.record import Record
from scorepad.play.ways import as_turns, way_of
from scorepad.play.ways.ambiguities import Ambiguity
from scorepad.play.ways.turns import BOARD, Turns
from scorepad.web.context import Page, keep_peek, peeking, redirect_to, store
from scorepad.web.forms import PageForm
from scorepad.web.game.changing import change
from scorepad.web.game.pages import game_page
from scorepad.web.language import localized
from scorepad.web.loading import url_values
from scorepad.web.sushizock.forms import MoveForm
from scoring.text import say

routes = Blueprint("moves", __name__, url_prefix="/g/<key>/moves")


@routes.before_request
def _check_seen() -> Page | None:
    """Redirect to the list if the moves have changed since the link was shown.

    After Back, a move's number may stand for another move.
    """
    key, seen = url_values()["key"], request.args.get("seen", type=int)
    if request.method == "GET" and seen and store().games.with_log(key).is_stale(seen, BOARD):
        flash(localized(say("The moves have changed since. Here they are as they stand.")))
        return redirect_to(".log", key=key, peek=keep_peek())
    return None


@routes.get("")
def log(record: Record) -> Page:
    turns_or_redirect(record, "sheet.game", key=record.key)
    return game_page("turns/moves.html", record, peek=peeking())


@routes.route("/new", methods=["GET", "POST"])
def new(record: Record) -> Page:
    turns = as_turns(record)
    # The stale page offers to play it after the other phone's moves.
    keep = request.form.get("after", request.form.get("keep", len(turns.moves), int), int)
    asked = {"action": request.args.get("action"), "victim": request.args.get("victim", type=int)}
    form = MoveForm(player=turns.record.seat_ids[turns.board.turn() - 1], **asked)
    return _move(
        turns,
        form,
        "turns/new_move.html",
        keep + 1,
        lambda t, move: t.play(keep, [move], asks=True),
        "turns.board",
    )


@routes.post("/undo")
def undo(key: str) -> Page:
    keep = request.form.get("keep", 0, int) - 1
    return change_turns(key, lambda turns: turns.play(keep, []), "turns.board")


@routes.route("/<int:number>", methods=["GET", "POST"])
def correct(record: Record, number: int) -> Page:
    turns = as_turns(record)
    turns.check_move(number)
    form = MoveForm(**_as_played(turns, number))
    return _move(turns, form, "turns/move.html", number, lambda t, move: t.correct(number, move))


@routes.route("/<int:number>/insert", methods=["GET", "POST"])
def insert(record: Record, number: int) -> Page:
    turns = as_turns(record)
    turns.check_move(number)
    seat = turns.board.seat_after(turns.board.moves[number - 2].seat) if number > 1 else 1
    form = MoveForm(player=turns.record.seat_ids[seat - 1])
    return _move(turns, form, "turns/insert.html", number, lambda t, move: t.insert(number, move))


@routes.post("/<int:number>/swap")
def swap(record: Record, number: int) -> Page:
    other = request.form.get("other", 0, int)
    return _from_list(record, lambda turns: turns.swap(number, other))


@routes.post("/<int:number>/delete")
def delete(record: Record, number: int) -> Page:
    return _from_list(record, lambda turns: turns.delete(number))


def turns_or_redirect(record: Record, endpoint: str, /, **values: Any) -> Turns:
    """Return the game as one that is followed turn by turn.

    If it has hands or final stacks instead, end the request with a redirect to `endpoint`.
    """
    if way_of(record).has_entries:
        abort(redirect_to(endpoint, **values))
    return as_turns(record)


def change_turns(key: str, operation: Callable[[Turns], Edit], onward: str) -> Page:
    """Apply an operation to a game's moves, and redirect to the endpoint `onward`."""
    return change(
        key,
        lambda editor: operation(Turns(as_turns(editor.record).record, request.form, peeking())),
        lambda _: url_for(onward, key=key, peek=keep_peek()),
    )


def change_or_ask(
    turns: Turns, form: PageForm, operation: Callable[[Turns], Edit], onward: str
) -> Page | None:
    """Apply a posted form's operation, or ask which of several things it means.

    Return None if the form is to be shown, because it was not posted or was refused.
    """
    if form.validate_on_submit() and "withdraw" not in request.form:
        with form.attempt():
            try:
                return change_turns(turns.record.key, operation, onward)
            except Ambiguity as question:
                return game_page("turns/question.html", turns.record, question=question)
    return None


def _from_list(record: Record, operation: Callable[[Turns], Edit]) -> Page:
    """Apply an operation that has no form of its own. A refusal shows on the list of moves."""
    turns, form = as_turns(record), PageForm()
    return change_or_ask(turns, form, operation, "moves.log") or form.game_page(
        "turns/moves.html", record, way=turns, peek=peeking()
    )


def _move(
    turns: Turns,
    form: MoveForm,
    template: str,
    number: int,
    operation: Callable[[Turns, Move], Edit],
    onward: str = "moves.log",
) -> Page:
    """Show the form for one move, or apply the operation to the move that was posted."""
    form.take_shortcut()
    form.offer_players(turns.record)
    return change_or_ask(
        turns, form, lambda t: operation(t, form.move()), onward
    ) or form.game_page(template, turns.record, way=turns, number=number, peek=peeking())


def _as_played(turns: Turns, number: int) -> dict[str, Any]:
    """Return the form's values for a move as it was played, without a covered tile's value."""
    move, known = turns.moves[number - 1], turns.board.moves[number - 1]
    if "steal" in move:
        position = None if known.from_top else known.position
        details = {"action": f"steal {known.colour}", "victim": move["from"], "position": position}
    else:
        value = known.value if turns.is_shown(number, peeking()) else None
        details = {"action": f"take {known.colour}", "value": value}
    return {"player": move["player"]} | details
