"""Importing a file: which table, what it would do, what it did, and Undo, which a merge shares."""

import sys

from flask import Blueprint, render_template, request
from werkzeug import Response

from scorepad import jsonfile
from scorepad.errors import Conflict, Refusal
from scorepad.play.record import Record
from scorepad.store.rows import to_record
from scorepad.transfer.documents import MAX_GAMES, Counts, differences, read_file
from scorepad.transfer.imports import Arrival, Plan, prepare, take_in
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, go, settings, store
from scorepad.web.forms.base import PageForm
from scorepad.web.forms.tables import NEW_TABLE, UploadForm
from scoring.text import say

routes = Blueprint("imports", __name__)
COMPARED = 10  # of the games that differ


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<key>/import", methods=["GET", "POST"])
def upload(key: str | None = None) -> Page:
    table = store().tables.get(key) if key else cookies.current_table()
    form = UploadForm(table=table.key if table else NEW_TABLE)
    if form.is_ready():
        with form.attempt():
            if not (file := request.files.get("file")):
                raise Refusal(say("Pick a file first."))
            into = None if form.table.data == NEW_TABLE else store().tables.get(form.table.data)
            _, arrivals = _read(content := file.read())
            store().quota.spend_on_import(client_address(), len(arrivals))
            return go(".preview", held=store().uploads.hold(into, content))
    tables = dict.fromkeys([*filter(None, [table]), *cookies.tables()])
    return form.page("table/import.html", table=table, tables=tables, limit=jsonfile.MAX_IMPORT)


@routes.route("/import/<held>", methods=["GET", "POST"])
def preview(held: str) -> Page:
    uploads, form = store().uploads, PageForm()
    if done_at := store().batches.table_of(held):  # after a second tap, or Back
        cookies.use_table(done_at)
        return go(".outcome", key=done_at, batch=held)
    table, content = uploads.held(held, start_table=request.method == "POST")
    name, arrivals = _read(content)
    if table and request.method == "POST":
        replaces = request.form.get("seen", "") if "replace" in request.form else None
        try:
            with form.attempt():
                take_in(store(), table, name, arrivals, replaces, key=held)
                uploads.release(held)
                cookies.use_table(table.key)
                return go(".outcome", key=table.key, batch=held)
        except Conflict as conflict:
            form.form_errors.append(str(conflict))
    plan = Plan.of(arrivals, store().batches.games(table) if table else [])
    pairs = [_compared(to_record(row), arrival) for row, arrival in plan.different[:COMPARED]]
    return form.page("table/preview.html", table=table, name=name, plan=plan, pairs=pairs)


@routes.get("/t/<key>/done/<batch>")
def outcome(key: str, batch: str) -> str:
    table = store().tables.get(key)
    found = store().batches.get(table, batch)
    can_undo = found in store().batches.latest(table)
    return render_template("table/outcome.html", table=table, batch=found, can_undo=can_undo)


@routes.post("/t/<key>/done/<batch>/undo")
def undo(key: str, batch: str) -> Response:
    store().batches.undo(store().tables.get(key), batch)
    return go(".outcome", key=key, batch=batch)


@routes.app_template_filter()
def import_report(counts: list[int]) -> str:
    return Counts(*counts).report()


def _compared(stored: Record, arrival: Arrival) -> tuple[Record, Record, list[str]]:
    document = arrival.document
    return stored, Record.start(document), differences(stored.document, document, arrival.is_dated)


def _read(content: bytes) -> tuple[str, list[Arrival]]:
    """A phone's own backup must come back, however large."""
    limit, most = (None, sys.maxsize) if settings().on_phone else (jsonfile.MAX_IMPORT, MAX_GAMES)
    name, games, _ = read_file(jsonfile.parse(content, limit), most)
    return name, prepare(games)
