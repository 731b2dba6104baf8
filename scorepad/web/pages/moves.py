"""The list of Sushizock moves, and the plain form that plays or corrects one."""

from typing import Any

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import Conflict, NotFound
from scorepad.play import turns
from scorepad.play.log import is_shown, told
from scorepad.play.record import Record
from scorepad.web.context import Page, game_page, go, keep_peek, peeking, store
from scorepad.web.forms.moves import MoveForm

routes = Blueprint("moves", __name__, url_prefix="/g/<key>/moves")


@routes.get("")
def log(key: str) -> str:
    record = store().games.get(key)
    lines = told(record.tiles.board, peeking())
    return game_page("turns/moves.html", record=record, log=lines)


@routes.route("/<int:number>", methods=["GET", "POST"])
def move(key: str, number: int) -> Page:
    record = store().games.get(key)
    played = len(record.tiles.board.moves)
    if request.method == "GET" and not 1 <= number <= played + 1:
        raise NotFound(f"This game has no move {number}.")
    form = MoveForm(base=record.version, **_defaults(record, number))
    form.take_shortcut()
    form.seat_players(record.game.players)
    context: dict[str, Any] = {"number": number, "conflict": None}
    if form.is_ready():
        try:
            with form.attempt():
                with store().games.edit(key) as record:
                    old = dict(enumerate(record.tiles.board.moves, 1)).get(number)
                    turns.correct(record, number, form.move(old), form.base.data or 0)
                return go("turns.board" if number >= played else ".log", key=key, peek=keep_peek())
        except Conflict as conflict:
            form.rebase(record.version)
            context["conflict"] = conflict
    lines = told(record.tiles.board, peeking())
    return form.game_page("turns/move.html", record=record, log=lines, **context)


@routes.post("/<int:number>/undo")
def undo(key: str, number: int) -> Response:
    with store().games.edit(key) as record:
        turns.undo(record, number, request.form.get("base", -1, int))
    return go("turns.board", key=key, peek=keep_peek())


def _defaults(record: Record, number: int) -> dict[str, Any]:
    board = record.tiles.board
    if not 1 <= number <= len(board.moves):
        asked = {
            "action": request.args.get("action"),
            "victim": request.args.get("victim", type=int),
        }
        return {"seat": board.turn()} | asked
    old = board.moves[number - 1]
    if old.victim:
        stolen = {"action": f"steal {old.colour}", "victim": old.victim, "position": old.position}
        return {"seat": old.seat} | stolen
    return {
        "seat": old.seat,
        "action": f"take {old.colour}",
        "value": old.value if is_shown(board, number, peeking()) else None,
    }
