"""The Sushizock dice calculator, on its own and inside a game."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

import scoring
from scorepad.play import turns
from scorepad.play.record import Record
from scorepad.web.context import peeking, store
from scorepad.web.forms.moves import RollForm
from scoring.sushizock import dice
from scoring.sushizock.box import DICE, FACES, ROLLS, TILES

routes = Blueprint("dice", __name__)


class Option(NamedTuple):
    move: dict[str, Any]
    effects: list[tuple[str, int]]  # what it does to each total, for a table that peeks


@routes.get("/dice")
@routes.get("/g/<key>/dice")
def calculator(key: str | None = None) -> str:
    form = RollForm(request.args or None)
    if form.rolls_left.data not in range(ROLLS):
        form.rolls_left.data = ROLLS - 1
    record = store().games.get(key) if key else None
    is_thrown = all(form.faces())
    roll = Counter(face for face in form.faces() if face)
    context: dict[str, Any] = {"actions": list(dice.actions(roll)) if is_thrown else None}
    if record:
        board = record.tiles.board
        seat = request.args.get("seat", type=int)
        seat = seat if seat and 1 <= seat <= len(board.players) else board.turn()
        context |= {"board": board, "seat": seat}
        if is_thrown:
            choices = dice.legal_moves(board, seat, roll)
            options = [list(_options(record, move)) for move in choices.moves]
            context |= {"forced": choices.forced, "options": options}
    return render_template(
        "dice/calculator.html",
        form=form,
        record=record,
        peek=peeking(),
        faces=FACES,
        rolls=ROLLS,
        odds=list(_odds(form, is_thrown)),
        **context,
    )


def _options(record: Record, move: dict[str, Any]) -> Iterator[Option]:
    """The move, or one for each value where the rows are not known."""
    values = (
        [{}] if "steal" in move or "value" in move else [{"value": v} for v in TILES[move["take"]]]
    )
    for whole_move in (move | value for value in values):
        effects = []
        if peeking() and record.is_followed:
            moves = [*record.document["moves"], whole_move]
            after = turns.with_moves(record, moves).result
            pairs = zip(record.result.players, after.players, strict=True)
            effects = [
                (new.name, new.total - old.total)
                for seat, (old, new) in enumerate(pairs, 1)
                if seat in (move["seat"], move.get("from"))
            ]
        yield Option(whole_move, effects)


def _odds(form: RollForm, is_thrown: bool) -> Iterator[dict[str, Any]]:
    rolled = form.dice(aside=False)
    turn: dict[str, Any] = {}
    if is_thrown:
        if not (rolled and form.rolls_left.data):
            return
        turn = {"kept": form.dice(aside=True), "rolled": rolled, "rolls_left": form.rolls_left.data}
    for face in FACES:
        for count in range(1, DICE + 1):
            action = dice.action(face, count)
            if action != dice.action(face, count - 1):  # a goal is the fewest dice that give it
                odds = scoring.odds(face, count, **turn)
                yield {"face": face, "action": action, "odds": odds, "stop": odds.keep == rolled}
