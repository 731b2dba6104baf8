"""Importing a file: which table, what it would do, what it did, and Undo, which a merge shares."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from flask import Blueprint, render_template, request
from werkzeug import Response

from scorepad import jsonfile
from scorepad.errors import Conflict, Refusal
from scorepad.history.figures import Scope
from scorepad.play.record import Record
from scorepad.store.rows import to_record
from scorepad.store.tables import Table
from scorepad.transfer.documents import Counts, File, differences
from scorepad.transfer.imports import Arrival, Choices, Plan, prepare, take_in
from scorepad.transfer.plays import Hints, Unclear
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, figures, go, settings, store
from scorepad.web.forms.base import PageForm
from scorepad.web.forms.tables import NEW_TABLE, UploadForm
from scorepad.web.language import spoken
from scorepad.web.pages.backup import restore
from scorepad.web.zone import zone
from scoring.players import is_placeholder, person
from scoring.reading import MAX_NAME
from scoring.text import say

routes = Blueprint("imports", __name__)
SHOWN = 20  # games of each kind
USUAL_ENCODINGS = {"pl": "windows-1250", "ja": "shift_jis"}  # else the first of those below
ENCODINGS = ("windows-1252", "windows-1250", "shift_jis", "macintosh", "windows-1251")


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<key>/import", methods=["GET", "POST"])
def upload(key: str | None = None) -> Page:
    table = store().tables.get(key) if key else cookies.current_table()
    form = UploadForm(table=table.key if table else NEW_TABLE)
    if form.is_ready():
        with form.attempt():
            if not (picked := request.files.get("file")):
                raise Refusal(say("Pick a file first."))
            into = None if form.table.data == NEW_TABLE else store().tables.get(form.table.data)
            content, arrivals = picked.read(), list[Arrival]()
            with suppress(Unclear):  # the preview asks
                file = _read(content)
                if file.tables[1:] or (file.tables and settings().on_phone):
                    return restore(file.tables)
                arrivals = prepare(file.games)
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
    table, content = uploads.held(held)
    try:
        arrivals = prepare((file := _read(content)).games)
    except Unclear as unclear:
        samples = dict(_samples(content)) if unclear.hint == "encoding" else {}
        usual = USUAL_ENCODINGS.get(spoken().code, ENCODINGS[0])
        return form.page(
            "table/unclear.html", table=table, ask=unclear, samples=samples, usual=usual
        )
    name = file.name if table and _is_in_use(table) else _name(file, arrivals)
    if request.method == "POST":
        table, sent = table or uploads.start_table(held), request.form
        choices = Choices(sent.getlist("replace"), sent.get("seen", ""), sent.getlist("leave"))
        try:
            with form.attempt():
                take_in(store(), table, name, arrivals, choices, held, zone())
                uploads.release(held)
                cookies.use_table(table.key)
                return go(".outcome", key=table.key, batch=held)
        except Conflict as conflict:
            form.form_errors.append(str(conflict))
    plan = Plan.of(arrivals, store().batches.games(table) if table else [], zone())
    known, players = _known(table), _players(plan.new)
    return form.page(
        "table/preview.html",
        table=table,
        name=name,
        plan=plan,
        file=file,
        new=[Record.start(arrival.document) for arrival in plan.new[:SHOWN]],
        deleted=list(map(to_record, plan.deleted[:SHOWN])),
        pairs=[_compared(to_record(row), arrival) for row, arrival in plan.different[:SHOWN]],
        matched=[own for who, own in players.items() if who in known],
        added=[own for who, own in players.items() if who not in known],
    )


@routes.get("/t/<key>/done/<batch>")
def outcome(key: str, batch: str) -> str:
    table = store().tables.get(key)
    found = store().batches.get(table, batch)
    left = filter(None, map(store().games.find, found.about.get("stayed", ())))
    can_undo = found in store().batches.latest(table)
    return render_template(
        "table/outcome.html", table=table, batch=found, can_undo=can_undo, left=left
    )


@routes.post("/t/<key>/done/<batch>/<any(undo, redo):way>")
def undo(key: str, batch: str, way: str) -> Response:
    store().batches.undo(store().tables.get(key), batch, is_redo=way == "redo")
    return go(".outcome", key=key, batch=batch)


@routes.app_template_filter()
def import_report(counts: list[int]) -> str:
    return Counts(*counts).report()


def _compared(stored: Record, arrival: Arrival) -> tuple[Record, Record, list[str]]:
    document = arrival.document
    return stored, Record.start(document), differences(stored.document, document, arrival.is_dated)


def _read(content: bytes) -> File:
    from scorepad.transfer import files  # which a phone should not load at every start

    game, dates, encoding = map(request.args.get, ("game", "dates", "encoding"))
    return files.read(content, Hints(game, dates, encoding, zone()), not settings().on_phone)


def _samples(content: bytes) -> Iterator[tuple[str, list[str]]]:
    """The encodings that can read the file, each with the first words that depend on it."""
    from scorepad.transfer import files

    for encoding in ENCODINGS:
        with suppress(Unclear):
            cells = re.split(r'[,;|"\t\r\n]', files.decode(content, encoding)[:100_000])
            yield encoding, [*dict.fromkeys(c[:MAX_NAME] for c in cells if not c.isascii())][:4]


def _players(arrivals: list[Arrival]) -> dict[str, str]:
    names = dict.fromkeys(name for own in arrivals for name in own.document["players"])
    return {person(name): name for name in names if not is_placeholder(name)}


def _known(table: Table | None) -> set[str]:
    if not table:
        return set()
    store().tables.rescore(table)
    return {career.person for career in figures().careers(Scope(table))}


def _is_in_use(table: Table) -> bool:
    return bool(table.name or store().tables.newest(table))


def _name(file: File, arrivals: list[Arrival]) -> str:
    """For a new table, one that tells it from the phone's others."""
    name, others = file.name, list(filter(_is_in_use, cookies.tables()))
    if others and not name:
        name = ", ".join([*_players(arrivals).values()][:4]) or "Sushi"
    names = (f"{name[: MAX_NAME - 6]} ({n})" if n > 1 else name[:MAX_NAME] for n in count(1))
    return next(own for own in names if not own or all(own != other.name for other in others))
