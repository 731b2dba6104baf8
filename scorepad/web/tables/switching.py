"""The tables that this phone knows: switching between them, and starting another."""

from flask import Blueprint

from scorepad.errors import Refusal
from scorepad.play.record import Record
from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import Page, client_address, redirect_to, store
from scorepad.web.game.changing import key_once
from scorepad.web.starting.name_forms import NameForm
from scoring.players import read_name
from scoring.text import say

routes = Blueprint("tables", __name__)


@routes.route("/tables", methods=["GET", "POST"])
def known() -> Page:
    """List the tables that this phone knows, or start another."""
    form = NameForm()
    if form.validate_on_submit():
        with form.attempt():
            return redirect_to("home.table", key=start_table(form).key)
    tables = cookies.tables()
    return form.page("table/known.html", tables=tables, newest_games=newest_games(tables))


def newest_games(tables: list[Table]) -> dict[int, Record | None]:
    """Return each table's newest game by the table's id. A list of tables shows its players."""
    return {table.id: store().tables.newest(table) for table in tables}


def start_table(form: NameForm) -> Table:
    """Start the table that the form names, and make it the one in use."""
    name, key = read_name(form.name.data or "", say("The table's name")), key_once()
    if not name:
        raise Refusal(say("Give the table a name, to tell it from your others."))
    if any(t.key != key and t.name.casefold() == name.casefold() for t in cookies.tables()):
        raise Refusal(say("You have a table of that name already. Open it, or pick another name."))
    store().tables.start(key, name, client_address())
    cookies.use_table(key)
    return store().tables.get(key)
