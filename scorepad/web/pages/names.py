"""Merging a misspelt name into the right one, in every game of a table."""

from functools import partial
from itertools import chain
from typing import Any

from flask import Blueprint, request
from wtforms import SelectChoice

from scorepad.errors import Refusal
from scorepad.history.names import TwoPeople, merge
from scorepad.history.showings import is_somebody
from scorepad.store.batches import EDITS, Step, edit_each
from scorepad.store.figures import Scope
from scorepad.store.tables import Table, sliced
from scorepad.web.changing import key_once
from scorepad.web.context import Page, go, store
from scorepad.web.forms.tables import MergeForm
from scoring.players import person, read_name
from scoring.text import say

routes = Blueprint("names", __name__)
RUNNING_GAMES = 100  # whose names are offered too


@routes.route("/t/<key>/names", methods=["GET", "POST"])
def merge_names(key: str) -> Page:
    table, form, clash = store().tables.get(key), MergeForm(), None
    if form.typed() and form.validate():
        with form.attempt():
            wrong, right = form.wrong.data, read_name(form.right.data or "", say("The right name"))
            try:
                if request.method == "POST":
                    batch = store().batches.run(
                        table, key_once(), partial(_plan, table, wrong, right)
                    )
                    return go("imports.outcome", key=key, batch=batch.key)
                about, _ = _plan(table, wrong, right)
                return form.page("table/merge_preview.html", table=table, **about)
            except TwoPeople as refusal:
                clash = refusal.record
                raise
    form.wrong.choices = [SelectChoice("", say("Pick a name")), *map(SelectChoice, _names(table))]
    return form.page("table/merge.html", table=table, clash=clash)


def _plan(table: Table, wrong: str, right: str) -> tuple[dict[str, Any], list[Step]]:
    operation, tables = partial(merge, wrong, right), store().tables
    records = chain(tables.all_games(table), tables.all_games(table, deleted=True))
    if not (keys := [record.key for record in records if operation(record)]):
        is_spelt_so = person(wrong) == person(right)
        raise Refusal(
            say("%(name)s is spelt so everywhere.", name=right)
            if is_spelt_so
            else say("No game here has a %(name)s any more.", name=wrong)
        )
    about = {"kind": "merge", "wrong": wrong, "right": right, "games": len(keys)}
    return about, [edit_each(some, operation) for some in sliced(keys, EDITS)]


def _names(table: Table) -> list[str]:
    store().figures.catch_up(table)
    names = {career.person: career.name for career in store().figures.careers(Scope(table))}
    for record in store().tables.listing(table, RUNNING_GAMES):
        for seat, name in enumerate(record.game.players, 1):
            if is_somebody(record.game, seat):
                names.setdefault(person(name), name)
    return [names[who] for who in sorted(names)]
