"""The pad for Sushizock turn by turn, its rows, and the ways over to final stacks."""

from flask import Blueprint, request, url_for

from scorepad.play.editor import NOTHING, Edit, Editor
from scorepad.play.record import Record
from scorepad.play.ways import as_stacks, as_turns, way_of
from scorepad.web.context import Page, peeking, redirect_to
from scorepad.web.game import screens
from scorepad.web.game.changing import change
from scorepad.web.game.pages import game_page
from scorepad.web.sushizock.forms import RowsForm
from scorepad.web.sushizock.moves import change_or_ask, turns_or_redirect

routes = Blueprint("turns", __name__, url_prefix="/g/<key>")


@routes.get("/turns")
def board(record: Record) -> Page:
    turns_or_redirect(record, "pad.play", key=record.key)
    return game_page("game/screens.html", record, **screens.page_context(record, "turns"))


@routes.route("/rows", methods=["GET", "POST"])
def rows(record: Record) -> Page:
    """Show or save the two rows of tiles as they lay at the start."""
    turns = turns_or_redirect(record, "pad.play", key=record.key)
    # The starting rows and the log together would give the covered tiles away.
    is_hidden = bool(turns.is_secret and turns.moves and turns.rows and not peeking())
    form = RowsForm(**({} if is_hidden else turns.rows or {}))
    if page := change_or_ask(turns, form, lambda t: t.set_rows(form.rows()), ".board"):
        return page
    return form.game_page(
        "turns/rows.html", turns.record, is_hidden=is_hidden and not form.submitted_data()
    )


@routes.route("/switch", methods=["GET", "POST"])
def switch(record: Record) -> Page:
    """Switch a game between final stacks and turn by turn, after asking."""
    if request.method == "POST":
        return change(record.key, _switch, lambda _: url_for("pad.play", key=record.key))
    if way_of(record).name not in ("stacks", "turns"):
        return redirect_to("more.more", key=record.key)
    return game_page(way_of(record).template("switch"), record)


@routes.route("/check", methods=["GET", "POST"])
def check(record: Record) -> Page:
    """Show the stacks that the moves built, to compare with those on the table."""
    if request.method == "POST":
        return change(record.key, _reopen_as_stacks, lambda _: url_for("pad.play", key=record.key))
    if way_of(record).name not in ("stacks", "turns"):
        return redirect_to("sheet.game", key=record.key)
    return game_page(way_of(record).template("check"), record, peek=peeking())


def _reopen_as_stacks(editor: Editor) -> Edit:
    if way_of(editor.record).name == "stacks":
        return NOTHING
    return as_turns(editor.record).reopen_as_stacks()


def _switch(editor: Editor) -> Edit:
    record = editor.record
    if request.form.get("to") == way_of(record).name:
        return NOTHING
    return (as_stacks(record) if way_of(record).has_entries else as_turns(record)).switch()
