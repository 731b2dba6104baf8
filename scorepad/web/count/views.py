"""The calculator's page, and the answer that its script fetches after each tap."""

from typing import Any

from flask import Blueprint, abort, render_template, request

from scorepad.web.count.answer import Answer, score_cards, score_stacks
from scorepad.web.count.query import Query, read_query
from scorepad.web.game import palette
from scoring.cards.edition import Edition
from scoring.cards.options import with_any_dish
from scoring.document import GAMES
from scoring.reading import InvalidGame
from scoring.sushizock.box import Box

routes = Blueprint("count", __name__, url_prefix="/count/<game>")


@routes.get("")
def page(game: str) -> tuple[str, int]:
    """Show the calculator. If the hands cannot be scored, show its plain form with the reason."""
    box = _box(game)
    query = read_query(request.args, box)
    answer, problem = None, None
    try:
        answer = _score(box, query)
    except InvalidGame as error:
        problem = str(error)
    html = render_template(
        f"count/{box.family}.html",
        box=box,
        query=query,
        answer=answer,
        problem=problem,
        slots=palette.any_dish_slots(box) if isinstance(box, Edition) else [],
        scored=answer and _for_script(answer),
    )
    return html, 422 if problem else 200


@routes.get("/points")
def points(game: str) -> dict[str, Any]:
    """Answer the script with the points and reasons for the hands in the query."""
    box = _box(game)
    return _for_script(_score(box, read_query(request.args, box)))


def _box(game: str) -> Edition | Box:
    """Return the rules of the game in the address. A card game gets all its dishes at once."""
    box = GAMES.get(game) or abort(404)
    return with_any_dish(box) if isinstance(box, Edition) else box


def _score(box: Edition | Box, query: Query) -> Answer:
    return score_cards(box, query) if isinstance(box, Edition) else score_stacks(query)


def _for_script(answer: Answer) -> dict[str, Any]:
    """Return the answer as the JSON that `Scored` in `static/js/count/points.js` describes."""
    return {
        "points": [answer.points(name) for name in answer.hands],
        "dishes": [answer.points_by_dish(name) for name in answer.hands],
        "matched": answer.matched,
        "reasons": render_template("count/reasons.html", answer=answer),
    }
