"""Adding or correcting a game of which only the final scores are known."""

from datetime import datetime
from typing import Any

from flask import Blueprint, request, url_for

from scorepad.history.twins import twins_of
from scorepad.play.looks import looks_at_table
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.play.ways.scores import FinalScores
from scorepad.store.regulars import regulars
from scorepad.store.tables import Table
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.game.changing import change, key_once
from scorepad.web.managing.players import known_players
from scorepad.web.starting.final_scores_form import ScoresForm
from scorepad.web.starting.start import add_game, named_table
from scorepad.web.translation.zone import zone

routes = Blueprint("scores", __name__)


@routes.route("/scores", methods=["GET", "POST"])
def new() -> Page:
    """Show the form, and add its game. Ask first if the table seems to have that game already."""
    table = named_table()
    newest = store().tables.newest(table) if table else None
    known = regulars(store().tables, table.id) if table else []
    game = newest and newest.document["game"]
    form = ScoresForm(table=table and table.key, game=game, day=datetime.now(zone()).date())
    twin = None
    if form.validate_on_submit():
        with form.attempt():
            if (document := form.document(zone())) and not (
                twin := _likely_duplicate(document, table)
            ):
                return redirect_to("sheet.game", key=add_game(document, table, known))
    return form.page("scores/form.html", regulars=known, record=None, twin=twin)


def _likely_duplicate(document: dict[str, Any], table: Table | None) -> Record | None:
    """Find a stored game that this one may be, unless the form has said that it is another."""
    if not table or "another" in request.form:
        return None
    record, own_key = Record.start(document), key_once()  # a form can be sent twice
    others = [own for own in store().tables.around(table, record.played_at) if own.key != own_key]
    return next(twins_of(record, others, zone()), None)


@routes.route("/g/<key>/scores", methods=["GET", "POST"])
def correct(record: Record) -> Page:
    """Show the form for a stored game, and replace that game with what is sent."""
    if not isinstance(way_of(record), FinalScores):
        return redirect_to("sheet.game", key=record.key)
    old = record.document
    day = record.local_time(zone()).date()
    form = ScoresForm(game=old["game"], day=day, names=old["players"], scores=old["totals"])
    known = known_players(record)
    if form.validate_on_submit():
        with form.attempt():
            if document := form.document(zone(), record):
                looks = looks_at_table(document["players"], known)
                is_same = document["players"] == old["players"]
                document["looks"] = old.get("looks") if is_same else [own.text for own in looks]
                new = Record.start(document).document
                return change(
                    record.key,
                    lambda editor: way_of(editor.record).replace_with(new, "scores"),
                    lambda _: url_for("sheet.game", key=record.key),
                )
    return form.page("scores/form.html", regulars=known, record=record, twin=None)
