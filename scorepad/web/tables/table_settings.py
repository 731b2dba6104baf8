"""Looking after a table: its name and links, its exports, deleted games, erasing it."""

import re
from datetime import datetime

from flask import Blueprint, flash, make_response, render_template, url_for
from werkzeug import Response

from scorepad.errors import Refusal
from scorepad.play.record import KEY
from scorepad.store.tables import Table
from scorepad.transfer import exports
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.language import localized
from scorepad.web.security import HEADERS
from scorepad.web.starting.home import listing
from scorepad.web.starting.name_forms import NameForm
from scorepad.web.tables.forms import EraseForm
from scorepad.web.tables.links import shareable
from scorepad.web.transfer import large
from scorepad.web.transfer.downloads import download
from scorepad.web.translation.zone import zone
from scoring.players import read_name
from scoring.text import say

routes = Blueprint("table", __name__, url_prefix="/t/<key>")
_TABLE_LINK = re.compile(rf"(https?://[\w.:\[\]-]{{1,200}})/t/({KEY.pattern})", re.ASCII)


@routes.route("/settings", methods=["GET", "POST"])
def settings(table: Table) -> Page:
    form = NameForm(name=table.name)
    if form.validate_on_submit():
        with form.attempt():
            store().tables.update(
                table, name=read_name(form.name.data or "", say("The table's name"))
            )
            return redirect_to("home.table", key=table.key)
    link, is_reachable = shareable(url_for("home.table", key=table.key))
    return form.page(
        "table/settings.html",
        table=table,
        link=link,
        is_reachable=is_reachable,
        deleted=store().tables.count(table, deleted=True),
        batches=store().batches.latest(table),
    )


@routes.get("/deleted")
def deleted(table: Table) -> str:
    return render_template("table/deleted.html", table=table, listing=listing(table, deleted=True))


@routes.get("/export.<any(json, xlsx):kind>")
def export(table: Table, kind: str) -> Response:
    large.lock_for_tables(table)
    tables, name = store().tables, file_name(table.name, kind)
    if kind == "json":
        return download(exports.table_json(table.name, tables.all_rows(table)), name)
    from scorepad.transfer import workbook_export

    rows = exports.score_rows(tables.all_games(table), zone())
    return download(workbook_export.write(rows), name)


def file_name(about: str, kind: str) -> str:
    """Return the name of a download, such as "sushi-score-Family-2026-03-14.json"."""
    words = ["sushi-score", *re.findall(r"\w+", about), str(datetime.now(zone()).date())]
    return f"{'-'.join(words)}.{kind}"


@routes.route("/send", methods=["GET", "POST"])
def send(table: Table) -> Page:
    """Show the page that sends a table's games to a server, or save that server's link.

    The page's script does the sending.
    """
    form = NameForm(name=table.sends_to)
    if form.validate_on_submit():
        with form.attempt():
            if not (link := _TABLE_LINK.search(form.name.data or "")):
                raise Refusal(
                    say("That is not a table's link. Copy it from Table settings on the server.")
                )
            store().tables.update(table, sends_to=link[0])
            return redirect_to(".send", key=table.key)
    link = _TABLE_LINK.fullmatch(table.sends_to)
    url = link and f"{link[1]}/api/v1/tables/{link[2]}/previews"
    response = make_response(
        form.page("table/send.html", table=table, host=link and link[1], url=url)
    )
    policy = HEADERS["Content-Security-Policy"]
    response.headers["Content-Security-Policy"] = f"{policy}; connect-src 'self' https: http:"
    return response


@routes.route("/erase", methods=["GET", "POST"])
def erase(table: Table) -> Page:
    form = EraseForm()
    if form.validate_on_submit():
        store().tables.erase(table)
        flash(localized(say("The table and its games are erased.")))
        return redirect_to("home.index")
    return form.page(
        "table/erase.html", table=table, deleted=store().tables.count(table, deleted=True)
    )
