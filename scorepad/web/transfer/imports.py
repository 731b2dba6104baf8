"""Serves the pages for picking a file, for how it is read, and for the outcome with its Undo.

A merge shares the last. The step between reading and the outcome is in `preview.py`.
"""

from contextlib import suppress

from flask import Blueprint, flash, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from scorepad import jsonfile
from scorepad.errors import NotFound, Refusal
from scorepad.play.record import new_key
from scorepad.store.tables import Table
from scorepad.store.uploads import GONE
from scorepad.transfer.aliases import without_clashes
from scorepad.transfer.documents import Counts
from scorepad.transfer.plays import Unclear
from scorepad.transfer.previews import Contents, Packed
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, redirect_to, settings, store
from scorepad.web.language import localized
from scorepad.web.tables.forms import NEW_TABLE, UploadForm
from scorepad.web.tables.switching import newest_games
from scorepad.web.transfer import holding, large
from scorepad.web.transfer.holding import State
from scorepad.web.transfer.preview import Preview, outcome_of
from scoring.text import say

routes = Blueprint("imports", __name__)


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<key>/import", methods=["GET", "POST"])
def upload(table: Table | None = None) -> Page:
    """Show the form for picking a file, or take the file that it posts."""
    table = table or cookies.current_table()
    form = UploadForm(table=table.key if table else NEW_TABLE)
    if form.validate_on_submit():
        with form.attempt():
            if not (file := request.files.get("file")):
                raise Refusal(say("Pick a file first."))
            if form.table.data == NEW_TABLE:
                return _take_file(file.read(), None, [])
            into = store().tables.get(form.table.data)
            return _take_file(file.read(), into, holding.tables_with(into))
    return _upload_page(form, table)


def _upload_page(form: UploadForm, table: Table | None) -> Page:
    limit = None if settings().on_phone else jsonfile.MAX_IMPORT
    tables = holding.tables_with(table)
    return form.page(
        "table/import.html",
        table=table,
        tables=tables,
        newest_games=newest_games(tables),
        limit=limit,
    )


def _take_file(content: bytes, table: Table | None, known: list[Table]) -> Response:
    """Hold a file, and go to its first question. `known` are the tables that a backup may go to."""
    from scorepad.transfer import files  # which a phone should not load at every start

    large.lock_for_file(content)
    if files.is_sheet(content):
        store().quota.spend_on_import(client_address(), 1)
        return redirect_to(".reading", held=holding.hold(table, State(reading={}), content))
    packed = _read(content, MultiDict())
    if packed.is_backup and "table" not in request.form:  # Restore asks for no table
        table = None
    state = State(tables=holding.tables_for(packed, table, known))
    is_restore = packed.is_backup and "backup" in request.args
    if is_restore and not any(map(_has_had_games, cookies.tables())):
        batch = Preview(Contents.unpack(packed.data), state, known).run(new_key())
        flash(localized(import_report(batch.about["counts"])))
        return redirect_to("home.index")
    return redirect_to("preview.show", held=holding.hold(table, state, games=packed.data))


def _has_had_games(table: Table) -> bool:
    return any(store().tables.count(table, deleted) for deleted in (False, True))


@routes.route("/import/<held>/reading", methods=["GET", "POST"])
def reading(held: str) -> Page:
    """Show how a file is read, and score it once the person agrees."""
    from scorepad.web.transfer import columns

    upload = store().uploads.get(held, cookies.phone_id())
    if done := outcome_of(held):
        return done
    if (state := State(**upload.state)).reading is None:
        raise NotFound(GONE)
    if state.is_large:
        large.lock()
    content = store().uploads.content(held)
    values = MultiDict([(name, own) for name, sent in state.reading.items() for own in sent])
    form = UploadForm(table=upload.table.key if upload.table else NEW_TABLE)
    with form.attempt():
        if request.method == "POST":
            earlier, values = columns.hints_of(values), request.form.copy()
            values.pop("csrf_token", None)
            if state.tables and columns.hints_of(values) == earlier:
                return redirect_to("preview.show", held=held)  # with all that was chosen there
            with suppress(Unclear):  # the page asks
                packed = _read(content, values)
                ids = holding.tables_for(packed, upload.table, [])
                names = state.names and without_clashes(
                    state.names, Contents.unpack(packed.data).parts[0].scored_games
                )
                state = State(
                    is_large=state.is_large, reading=values.to_dict(False), tables=ids, names=names
                )
                holding.save(upload, state, packed.data)
                return redirect_to("preview.show", held=held)
        return columns.page(content, upload.table, url_for(".reading", held=held), values)
    return _upload_page(form, upload.table)  # no answer can mend this file


def _read(content: bytes, values: "MultiDict[str, str]") -> Packed:
    """Read and score a file with the answers in `values`, or raise `Unclear`."""
    from scorepad.transfer import files
    from scorepad.web.transfer import columns

    return holding.pack(files.read(content, columns.hints_of(values), not settings().on_phone))


@routes.get("/t/<key>/done/<batch>")
def outcome(table: Table, batch: str) -> str:
    """Show what an import or a merge did, with its Undo or Redo."""
    found, find = store().batches.get(table, batch), store().games.find
    is_own = _has_other_tables_of(batch)
    pairs = (list(map(find, pair)) for pair in found.about.get("equal", ()))
    return render_template(
        "table/outcome.html",
        table=table,
        is_in_use=table == cookies.current_table(),
        batch=found,
        can_undo=is_own and found in store().batches.latest(table),
        left=filter(None, map(find, found.about.get("stayed", ()) if is_own else ())),
        equal=[pair for pair in pairs if all(pair)],
    )


@routes.post("/t/<key>/done/<batch>/<any(undo, redo):way>")
def undo(table: Table, batch: str, way: str) -> Response:
    """Undo or redo an import or a merge."""
    if not _has_other_tables_of(batch):
        raise Refusal(say("That import also went to tables that this phone does not have."))
    store().batches.undo(table, batch, is_redo=way == "redo")
    # An Undo that empties this table leads back to one that has games, and Redo leads here again.
    in_use = next(filter(store().tables.newest, holding.tables_with(table)), table)
    if in_use in cookies.tables():
        cookies.use_table(in_use.key)
    return redirect_to(".outcome", key=table.key, batch=batch)


def _has_other_tables_of(batch: str) -> bool:
    """Say whether this phone has a backup's other tables, which one table's link does not open."""
    return {*store().batches.tables_of(batch)[1:]} <= {*cookies.tables()}


@routes.app_template_filter()
def import_report(counts: list[int]) -> str:
    return Counts(*counts).report()
