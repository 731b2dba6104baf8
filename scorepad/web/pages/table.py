"""Looking after a table: its name and links, its exports, deleted games, erasing it."""

import re
from datetime import datetime

from flask import Blueprint, flash, make_response, render_template, request, url_for
from werkzeug import Response

from scorepad.errors import Refusal
from scorepad.play.record import KEY
from scorepad.transfer import exports
from scorepad.web.context import Page, download, go, shareable, store
from scorepad.web.forms.names import NameForm
from scorepad.web.forms.tables import EraseForm
from scorepad.web.language import in_spoken
from scorepad.web.pages.home import LAST_PAGE, PAGE
from scorepad.web.security import HEADERS
from scorepad.web.zone import zone
from scoring.players import read_name
from scoring.text import say

routes = Blueprint("table", __name__, url_prefix="/t/<key>")
_TABLE_LINK = re.compile(rf"(https?://[\w.:\[\]-]{{1,200}})/t/({KEY.pattern})", re.ASCII)


@routes.route("/settings", methods=["GET", "POST"])
def settings(key: str) -> Page:
    table = store().tables.get(key)
    form = NameForm(name=table.name)
    if form.is_ready():
        with form.attempt():
            store().tables.update(
                table, name=read_name(form.name.data or "", say("The table's name"))
            )
            return go("home.table", key=key)
    link, is_reachable = shareable(url_for("home.table", key=key))
    return form.page(
        "table/settings.html",
        table=table,
        link=link,
        is_reachable=is_reachable,
        deleted=store().tables.count(table, deleted=True),
        batches=store().batches.latest(table),
    )


@routes.get("/deleted")
def deleted(key: str) -> str:
    table = store().tables.get(key)
    page = min(max(request.args.get("page", 1, int), 1), LAST_PAGE)
    games = store().tables.listing(table, PAGE + 1, (page - 1) * PAGE, deleted=True)
    return render_template(
        "table/deleted.html", table=table, games=games[:PAGE], page=page, has_more=len(games) > PAGE
    )


@routes.get("/export.<any(json, csv):kind>")
def export(key: str, kind: str) -> Response:
    table = store().tables.get(key)
    records = store().tables.all_games(table)
    is_csv = kind == "csv"
    pieces = (
        exports.scores_for_excel(records, zone())
        if is_csv
        else exports.table_json(table.name, records)
    )
    response = download(b"".join(pieces), f"sushi-score-{datetime.now(zone()).date()}.{kind}")
    if is_csv:
        response.content_type = "text/csv; charset=utf-16"
    return response


@routes.route("/send", methods=["GET", "POST"])
def send(key: str) -> Page:
    """Only the link is kept here. The page's script does the sending."""
    table = store().tables.get(key)
    form = NameForm(name=table.sends_to)
    if form.is_ready():
        with form.attempt():
            if not (link := _TABLE_LINK.search(form.name.data or "")):
                raise Refusal(
                    say("That is not a table's link. Copy it from Table settings on the server.")
                )
            store().tables.update(table, sends_to=link[0])
            return go(".send", key=key)
    link = _TABLE_LINK.fullmatch(table.sends_to)
    url = link and f"{link[1]}/api/v1/tables/{link[2]}/games"
    response = make_response(
        form.page("table/send.html", table=table, host=link and link[1], url=url)
    )
    policy = HEADERS["Content-Security-Policy"]
    response.headers["Content-Security-Policy"] = f"{policy}; connect-src 'self' https: http:"
    return response


@routes.route("/erase", methods=["GET", "POST"])
def erase(key: str) -> Page:
    table = store().tables.get(key)
    form = EraseForm()
    if form.is_ready():
        store().tables.erase(table)
        flash(in_spoken(say("The table and its games are erased.")))
        return go("home.index")
    return form.page(
        "table/erase.html", table=table, deleted=store().tables.count(table, deleted=True)
    )
