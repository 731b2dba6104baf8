"""The home page: start a game, or find one of the table's."""

from typing import Any

from flask import Blueprint, render_template, request, session

from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import store

routes = Blueprint("home", __name__)
PAGE = 20
LAST_PAGE = 100_000


@routes.get("/")
@routes.get("/t/<key>", endpoint="table")
def index(key: str | None = None) -> str:
    table = store().tables.get(key) if key else cookies.current_table()
    if table:
        cookies.use_table(table.key)
    session.permanent = True  # renews it, so that it never runs out in the middle of an evening
    joined = cookies.joined_game()
    return render_template(
        "home.html",
        table=table,
        listing=table and listing(table),
        joined=joined if joined and not (table and joined.table_id == table.id) else None,
        others=[other for other in cookies.tables() if other != table],
    )


def listing(table: Table, deleted: bool = False) -> dict[str, Any]:
    """Give the page of a table's games that the request asks for."""
    page = min(max(request.args.get("page", 1, int), 1), LAST_PAGE)
    games = store().tables.listing(table, PAGE + 1, (page - 1) * PAGE, deleted)
    return {"games": games[:PAGE], "page": page, "has_more": len(games) > PAGE}
