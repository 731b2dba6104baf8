"""For a table that adds up in its head: each round's totals, and what must be counted for them."""

from functools import partial

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from scorepad.errors import Refusal
from scorepad.play.editor import Edit, Editor
from scorepad.play.questions import Answers, find_question, questions
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.play.ways.way import Cell
from scorepad.play.writes import AnswerWrite
from scorepad.web import cookies
from scorepad.web.context import Page, back_to, local_path, redirect_to
from scorepad.web.game import screens
from scorepad.web.game.count_forms import CountsForm, counts_form, total_field, totals_form
from scorepad.web.game.onward import after_entry, counts_url
from scorepad.web.game.submitting import Filled, entry_write, submit
from scoring.text import say

routes = Blueprint("totals", __name__, url_prefix="/g/<key>")


@routes.route("/round/<int:number>/totals", methods=["GET", "POST"])
def totals(record: Record, number: int) -> Page:
    """Show or save the totals that a table types for one round."""
    if not _scores_round(record, number):
        return _without_round(record.key, number)
    form = totals_form(as_hands(record), number)
    if form.validate_on_submit():
        with form.attempt():
            typed = {Cell(number, player): total for player, total in form.totals().items()}
            cookies.note_entry(is_typed=True)
            players = [cell.player for cell in typed]
            return submit(
                record.key,
                partial(_total_writes, typed),
                lambda changed: after_entry(changed, number, players, stays=True),
                _one_round_of_totals,
            )
    own, page = cookies.own_player(record), screens.form_layout(record, "totals")
    return form.game_page("hands/totals.html", record, number=number, own=own, **page)


def _total_writes(typed: dict[Cell, int], editor: Editor, seen: Record | None) -> list[Filled]:
    way = as_hands(editor.record)
    way.check_totals(list(typed))
    return [
        Filled(entry_write(seen, cell, way.with_total(cell, total)), [total_field(cell.player)])
        for cell, total in typed.items()
    ]


def _one_round_of_totals(edits: list[Edit]) -> Edit:
    """Join the edits of several players' totals into one change."""
    sets = {part: hand for edit in edits for part, hand in edit.sets.items()}
    totals = [[edit.about["name"], hand["total"]] for edit in edits for hand in edit.sets.values()]
    return Edit("totals", sets, {"round": edits[0].about["round"], "totals": totals})


@routes.get("/counts")
def due(record: Record) -> Response:
    """Redirect to whatever the table must count now, or back if there is nothing."""
    back = local_path(request.args.get("back"))
    return redirect(counts_url(record, back) or back or url_for("sheet.game", key=record.key), 303)


@routes.route("/round/<int:number>/counts", methods=["GET", "POST"])
@routes.route("/desserts", methods=["GET", "POST"])
def counts(record: Record, number: int | None = None) -> Page:
    """Show or save the counts that a round needs. With no round, they are the desserts."""
    if not _scores_round(record, 1 if number is None else number):
        return _without_round(record.key, number or 1)
    form = counts_form(record, questions(record, number))
    if request.method == "GET" and not (form.questions and (number or record.game.is_played())):
        return redirect(back_to(url_for("sheet.game", key=record.key)), 303)
    if form.validate_on_submit():
        with form.attempt():
            if not (answers := form.answers()):
                raise Refusal(say("Type at least one number. If someone has none, type 0."))
            return submit(
                record.key,
                lambda _, seen: _answer_writes(form, answers, seen),
                lambda changed: back_to(_after_counts(changed, number)),
                _one_set_of_counts,
            )
    page = screens.form_layout(record, "counts")
    return form.game_page("hands/counts.html", record, number=number, **page)


def _answer_writes(form: CountsForm, answers: Answers, seen: Record | None) -> list[Filled]:
    """Make a write of each answer, over the answer that the form showed."""
    found = []
    for question, amounts in answers.items():
        number, player, key = question.round, question.player, question.key
        was = seen and way_of(seen).has_rounds and find_question(seen, number, player, key)
        over, basis = (was.given, was.basis) if was else (None, question.basis)
        named = question._replace(known=amounts).amounts
        fields = [form.box(question, item).name for item in question.items]
        found.append(Filled(AnswerWrite(number, player, key, named, over, basis), fields))
    return found


def _one_set_of_counts(edits: list[Edit]) -> Edit:
    """Join the edits of several answers into one change."""
    sets = {name: part for edit in edits for name, part in edit.sets.items()}
    names = {player: name for edit in edits for player, name in edit.about["names"].items()}
    return Edit("counts", sets, edits[0].about | {"names": names})


def _after_counts(record: Record, number: int | None) -> str:
    """Return the URL to go to once counts are saved.

    If some are still open, that is the score sheet, since they are someone else's to answer.
    """
    if number is None or any(missing.round == number for missing in way_of(record).uncounted):
        return url_for("sheet.game", key=record.key)
    return after_entry(record, number, [])


def _scores_round(record: Record, number: int) -> bool:
    """Say whether the game has this round, and has not ended before it."""
    return way_of(record).has_rounds and number in as_hands(record).scored_numbers


def _without_round(key: str, number: int) -> Response:
    """Answer a request for a round that is not scored: redirect a GET, refuse a POST."""
    if request.method == "GET":
        return redirect_to("sheet.game", key=key)
    raise Refusal(say("This game does not score a round %(number)s.", number=number))
