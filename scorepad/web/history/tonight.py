"""Tonight: a live leaderboard across all of a table's games, behind a link that can only read."""

import zlib
from datetime import UTC, datetime

from flask import Blueprint, Response, render_template, url_for

from scorepad.history import periods
from scorepad.history.figures import Scope
from scorepad.history.standings import standings
from scorepad.play.ways import way_of
from scorepad.store.notifier import table_topic
from scorepad.store.tables import Table
from scorepad.web import assets
from scorepad.web.context import figures, store
from scorepad.web.game import live
from scorepad.web.history.overview import badges
from scorepad.web.tables.links import shareable

routes = Blueprint("tonight", __name__)
PLAYING, FINISHED = 12, 4  # games shown beside the leaderboard


@routes.get("/tonight/<watch_key>")
def board(watch_key: str) -> Response:
    """Show tonight's leaderboard, or answer 304 if the phone has it as it stands."""
    table = store().tables.watched(watch_key)
    scope = Scope(table, None, periods.tonight(datetime.now(UTC)))
    stamp = f"{figures().stamp(scope)}-{zlib.crc32(table.name.encode())}"
    latest = live.State(table_topic(table.id), stamp, f"-{assets.stamp()}")
    if known := live.not_modified(latest):
        return known
    store().tables.rescore(table)
    careers, first = figures().careers(scope), figures().first_finished(scope)
    seats, ranked = badges(careers), standings(figures().lineups(scope))
    page = render_template(
        "history/tonight.html",
        name=table.name,
        watch_key=watch_key,
        stamp=stamp,
        ranked=[(seats[who], standing) for who, standing in ranked.items() if who in seats],
        day=first and first.local_time(UTC).date(),
        played=sum(figures().plays(scope).values()),
        playing=[way_of(record) for record in figures().latest_games(scope, True, PLAYING)],
        finished=figures().latest_games(scope, False, FINISHED),
    )
    return live.with_etag(page, latest)


@routes.get("/t/<key>/tonight")
def share(table: Table) -> str:
    """Show the leaderboard's read-only link."""
    link, is_reachable = shareable(url_for(".board", watch_key=table.watch_key))
    return render_template("history/watch.html", table=table, link=link, is_reachable=is_reachable)
