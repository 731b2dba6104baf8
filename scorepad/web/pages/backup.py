"""A phone that holds the only copy: one backup of all its tables, restoring that, and the app."""

from flask import Blueprint, abort, flash, render_template, request
from werkzeug import Response

from scorepad.jsonfile import compact
from scorepad.play.record import new_key
from scorepad.transfer import exports
from scorepad.transfer.documents import Counts, read_file
from scorepad.transfer.imports import ALL, Choices, prepare, take_in
from scorepad.web import cookies
from scorepad.web.context import client_address, download, go, settings, store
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


def restore(parts: tuple[object, ...]) -> Response:
    """Add what the phone lacks, each table to its own. What is here stays as it is."""
    files = [read_file(part) for part in parts]
    read = [prepare(file.games) for file in files]  # so that one bad game changes nothing
    here = {t: {row.uid for row in store().batches.games(t)} for t in cookies.tables()}
    anywhere, counts, keys, differing = set[str]().union(*here.values()), [], [], None
    for part, file, arrivals in zip(parts, files, read, strict=True):
        uids = {arrival.game.row["uid"] for arrival in arrivals}
        fits = [
            t for t in here if here[t] & uids or (t.name == file.name and not (uids and here[t]))
        ]
        if not (
            table := max(
                fits, key=lambda t: (t.name == file.name, len(here[t] & uids)), default=None
            )
        ):
            store().tables.start(key := new_key(), file.name, client_address())
            table = store().tables.get(key)
        moved = anywhere - here.pop(table, set())
        own = [arrival for arrival in arrivals if arrival.game.row["uid"] not in moved]
        done = take_in(store(), table, file.name, own, Choices(leave=[ALL]))
        counts.append(Counts(*done.about["counts"]))
        keys.append(table.key)
        if counts[-1].different:
            differing = differing or store().uploads.hold(table, compact(part).encode())
    cookies.use_table(*keys)
    flash(in_spoken(Counts(*map(sum, zip(*counts, strict=True))).report()))
    return go("imports.preview", held=differing, sent=1) if differing else go("home.index")
