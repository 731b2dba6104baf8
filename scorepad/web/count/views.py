"""The calculator's page, and the answer that its script fetches after each tap."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from scorepad.web.count.answer import Answer, of_cards, of_stacks
from scorepad.web.count.query import Query, read_query
from scorepad.web.game import palette
from scoring.cards.edition import Edition
from scoring.cards.options import with_any_dish
from scoring.document import GAMES
from scoring.sushizock.box import Box

routes = Blueprint("count", __name__, url_prefix="/count/<game>")


@routes.get("")
def page(game: str) -> str:
    box, query, answer = _count(game)
    slots = palette.any_dish_slots(box) if isinstance(box, Edition) else []
    return render_template(
        f"count/{box.family}.html",
        box=box,
        query=query,
        answer=answer,
        slots=slots,
        scored=_for_script(answer),
    )


@routes.get("/points")
def points(game: str) -> dict[str, Any]:
    return _for_script(_count(game)[2])


def _count(game: str) -> tuple[Edition | Box, Query, Answer]:
    box = GAMES.get(game) or abort(404)
    query = read_query(request.args, box)
    if not isinstance(box, Edition):
        return box, query, of_stacks(query)
    box = with_any_dish(box)
    return box, query, of_cards(box, query)


def _for_script(answer: Answer) -> dict[str, Any]:
    return {
        "points": [answer.points(name) for name in answer.hands],
        "dishes": [answer.points_by_dish(name) for name in answer.hands],
        "matched": answer.matched,
        "reasons": render_template("count/reasons.html", answer=answer),
    }
