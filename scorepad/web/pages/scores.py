"""Adding or correcting a game of which only the final scores are known."""

from datetime import datetime

from flask import Blueprint, url_for

from scorepad.play.looks import looks_at_table
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.regulars import regulars
from scorepad.web.changing import change
from scorepad.web.context import Page, go, store
from scorepad.web.forms.scores import ScoresForm
from scorepad.web.pages.players import known_players
from scorepad.web.pages.start import add_game, named_table
from scorepad.web.zone import zone

routes = Blueprint("scores", __name__)


@routes.route("/scores", methods=["GET", "POST"])
def new() -> Page:
    table = named_table()
    newest = store().tables.newest(table) if table else None
    known = regulars(store().tables, table.id) if table else []
    game = newest and newest.document["game"]
    form = ScoresForm(table=table and table.key, game=game, day=datetime.now(zone()).date())
    if form.is_ready():
        with form.attempt():
            if document := form.document(zone()):
                return go("sheet.game", key=add_game(document, table, known))
    return form.page("scores/form.html", regulars=known, record=None)


@routes.route("/g/<key>/scores", methods=["GET", "POST"])
def correct(key: str) -> Page:
    record = store().games.get(key)
    if "totals" not in (old := record.document):
        return go("sheet.game", key=key)
    day = record.local_time(zone()).date()
    form = ScoresForm(game=old["game"], day=day, names=old["players"], scores=old["totals"])
    known = known_players(record)
    if form.is_ready():
        with form.attempt():
            if document := form.document(zone(), record):
                looks = looks_at_table(document["players"], known)
                is_same = document["players"] == old["players"]
                document["looks"] = old.get("looks") if is_same else [own.text for own in looks]
                new = Record.start(document).document
                return change(
                    key,
                    lambda editor: way_of(editor.record).replace_with(new, "scores"),
                    lambda _: url_for("sheet.game", key=key),
                )
    return form.page("scores/form.html", regulars=known, record=record)
