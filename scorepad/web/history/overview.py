"""A table's history: who wins, and each player's own page."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

from flask import Blueprint, request

from scorepad.history.figures import Scope
from scorepad.history.standings import standings
from scorepad.history.statistics import Against, Career, against, longest_run, table_dishes
from scorepad.history.trend import trend
from scorepad.play.seats import Seat, seats_of_people
from scorepad.store.tables import Table
from scorepad.web.context import Page, figures, store
from scorepad.web.tables.forms import PERIODS, PeriodForm
from scorepad.web.translation.zone import zone
from scoring.document import GAMES
from scoring.players import person

routes = Blueprint("history", __name__, url_prefix="/t/<key>")
MOST_COMPARED = 6  # more players than this get no grid, which would not fit a phone
BEST_GAMES = 5
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# What each column sorts by, the highest first.
ORDERS: dict[str, Callable[[Career], Any]] = {
    "plays": lambda career: career.plays,
    "wins": lambda career: career.wins,
    "rate": lambda career: career.win_rate.value,
    "average": lambda career: career.average.value,
    "best": lambda career: career.best,
    "round": lambda career: career.best_round,
}


@routes.get("/history")
def history(table: Table) -> Page:
    """Show a table's statistics for one game and period."""
    form, scope, context = _read_query(table)
    careers = figures().careers(scope) if scope.game else []
    is_compared = 1 < len(careers) <= MOST_COMPARED
    is_tonight = form.kind == "tonight"
    lineups = figures().lineups(scope) if is_compared or (is_tonight and careers) else []
    if is_tonight:
        places = {who: own.place for who, own in standings(lineups).items()}
        careers.sort(key=lambda career: (places.get(career.person, 0), career.person))
    grid = {career.person: against(lineups, career.person) for career in careers if is_compared}
    order, is_reversed = request.args.get("sort", "wins"), "reverse" in request.args
    return form.page(
        "history/table.html",
        careers=_sorted(careers, order, is_reversed),
        seats=badges(careers),
        order=order,
        is_reversed=is_reversed,
        grid=grid,
        duel=_duel(careers, grid),
        dishes=table_dishes(careers),
        **context,
    )


@routes.get("/player")
def player(table: Table) -> Page:
    """Show one person's statistics for one game and period."""
    form, scope, context = _read_query(table)
    name = request.args.get("name", "")
    careers = figures().careers(scope) if scope.game else []
    career = next((career for career in careers if career.person == person(name)), None)
    if career is None:
        return form.page("history/nobody.html", name=name, **context)
    scores = figures().scores(scope, career.person)
    return form.page(
        "history/player.html",
        name=career.name,
        career=career,
        seats=badges(careers),
        chart=trend(scores) if len(scores) > 1 else None,
        days=[_day(at) for at, _ in scores[:1] + scores[-1:]],
        run=longest_run(figures().winners(scope, career.person), career.person),
        margin=figures().widest_margin(scope, career.person),
        dishes=table_dishes(careers),
        opponents=against(figures().lineups(scope, career.person), career.person),
        best=figures().best_games(scope, career.person, BEST_GAMES),
        **context,
    )


def badges(careers: list[Career]) -> dict[str, Seat]:
    """Return a seat for each person, whose colour and drawing make their badge.

    A table may have more people than there are colours, so two of them can look alike.
    """
    looks = {career.name: career.look for career in sorted(careers, key=lambda c: c.person)}
    return {person(seat.name): seat for seat in seats_of_people(looks)}


def _duel(
    careers: list[Career], grid: dict[str, dict[str, Against]]
) -> tuple[list[tuple[str, int]], int] | None:
    """Return the head to head at a table of two people, and otherwise None.

    It has each name with how often they came ahead, the higher first, and then their draws.
    """
    if len(careers) != 2:
        return None
    one, other = careers
    if not (met := grid[one.person].get(other.person)):
        return None
    counts = [(one.name, met.ahead), (other.name, met.behind)]
    return sorted(counts, key=lambda own: -own[1]), met.level


def _day(seconds: int) -> date:
    """Return the day of a Unix time in the phone's time zone."""
    moment = _EPOCH + timedelta(seconds=seconds)
    with suppress(OverflowError):  # at the calendar's ends
        moment = moment.astimezone(zone())
    return moment.date()


def _read_query(table: Table) -> tuple[PeriodForm, Scope, dict[str, Any]]:
    """Read the game and period from the query, and return the form, scope and template context."""
    form = PeriodForm()
    form.validate()
    store().tables.rescore(table)
    period = form.period(zone())
    plays = figures().plays(Scope(table, None, period))
    asked = request.args.get("game", "")
    game = asked if asked in GAMES else next(iter(plays), None)
    context = {"table": table, "plays": plays, "game": game, "periods": PERIODS}
    return form, Scope(table, game, period), context


def _sorted(careers: list[Career], order: str, is_reversed: bool) -> list[Career]:
    """Sort people by a column. Those with no figure in it come last in either direction."""
    if order not in ORDERS:
        return sorted(careers, key=lambda career: career.person, reverse=is_reversed)
    figure = ORDERS[order]
    known = [career for career in careers if figure(career) is not None]
    unknown = [career for career in careers if figure(career) is None]
    return sorted(known, key=figure, reverse=not is_reversed) + unknown
