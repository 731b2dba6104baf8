"""Who is ahead in a company: the people with names who played a game together."""

from collections import Counter
from datetime import UTC, datetime, tzinfo
from itertools import takewhile
from typing import NamedTuple

from scorepad.history import periods
from scorepad.history.figures import Figures
from scorepad.history.statistics import sole_winner
from scorepad.play.record import Record
from scorepad.play.showings import is_somebody
from scoring.players import person


class Rivalry(NamedTuple):
    """The wins and draws among one set of people."""

    wins: list[tuple[str, int]]  # by name, the most first
    draws: int
    is_this_year: bool = False
    run: tuple[str, int] | None = None  # who won the last two or more games, and how many


def rivalry(figures: Figures, record: Record, zone: tzinfo) -> Rivalry | None:
    """Count the games, of every kind, that exactly this game's company has played at its table.

    It counts this year's, or all of them until the company has played this year.
    """
    game = record.game
    names = {person(n): n for seat, n in enumerate(game.players, 1) if is_somebody(game, seat)}
    if len(names) < 2:
        return None
    company = record.table_id, sorted(names)
    this_year = figures.company_lineups(*company, periods.this_year(datetime.now(UTC), zone))
    if not (lineups := this_year or figures.company_lineups(*company, periods.ALL_TIME)):
        return None
    won = Counter[str | None]()
    for lineup, times in lineups:
        won[sole_winner(lineup)] += times
    winners = map(sole_winner, figures.latest_lineups(*company))
    run = None
    if last := next(winners, None):
        length = 1 + sum(1 for _ in takewhile(lambda who: who == last, winners))
        run = (names[last], length) if length > 1 else None
    wins = [(names[who], won[who]) for who in sorted(names, key=lambda who: (-won[who], who))]
    return Rivalry(wins, won[None], bool(this_year), run)
