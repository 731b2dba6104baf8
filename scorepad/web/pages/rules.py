"""How each game scores, drawn from the same data that scores it."""

from flask import Blueprint, abort, render_template

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web.context import store
from scoring.cards.edition import Edition
from scoring.document import GAMES
from scoring.sushizock import box as sushizock
from scoring.sushizock.stacks import Stacks

routes = Blueprint("rules", __name__)


@routes.get("/rules/<name>")
def of_box(name: str) -> str:
    return _rules(GAMES.get(name) or abort(404))


@routes.get("/g/<key>/rules")
def of_game(key: str) -> str:
    """With only this game's menu, and a way back to it."""
    record = store().games.get(key)
    return _rules(record.game.box, record)


def _rules(box: Edition | sushizock.Box, record: Record | None = None) -> str:
    return render_template(
        f"rules/{box.family}.html",
        box=box,
        record=record,
        way=record and way_of(record),
        parts=sushizock,
        example=Stacks(blue=(4, 2, 6), red=(-1, -3)),
    )
