"""For a table that adds up in its head: each round's totals, and what must be counted for them."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from scorepad.errors import Refusal
from scorepad.play.questions import questions
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.web import cookies
from scorepad.web.changing import change
from scorepad.web.context import Page, go, store
from scorepad.web.forms.counts import counts_form, totals_form
from scorepad.web.onward import after_entry, counts_url
from scoring.text import say

routes = Blueprint("sums", __name__, url_prefix="/g/<key>")


@routes.route("/round/<int:number>/totals", methods=["GET", "POST"])
def totals(key: str, number: int) -> Page:
    record = store().games.get(key)
    if not _scores_round(record, number):
        return _without_round(key, number)
    form = totals_form(as_hands(record), number)
    if form.is_ready():
        with form.attempt():
            typed = form.totals()
            cookies.note_entry(is_typed=True)
            return change(
                key,
                lambda editor: as_hands(editor.record).put_totals(number, typed),
                lambda changed: after_entry(changed, number, list(typed), stays=True),
            )
    return form.game_page(
        "hands/totals.html", record, number=number, own=cookies.own_player(record)
    )


@routes.get("/counts")
def due(key: str) -> Response:
    """Whatever the table must count now."""
    record = store().games.get(key)
    return redirect(counts_url(record) or url_for("sheet.game", key=key), 303)


@routes.route("/round/<int:number>/counts", methods=["GET", "POST"])
@routes.route("/desserts", methods=["GET", "POST"])
def counts(key: str, number: int | None = None) -> Page:
    record = store().games.get(key)
    if not _scores_round(record, 1 if number is None else number):
        return _without_round(key, number or 1)
    form = counts_form(record, questions(record, number))
    if request.method == "GET" and not (form.questions and (number or record.game.is_played())):
        return go("sheet.game", key=key)
    if form.is_ready():
        with form.attempt():
            if not (answers := form.answers()):
                raise Refusal(say("Type at least one number. If someone has none, type 0."))
            return change(
                key,
                lambda editor: as_hands(editor.record).put_counts(number, answers),
                lambda changed: _after_counts(changed, number),
            )
    return form.game_page("hands/counts.html", record, number=number)


def _after_counts(record: Record, number: int | None) -> str:
    """Rows that are left open are someone else's to answer."""
    if number is None or any(missing.round == number for missing in way_of(record).uncounted):
        return url_for("sheet.game", key=record.key)
    return after_entry(record, number, [])


def _scores_round(record: Record, number: int) -> bool:
    return way_of(record).has_rounds and number in as_hands(record).scored_numbers


def _without_round(key: str, number: int) -> Response:
    if request.method == "GET":
        return go("sheet.game", key=key)
    raise Refusal(say("This game does not score a round %(number)s.", number=number))
