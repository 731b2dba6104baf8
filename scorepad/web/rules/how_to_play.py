"""How to play each game, drawn from the same data that scores it."""

from functools import partial

from flask import Blueprint, abort, render_template

from scorepad.play.looks import DRAWING_NAMES, looks_of
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring.cards.edition import ROUNDS, Edition
from scoring.cards.examples import examples, tied_examples
from scoring.document import GAMES
from scoring.sushizock import box as sushizock
from scoring.sushizock.dice import action
from scoring.sushizock.stacks import Stacks

routes = Blueprint("rules", __name__)
CAST = looks_of([None] * 3)  # the players in the pictures


@routes.get("/rules/<name>")
def of_box(name: str) -> str:
    """Show the rules of a game as it comes in its box."""
    return _rules(GAMES.get(name) or abort(404))


@routes.get("/g/<key>/rules")
def of_game(record: Record) -> str:
    """Show the rules for one game being played: only its menu, and its number of players."""
    return _rules(record.game.box, record)


def _rules(box: Edition | sushizock.Box, record: Record | None = None) -> str:
    names = [DRAWING_NAMES[look.drawing] for look in CAST]
    players = len(record.seat_ids) if record else len(CAST)
    return render_template(
        [f"rules/{box.name}.html", f"rules/{box.family}.html"],
        box=box,
        record=record,
        way=record and way_of(record),
        cast=CAST,
        rounds=ROUNDS,
        examples=partial(examples, names=names, players=players),
        tied_examples=partial(tied_examples, names=names, players=players),
        parts=sushizock,
        action=action,
        stacks=Stacks(blue=(4, 2, 6), red=(-1, -3)),
    )
