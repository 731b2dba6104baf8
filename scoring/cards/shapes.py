"""Dishes whose points depend only on how many a player has."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.ties import Ties
from scoring.words import Noun, counted, ladder, listed, signed, spelt

SETS: Noun = ("set", "sets")
LOOK_AHEAD = 3  # cards


class Counted(Dish):
    def value(self, count: int) -> tuple[int, str]:
        """The points for one or more, and the reason."""
        raise NotImplementedError

    def hint(self, hand: Hand) -> str:
        """The fewest more cards that change the points."""
        count = hand.amounts.get(self.name, 0)
        now = self.value(count)[0] if count else 0
        for more in range(1, LOOK_AHEAD + 1):
            if (points := self.value(count + more)[0]) != now:
                return f"{spelt(more)} more {'for' if points > now else 'makes it'} {points}"
        return ""

    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            if self.name in hand.amounts:
                points, why = _explained(self, hand.amounts[self.name])
                yield player, points, why


@lru_cache(maxsize=1024)
def _explained(dish: Counted, count: int) -> tuple[int, str]:
    points, why = dish.value(count)
    return points, f"{counted(count, dish.noun)}: {why}"


@dataclass(frozen=True, eq=False)
class Worthless(Counted):
    why: str = "no points"

    scores = False

    def value(self, count: int) -> tuple[int, str]:
        return 0, self.why

    def rule(self, ties: Ties) -> str:
        return "No points."


@dataclass(frozen=True, eq=False)
class Each(Counted):
    points: int

    def value(self, count: int) -> tuple[int, str]:
        return count * self.points, f"{self.points} each"

    def rule(self, ties: Ties) -> str:
        return f"{self.points} each."

    def worth(self, card: Card) -> str:
        return str(self.points)

    def hint(self, hand: Hand) -> str:
        return ""


@dataclass(frozen=True, eq=False)
class Sets(Counted):
    size: int
    points: int

    def value(self, count: int) -> tuple[int, str]:
        sets, spare = divmod(count, self.size)
        short = f"{spelt(self.size - spare)} short of"
        if not sets:
            return 0, f"{short} a set"
        why = f"{counted(sets, SETS)} of {spelt(self.size)}, {self.points} a set"
        return sets * self.points, f"{why}; {short} another" if spare else why

    def rule(self, ties: Ties) -> str:
        return f"{self.points} for each set of {spelt(self.size)}."

    def worth(self, card: Card) -> str:
        return f"×{self.size} = {self.points}"

    def hint(self, hand: Hand) -> str:
        return super().hint(hand) if hand.amounts.get(self.name, 0) % self.size else ""


@dataclass(frozen=True, eq=False)
class Curve(Counted):
    """Points for one, two, three… More than the curve lists score as its last step."""

    steps: tuple[int, ...]

    def value(self, count: int) -> tuple[int, str]:
        last = len(self.steps)
        if count >= last:
            return self.steps[-1], f"{spelt(last)} or more score {self.steps[-1]}"
        points, with_one_more = self.steps[count - 1], self.steps[count]
        return points, f"worth {signed(points)}; one more would make it {with_one_more}"

    def rule(self, ties: Ties) -> str:
        return f"{_counting(self.steps)} or more score {_listing(self.steps)}."

    def worth(self, card: Card) -> str:
        return ladder(self.steps)


@dataclass(frozen=True, eq=False)
class RepeatingCurve(Counted):
    """A curve that starts again once a set is full."""

    steps: tuple[int, ...]

    def value(self, count: int) -> tuple[int, str]:
        full, spare = divmod(count, len(self.steps))
        sets = [len(self.steps)] * full + ([spare] if spare else [])
        why = ", ".join(f"a set of {spelt(size)} scores {self.steps[size - 1]}" for size in sets)
        return sum(self.steps[size - 1] for size in sets), why

    def rule(self, ties: Ties) -> str:
        return f"{_counting(self.steps)} score {_listing(self.steps)}. One more starts a new set."

    def worth(self, card: Card) -> str:
        return ladder(self.steps)


def _counting(steps: tuple[int, ...]) -> str:
    return ", ".join(spelt(count) for count, _ in enumerate(steps, 1)).capitalize()


def _listing(steps: tuple[int, ...]) -> str:
    return listed([signed(points) for points in steps])
