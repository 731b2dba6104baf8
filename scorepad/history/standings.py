"""Ranks people over several games, for Tonight's leaderboard, History and the end of a game."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from scorepad.history.statistics import Lineup, Mean
from scoring.result import places


class Standing(NamedTuple):
    place: int
    plays: int
    wins: int
    beaten: Mean  # the percentage of their opponents that finished behind them


def standings(lineups: Iterable[tuple[Lineup, int]]) -> dict[str, Standing]:
    """Rank people by wins, and then by the share of their opponents that they have beaten.

    A count of opponents would favour the larger tables. Equals share a place, in order of name.
    """
    plays, wins, met, beaten = (Counter[str]() for _ in range(4))
    for lineup, times in lineups:
        for who, place in lineup:
            plays[who] += times
            wins[who] += times * (place == 1)
            met[who] += times * (len(lineup) - 1)
            beaten[who] += times * sum(place < other for _, other in lineup)
    people = sorted(plays.keys() - {""})
    merits = [(wins[who], Fraction(beaten[who], met[who])) for who in people]
    return {
        who: Standing(place, plays[who], wins[who], Mean(100 * beaten[who], met[who]))
        for place, who in sorted(zip(places(merits), people, strict=True))
    }
