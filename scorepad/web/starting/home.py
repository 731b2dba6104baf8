"""The home page: start a game, or find one of the table's."""

from typing import Any

from flask import Blueprint, render_template, request, session

from scorepad.history.rivalry import rivalry
from scorepad.store.tables import Table
from scorepad.web import cookies
from scorepad.web.context import figures, store
from scorepad.web.starting import again
from scorepad.web.tables.switching import newest_games
from scorepad.web.translation.zone import zone

routes = Blueprint("home", __name__)
AT_HOME, PAGE = 5, 20  # games on the home page itself, and on each page of older ones
LAST_PAGE = 100_000


@routes.get("/")
@routes.get("/t/<key>", endpoint="table")
def index(table: Table | None = None) -> str:
    """Show Home for the table in the address, or else for the one that the phone last used."""
    table = table or cookies.current_table()
    if table:
        cookies.use_table(table.key)
    session.permanent = True  # renews it, so that it never runs out in the middle of an evening
    joined = cookies.joined_game()
    newest = table and store().tables.newest(table)
    last = table and figures().last_finished(table)
    others = [other for other in cookies.tables() if other != table]
    return render_template(
        "home.html",
        table=table,
        listing=table and listing(table, AT_HOME),
        newest=newest,
        is_being_played=newest and again.is_being_played(newest),
        rivalry=last and rivalry(figures(), last, zone()),
        joined=joined if joined and not (table and joined.table_id == table.id) else None,
        others=others,
        newest_games=newest_games(others),
        games_without_backup=cookies.games_without_backup(),
    )


def listing(table: Table, first: int = PAGE, deleted: bool = False) -> dict[str, Any]:
    """Return the page of a table's games that the request asks for.

    Page 1 holds `first` games, and each later one holds `PAGE`.
    """
    page = min(max(request.args.get("page", 1, int), 1), LAST_PAGE)
    count, skip = (first, 0) if page == 1 else (PAGE, first + (page - 2) * PAGE)
    games = store().tables.listing(table, count + 1, skip, deleted)
    return {"games": games[:count], "page": page, "has_more": len(games) > count}
