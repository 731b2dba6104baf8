"""The Sushizock dice calculator, on its own and inside a game."""

from collections import Counter
from collections.abc import Iterator
from itertools import starmap
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request

import scoring
from scorepad.play.parts import Move, move_by_player, present
from scorepad.play.record import Record
from scorepad.play.ways.turns import Turns
from scorepad.web.context import Page, peeking
from scorepad.web.sushizock.forms import RollForm
from scorepad.web.sushizock.moves import turns_or_redirect
from scoring.sushizock import dice
from scoring.sushizock.box import DICE, FACES, ROLLS
from scoring.text import Text, say_n
from scoring.words import commas

routes = Blueprint("dice", __name__)


class Option(NamedTuple):
    """A move that the dice allow."""

    move: Move
    effects: list[tuple[str, int]]  # what it does to each total, for a table that peeks


@routes.get("/dice")
def calculator() -> str:
    form = _form()
    return _page(form, list(_odds(form)), record=None)


@routes.get("/g/<key>/dice")
def in_game(record: Record) -> Page:
    """Show the calculator with the moves that a roll allows in this game."""
    turns = turns_or_redirect(record, ".calculator")
    form = _form()
    board, player = turns.board, request.args.get("player", 0, int)
    # Dice that were entered for an earlier move, as after Back, must not give a second one.
    number = max(min(request.args.get("move", len(turns.moves) + 1, int), len(turns.moves) + 1), 1)
    if number <= len(turns.moves) and not any(form.faces()):  # a new roll, so the next player's
        number, player = len(turns.moves) + 1, 0
    seat = record.seat_of(player) if player in record.seat_ids else board.turn()
    choices = dice.legal_moves(board, seat, Counter(form.faces())) if all(form.faces()) else None
    return _page(
        form,
        [row for row in _odds(form) if dice.moves_for(board, seat, row["action"])],
        record=record,
        way=turns,
        board=board,
        player=record.seat_ids[seat - 1],
        number=number,
        forced=choices and choices.forced,
        options=[list(_options(turns, move)) for move in (choices.moves if choices else ())],
    )


def _form() -> RollForm:
    form = RollForm(request.args or None)
    if form.rolls_left.data not in range(ROLLS):
        form.rolls_left.data = ROLLS - 1
    return form


def _page(form: RollForm, odds: list[dict[str, Any]], **context: Any) -> str:
    actions = list(dice.actions(Counter(form.faces()))) if all(form.faces()) else None
    return render_template(
        "dice/calculator.html",
        form=form,
        peek=peeking(),
        faces=FACES,
        rolls=ROLLS,
        actions=actions,
        odds=odds,
        **context,
    )


def _options(turns: Turns, offered: dict[str, Any]) -> Iterator[Option]:
    """Yield the options for a move that the dice allow.

    If the rows are not known, taking a tile gives one option for each value that it may have.
    """
    record = turns.record
    move = move_by_player(offered, record.seat_ids)
    if "steal" in move:
        height = len(turns.board.stacks[offered["from"] - 1][move["steal"]])
        moves = [present(move | {"position": None}) if move["position"] == height else move]
    else:
        values = [move["value"]] if "value" in move else dice.values_left(turns.board, offered)
        moves = [move | {"value": value} for value in values]
    for whole_move in moves:
        effects = []
        if peeking():
            after = record.with_parts(turns.play(len(turns.moves), [whole_move]).sets).result
            pairs = zip(record.seat_ids, record.result.players, after.players, strict=True)
            effects = [
                (new.name, new.total - old.total)
                for player, old, new in pairs
                if player in (move["player"], move.get("from"))
            ]
        yield Option(whole_move, effects)


def _odds(form: RollForm) -> Iterator[dict[str, Any]]:
    """Yield the odds of reaching each action, from these dice or else from a fresh roll."""
    rolled = form.dice(aside=False)
    turn: dict[str, Any] = {}
    if all(form.faces()):
        if form.lacks_aside() or not (rolled and form.rolls_left.data):
            return
        turn = {"kept": form.dice(aside=True), "rolled": rolled, "rolls_left": form.rolls_left.data}
    for face in FACES:
        for count in range(1, DICE + 1):
            action = dice.action(face, count)
            if action != dice.action(face, count - 1):  # a goal is the fewest dice that give it
                odds = scoring.odds(face, count, **turn)
                yield {
                    "face": face,
                    "action": action,
                    "odds": odds,
                    "stop": odds.keep == rolled,
                    "aside": commas(starmap(_dice_in_words, (odds.keep or {}).items())),
                }


def _dice_in_words(face: str, count: int) -> Text:
    """Put a number of dice with one face into words, such as "2 bones"."""
    return {
        "sushi": say_n("%(num)s sushi", "%(num)s sushi", count),
        "bone": say_n("%(num)s bone", "%(num)s bones", count),
        "blue": say_n("%(num)s blue chopstick", "%(num)s blue chopsticks", count),
        "red": say_n("%(num)s red chopstick", "%(num)s red chopsticks", count),
    }[face]
