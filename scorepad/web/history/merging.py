"""Merging a misspelt name into the right one, in every game of a table."""

from functools import partial

from flask import Blueprint, request
from wtforms import SelectChoice

from scorepad.history.figures import Scope
from scorepad.history.names import TwoPeople, plan_merge, rename
from scorepad.play.showings import is_somebody
from scorepad.store.regulars import regulars
from scorepad.store.rows import to_record
from scorepad.store.tables import Table
from scorepad.web.context import Page, figures, redirect_to, store
from scorepad.web.game.changing import key_once
from scorepad.web.tables.forms import MergeForm
from scorepad.web.translation.zone import zone
from scoring.players import person, read_name
from scoring.text import say

routes = Blueprint("names", __name__)
RUNNING_GAMES = 100  # whose names are offered too


@routes.route("/t/<key>/names", methods=["GET", "POST"])
def merge_names(table: Table) -> Page:
    """Ask for the two names, preview the merge on a GET, and make it on a POST."""
    form, clash = MergeForm(), None
    if form.submitted_data() and form.validate():
        with form.attempt():
            wrong, right = form.wrong.data, read_name(form.right.data or "", say("The right name"))
            try:
                if request.method == "POST":
                    looks = {
                        person(own.name): own.look for own in regulars(store().tables, table.id)
                    }
                    work = partial(plan_merge, wrong, right, looks.get(person(right)), zone())
                    batch = store().batches.run([table], key_once(), work)
                    return redirect_to("imports.outcome", key=table.key, batch=batch.key)
                rows = store().batches.games(table)
                count = sum(bool(rename(wrong, right, to_record(row))) for row in rows)
                about = plan_merge(wrong, right, None, zone(), [rows]).about(count)
                return form.page("table/merge_preview.html", table=table, **about)
            except TwoPeople as refusal:
                clash = refusal.record
                raise
    form.wrong.choices = [SelectChoice("", say("Pick a name")), *map(SelectChoice, _names(table))]
    return form.page("table/merge.html", table=table, clash=clash)


def _names(table: Table) -> list[str]:
    """List the names in a table's finished games, and in the latest that are still being played."""
    store().tables.rescore(table)
    names = {career.person: career.name for career in figures().careers(Scope(table))}
    for record in store().tables.listing(table, RUNNING_GAMES):
        for seat, name in enumerate(record.game.players, 1):
            if is_somebody(record.game, seat):
                names.setdefault(person(name), name)
    return [names[who] for who in sorted(names)]
