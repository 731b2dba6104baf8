"""A table's history, and merging its names."""

import json
from functools import partial

from flask import Blueprint, flash, render_template, request
from wtforms import SelectChoice

from scorepad.history import names
from scorepad.history.statistics import play_of, statistics
from scorepad.history.transfer import GAME_NOUN
from scorepad.memo import Memo
from scorepad.web.context import Page, go, store
from scorepad.web.forms.names import MergeForm
from scoring.document import read
from scoring.players import person, read_name
from scoring.words import counted

routes = Blueprint("history", __name__, url_prefix="/t/<key>")
_play = Memo(lambda text: play_of(read(json.loads(text))), most=5000)


@routes.get("/history")
def history(key: str) -> str:
    table = store().tables.get(key)
    plays = store().tables.plays(table)
    asked = request.args.get("game", "")
    game = asked if asked in plays else next(iter(plays), "")
    figures = statistics(map(_play, store().tables.finished(table, game)))
    return render_template(
        "table/history.html", table=table, plays=plays, game=game, figures=figures
    )


@routes.route("/names", methods=["GET", "POST"])
def merge(key: str) -> Page:
    table = store().tables.get(key)
    form = MergeForm()
    if form.is_ready():
        with form.attempt():
            right = read_name(form.right.data, "The right name")
            changed = store().tables.edit_all(table, partial(names.merge, form.wrong.data, right))
            flash(f"Renamed to {right} in {counted(changed, GAME_NOUN)}.")
            return go(".history", key=key)
    documents = (record.document for record in store().tables.all_games(table))
    people = {person(name): name for document in documents for name in document["players"]}
    form.wrong.choices = [SelectChoice(people[who]) for who in sorted(people)]
    return form.page("table/merge.html", table=table)
