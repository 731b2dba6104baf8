"""Who wins, and why: pure sums over the results of finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from scoring import PlayerResult, Result
from scoring.document import Game
from scoring.players import is_placeholder, person


class Showing(NamedTuple):
    """How one person did in one game."""

    person: str
    name: str
    total: int
    place: int
    best_round: int
    dishes: dict[str, int]
    whole: bool  # they played every round of a full game


Play = tuple[Showing, ...]


@dataclass
class Mean:
    total: int = 0
    count: int = 0

    def add(self, value: int) -> None:
        self.total += value
        self.count += 1

    @property
    def value(self) -> float | None:
        return self.total / self.count if self.count else None


@dataclass
class Career:
    name: str
    best: int
    best_round: int
    plays: int = 0
    wins: int = 0
    average: Mean = field(default_factory=Mean)
    dishes: defaultdict[str, Mean] = field(default_factory=lambda: defaultdict(Mean))
    ahead_of: Counter[str] = field(default_factory=Counter)  # by person
    level_with: Counter[str] = field(default_factory=Counter)


class Statistics(NamedTuple):
    careers: dict[str, Career]  # by person, most wins first
    dishes: dict[str, Mean]  # the table's averages

    def regulars(self, most: int = 12) -> list[str]:
        """Those who have played most. A café's table has too many to compare each with each."""
        kept = sorted(self.careers, key=lambda who: -self.careers[who].plays)[:most]
        return [who for who in self.careers if who in kept]


def points_by_dish(game: Game, player: PlayerResult) -> dict[str, int]:
    """Every dish that can score in this game, so that going without counts as 0."""
    dishes = dict.fromkeys(game.scoring_dishes, 0)
    for line in player.lines:
        if line.points:
            dishes[line.dish] = dishes.get(line.dish, 0) + line.points
    return dishes


def wins(players: Iterable[str], results: Iterable[Result]) -> dict[str, int]:
    won = Counter(person(p.name) for result in results for p in result.players if p.place == 1)
    return {name: won[person(name)] for name in players}


def play_of(game: Game) -> Play:
    """The dummy and "Player 2" are nobody, and are left out."""
    showings = []
    for seat, player in enumerate(game.score().players, 1):
        entries = [entries[seat - 1] for entries in game.scored_rounds]
        whole = len(entries) == len(game.rounds) and all(
            e and e.done and e.is_entry for e in entries
        )
        if not (is_placeholder(player.name) or game.is_dummy(seat)):
            figures = (player.total, player.place, max(player.rounds, default=0))
            dishes = points_by_dish(game, player)
            showings.append(Showing(person(player.name), player.name, *figures, dishes, whole))
    return tuple(showings)


def statistics(plays: Iterable[Play]) -> Statistics:
    """`plays` come oldest first: a person goes by the latest spelling of their name."""
    careers: dict[str, Career] = {}
    dishes: defaultdict[str, Mean] = defaultdict(Mean)
    for play in plays:
        for showing in play:
            if showing.person not in careers:
                careers[showing.person] = Career(showing.name, showing.total, showing.best_round)
            _add(careers[showing.person], showing, dishes)
        for one, other in permutations(play, 2):
            if one.place < other.place:
                careers[one.person].ahead_of[other.person] += 1
            elif one.place == other.place:
                careers[one.person].level_with[other.person] += 1
    ranked = sorted(careers, key=lambda who: (-careers[who].wins, careers[who].plays, who))
    return Statistics({who: careers[who] for who in ranked}, dict(dishes))


def _add(career: Career, showing: Showing, table_dishes: defaultdict[str, Mean]) -> None:
    career.name = showing.name
    career.plays += 1
    career.wins += showing.place == 1
    career.best = max(career.best, showing.total)
    career.best_round = max(career.best_round, showing.best_round)
    if showing.whole:
        career.average.add(showing.total)
        for dish, points in showing.dishes.items():
            career.dishes[dish].add(points)
            table_dishes[dish].add(points)
