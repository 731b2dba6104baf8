"""A phone that holds the only copy: one backup of all its tables, restoring that, and the app."""

from flask import Blueprint, abort, flash, render_template, request
from werkzeug import Response

from scorepad.jsonfile import compact
from scorepad.play.record import new_key
from scorepad.store.tables import Table
from scorepad.transfer import exports
from scorepad.transfer.documents import Counts, read_file
from scorepad.transfer.imports import ALL, Arrival, Choices, prepare, take_in
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, download, go, settings, store
from scorepad.web.language import in_spoken
from scorepad.web.pages.table import file_name

routes = Blueprint("backup", __name__)


@routes.get("/backup.json")
def save() -> Response:
    files = [exports.table_json(t.name, store().tables.all_rows(t)) for t in cookies.tables()]
    return download(exports.backup_json(files), file_name("backup", "json"))


@routes.post("/backup.json")
def saved() -> tuple[str, int]:
    """Only the page knows whether the file was taken, or its share sheet was closed."""
    if not settings().on_phone:
        abort(404)
    store().note_backup(cookies.tables())
    return "", 204


@routes.app_template_global()
def games_without_backup() -> int:
    return store().count_without_backup(cookies.tables())


@routes.get("/get")
def get_app() -> str:
    return render_template("pocket/get.html", link=request.url_root)


def restore(parts: tuple[object, ...]) -> Page:
    """Add what the phone lacks, each table to its own. What is here stays as it is."""
    files = [read_file(part) for part in parts]
    read = [prepare(file.games) for file in files]  # so that one bad game changes nothing
    stored = {table: store().batches.games(table) for table in cookies.tables()}
    here = {table: {row.uid for row in rows} for table, rows in stored.items()}
    stays_saved = settings().on_phone and not games_without_backup()
    counts, tables, differing = [], [], {}
    for part, file, arrivals in zip(parts, files, read, strict=True):
        tables.append(table := _table_for(file.name, arrivals, here))
        here.pop(table, None)
        moved = {r.uid for t, rows in stored.items() if t != table for r in rows if not r.deleted}
        moved -= {row.uid for row in stored.get(table, ())}
        own = [arrival for arrival in arrivals if arrival.game.row["uid"] not in moved]
        batch = take_in(store(), table, file.name, own, Choices(leave=[ALL]))
        done = Counts(*batch.about["counts"])
        counts.append(done._replace(same=done.same + len(arrivals) - len(own)))
        if done.added + done.same < len(own):  # some differ, or were deleted here
            differing[table] = store().uploads.hold(table, compact(part).encode())
    cookies.use_table(*(table.key for table in tables))
    if stays_saved:
        store().note_backup([*here, *tables])
    report = Counts(*map(sum, zip(*counts, strict=True))).report()
    if differing:
        return render_template("pocket/restored.html", report=report, differing=differing)
    flash(in_spoken(report))
    return go("home.index")


def _table_for(name: str, arrivals: list[Arrival], here: dict[Table, set[str]]) -> Table:
    """The one with that name, or else with most of those games, or else a new one."""
    uids = {arrival.game.row["uid"] for arrival in arrivals}
    named = [t for t in here if t.name == name and (name or not (uids and here[t]))]
    if fits := named + [table for table in here if here[table] & uids]:
        return max(fits, key=lambda table: (table.name == name, len(here[table] & uids)))
    store().tables.start(key := new_key(), name, client_address())
    return store().tables.get(key)
