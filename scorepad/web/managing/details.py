"""When and where a game was played, a note on it, and which table it belongs to."""

from flask import Blueprint, request, url_for

from scorepad.errors import Refusal
from scorepad.play.editor import Edit
from scorepad.play.record import Record
from scorepad.web import cookies
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.game.changing import change
from scorepad.web.starting.name_forms import NameForm
from scorepad.web.tables.forms import DetailsForm
from scorepad.web.tables.switching import newest_games, start_table
from scorepad.web.translation.zone import zone
from scoring.document import TEXTS
from scoring.text import say

routes = Blueprint("details", __name__, url_prefix="/g/<key>")


@routes.route("/details", methods=["GET", "POST"])
def edit(record: Record) -> Page:
    form = DetailsForm(when=record.local_time(zone()), **{k: record.document.get(k) for k in TEXTS})
    if form.validate_on_submit():
        with form.attempt():
            return change(
                record.key,
                lambda editor: Edit("details", form.parts(editor.record, zone())),
                lambda _: url_for("sheet.game", key=record.key),
            )
    return form.game_page("game/details.html", record, limits=TEXTS, zone=zone())


@routes.route("/move", methods=["GET", "POST"])
def move(record: Record) -> Page:
    """Move a game to another table.

    The phone needs both tables' links, since a guest must not be able to take a game away.
    """
    form, known = NameForm(), cookies.tables()
    here = next((table for table in known if table.id == record.table_id), None)
    by_key = {table.key: table for table in known}
    if form.validate_on_submit():
        with form.attempt():
            is_new = here and "name" in request.form
            there = start_table(form) if is_new else by_key.get(request.form.get("to", ""))
            if not (here and there):
                raise Refusal(
                    say("This phone needs the links of both tables. Open each of them once.")
                )
            store().tables.move(record.key, there)
            return redirect_to(".move", key=record.key, was=request.form.get("was"))
    was = by_key.get(request.args.get("was", ""))
    others = [table for table in known if table != here]
    return form.game_page(
        "game/move.html",
        record,
        here=here,
        others=others,
        newest_games=newest_games(others),
        was=was,
    )
