"""For a table that adds up in its head: each round's totals, and the desserts at the end."""

from flask import Blueprint, request, url_for

from scorepad.errors import Conflict, Refusal
from scorepad.play.editor import Edit, Editor
from scorepad.play.ways import as_hands, way_of
from scorepad.web.changing import change
from scorepad.web.context import Page, go, store
from scorepad.web.forms.counts import counts_form, totals_form
from scorepad.web.side_by_side import dish_rows
from scoring.text import say

routes = Blueprint("sums", __name__, url_prefix="/g/<key>")


@routes.route("/round/<int:number>/totals", methods=["GET", "POST"])
def totals(key: str, number: int) -> Page:
    record = store().games.get(key)
    if not way_of(record).has_rounds or number not in as_hands(record).scored_numbers:
        if request.method == "GET":
            return go("sheet.game", key=key)
        raise Refusal(say("This game does not score a round %(number)s.", number=number))
    form = totals_form(as_hands(record), number)
    if form.is_ready():
        onward = url_for("sheet.game" if record.game.is_finished() else "sheet.sheet", key=key)
        with form.attempt():
            return change(
                key,
                lambda editor: as_hands(editor.record).put_totals(number, form.totals()),
                lambda _: onward,
            )
    dishes = [dish for dish, _ in dish_rows(as_hands(record), number)]
    compared = [dish.title for dish in dishes if dish.compared and not dish.dessert]
    return form.game_page("hands/totals.html", record, number=number, compared=compared)


@routes.route("/desserts", methods=["GET", "POST"])
def desserts(key: str) -> Page:
    record = store().games.get(key)
    if request.method == "GET" and not way_of(record).awaits_desserts:
        return go("sheet.game", key=key)
    way = as_hands(record)
    form = counts_form(way, way.scored_numbers[-1], way.asks_at_the_end())

    def put(editor: Editor) -> Edit:
        now = as_hands(editor.record)
        if not form.questions or now.asks_at_the_end() != form.questions:
            raise Conflict(
                say(
                    "The desserts were entered or the game was changed elsewhere meanwhile,"
                    " so these were not added."
                )
            )
        return now.put_desserts(form.answers())

    if form.is_ready():
        with form.attempt():
            return change(key, put, lambda _: url_for("sheet.game", key=key))
    return form.game_page("hands/desserts.html", record)
