"""Looking after a table: its name and link, files in and out, deleted games, erasing it."""

from flask import Blueprint, flash, request, url_for
from werkzeug import Response

from scorepad import jsonfile
from scorepad.errors import Refusal
from scorepad.history import transfer
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, download, go, shareable, store
from scorepad.web.forms.base import PageForm
from scorepad.web.forms.names import EraseForm, NameForm
from scoring.players import read_name

routes = Blueprint("table", __name__)
DELETED_SHOWN = 50


@routes.route("/t/<key>/settings", methods=["GET", "POST"])
def settings(key: str) -> Page:
    table = store().tables.get(key)
    form = NameForm(name=table.name)
    if form.is_ready():
        with form.attempt():
            store().tables.rename(table, read_name(form.name.data or "", "The table's name"))
            return go("home.table", key=key)
    link, is_reachable = shareable(url_for("home.table", key=key))
    deleted = store().tables.listing(table, DELETED_SHOWN, deleted=True)
    return form.page(
        "table/settings.html", table=table, link=link, is_reachable=is_reachable, deleted=deleted
    )


@routes.get("/t/<key>/export.<any(json, csv):kind>")
def export(key: str, kind: str) -> Response:
    table = store().tables.get(key)
    records = store().tables.all_games(table)
    data = (
        transfer.scores_csv(records)
        if kind == "csv"
        else transfer.table_json(table.name, records).encode()
    )
    return download(data, f"sushi-score.{kind}")


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<key>/import", methods=["GET", "POST"])
def upload(key: str | None = None) -> Page:
    table = store().tables.get(key) if key else cookies.current_table()
    form = PageForm()
    if form.is_ready():
        with form.attempt():
            if not (file := request.files.get("file")):
                raise Refusal("Pick a file first.")
            arriving = transfer.read_import(jsonfile.parse(file.read(), jsonfile.MAX_IMPORT))
            table, added = store().tables.take_in(table, *arriving, client_address())
            flash(arriving.report(added))
            return go("home.table", key=table.key)
    return form.page("table/import.html", table=table)


@routes.route("/t/<key>/erase", methods=["GET", "POST"])
def erase(key: str) -> Page:
    table = store().tables.get(key)
    form = EraseForm()
    if form.is_ready():
        store().tables.erase(table)
        flash("The table and its games are erased.")
        return go("home.index")
    return form.page("table/erase.html", table=table)
