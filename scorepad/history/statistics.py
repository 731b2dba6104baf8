"""The types of History's figures, and the arithmetic on what `figures.py` has queried."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import NamedTuple

Lineup = list[tuple[str, int]]  # each person of a game, with their place


class Mean(NamedTuple):
    """An average, kept as a sum and a count so that it can be rounded exactly."""

    total: int
    games: int

    @property
    def value(self) -> float | None:
        return self.total / self.games if self.games else None

    def rounded(self, step: str = "0.1") -> Decimal | None:
        """Return the average rounded to `step`, with halves away from zero, or None of no games."""
        if not self.games:
            return None
        return (Decimal(self.total) / self.games).quantize(Decimal(step), ROUND_HALF_UP) + 0


class Career(NamedTuple):
    """One person's figures over all the games in a scope."""

    person: str
    name: str  # as it was spelt last
    look: str | None
    plays: int
    wins: int
    average: Mean
    best: int | None
    best_round: int | None
    by_cards: Mean  # the average in games entered as cards, which are the ones in `dishes`
    dishes: dict[str, Mean]

    @property
    def win_rate(self) -> Mean:
        return Mean(100 * self.wins, self.plays)


class Against(NamedTuple):
    """How often one person finished ahead of another, behind them, and level."""

    ahead: int = 0
    behind: int = 0
    level: int = 0


def against(lineups: Iterable[tuple[Lineup, int]], who: str) -> dict[str, Against]:
    """Return how one person fared against each opponent, the most frequent opponent first.

    Each of `lineups` comes with the number of games that ended that way.
    """
    counts: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for lineup, times in lineups:
        if (own := dict(lineup).get(who)) is not None:
            for other, place in lineup:
                counts[other][0 if own < place else 1 if own > place else 2] += times
    for nobody in (who, ""):
        counts.pop(nobody, None)
    return {
        other: Against(*counts[other]) for other in sorted(counts, key=lambda o: -sum(counts[o]))
    }


def sole_winner(lineup: Lineup) -> str | None:
    """Give the person who won a game, or None for a draw: a win that was shared."""
    first = [who for who, place in lineup if place == 1]
    return first[0] if len(first) == 1 else None


def longest_run(winners: Iterable[str | None], who: str) -> int:
    """Count the most games in a row that one person won. A draw ends a run."""
    return max((len([*run]) for winner, run in groupby(winners) if winner == who), default=0)


def table_dishes(careers: Iterable[Career]) -> dict[str, Mean]:
    """Return the average points of each dish over all players."""
    totals: dict[str, Mean] = {}
    for career in careers:
        for dish, own in career.dishes.items():
            so_far = totals.get(dish, Mean(0, 0))
            totals[dish] = Mean(so_far.total + own.total, so_far.games + own.games)
    return totals
