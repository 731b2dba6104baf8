"""Serves the backup of all a phone's tables, and the page for getting the app."""

import zlib

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from scorepad.errors import Conflict
from scorepad.store.batches import Rows
from scorepad.transfer import exports
from scorepad.web import cookies
from scorepad.web.context import settings, store
from scorepad.web.tables.table_settings import file_name
from scorepad.web.transfer import large
from scorepad.web.transfer.downloads import download
from scoring.text import say

routes = Blueprint("backup", __name__)
CHECKSUM = "Backup-Checksum"  # a header, by which the page says which backup was saved


@routes.get("/backup.json")
def save() -> Response:
    """Send one file with all the tables of this phone."""
    large.lock_for_tables(*(tables := cookies.tables()))
    stored = list(map(store().tables.all_rows, tables))
    files = [exports.table_json(t.name, rows) for t, rows in zip(tables, stored, strict=True)]
    response = download(exports.backup_json(files), file_name("backup", "json"))
    response.headers[CHECKSUM] = _checksum(stored)
    return response


@routes.post("/backup.json")
def saved() -> tuple[str, int]:
    """Note that the backup with this checksum was saved.

    Only the page knows whether the file was taken, or its share sheet was closed.
    """
    if not settings().on_phone:
        abort(404)
    stored = list(map(store().tables.all_rows, cookies.tables()))
    if request.headers.get(CHECKSUM) != _checksum(stored):
        raise Conflict(say("A game has changed since that backup was made."))
    store().note_backup(row.document for rows in stored for row in rows)
    return "", 204


def _checksum(stored: list[Rows]) -> str:
    return str(zlib.crc32("".join(row.document for rows in stored for row in rows).encode()))


@routes.get("/get")
def get_app() -> str:
    return render_template("pocket/get.html", link=request.url_root)
