"""The home page: start a game, or find one of the table's."""

from flask import Blueprint, render_template, request, session

from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import store

routes = Blueprint("home", __name__)
PAGE = 20
LAST_PAGE = 100_000


@routes.get("/")
def index() -> str:
    tables = cookies.tables()
    return _home(tables[0] if tables else None, tables)


@routes.get("/t/<key>")
def table(key: str) -> str:
    return _home(store().tables.get(key), cookies.tables())


def _home(table: Table | None, known: list[Table]) -> str:
    page = min(max(request.args.get("page", 1, int), 1), LAST_PAGE)
    games = []
    if table:
        cookies.use_table(table.key)
        games = store().tables.listing(table, PAGE + 1, (page - 1) * PAGE)
    session.permanent = True  # renews it, so that it never runs out in the middle of an evening
    joined = cookies.joined_game()
    return render_template(
        "home.html",
        table=table,
        games=games[:PAGE],
        page=page,
        has_more=len(games) > PAGE,
        joined=joined if joined and not (table and joined.table_id == table.id) else None,
        others=[(other, store().tables.newest(other)) for other in known if other != table],
    )
