"""Dishes whose points depend only on how many a player has."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards import points
from scoring.cards.dish import Award, Card, Dish, Hand, RoundHands
from scoring.cards.ties import Ties
from scoring.cards.wording import hints, reasons, rules
from scoring.text import Text
from scoring.words import ladder

LOOK_AHEAD = 3  # cards


class Counted(Dish):
    def value(self, count: int) -> tuple[int, Text]:
        """Return the points for one or more, and the reason."""
        raise NotImplementedError

    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            if self.name in hand.amounts:
                yield player, *self.value(hand.amounts[self.name])

    def hint(self, hand: Hand) -> str:
        """Name the fewest more cards that change the points."""
        count = hand.amounts.get(self.name, 0)
        now = self.value(count)[0] if count else 0
        for more in range(1, LOOK_AHEAD + 1):
            if (then := self.value(count + more)[0]) != now:
                return (hints.more_gains if then > now else hints.more_loses)(more, then)
        return ""


class Worthless(Counted):
    scores = False

    def value(self, count: int) -> tuple[int, Text]:
        return 0, reasons.no_points(self.amount(count))

    def rule(self, ties: Ties) -> Text:
        return rules.NO_POINTS


@dataclass(frozen=True, eq=False)
class Each(Counted):
    points: int

    def value(self, count: int) -> tuple[int, Text]:
        return count * self.points, reasons.each(self.amount(count), self.points)

    def rule(self, ties: Ties) -> Text:
        return rules.each(self.points)

    def worth(self, card: Card) -> str:
        return str(self.points)

    def hint(self, hand: Hand) -> str:
        return ""


@dataclass(frozen=True, eq=False)
class Sets(Counted):
    size: int
    points: int

    def value(self, count: int) -> tuple[int, Text]:
        sets, spare = divmod(count, self.size)
        if not sets:
            return 0, reasons.short_of_a_set(self.amount(count), self.size - spare)
        why = reasons.sets(self.amount(count), sets, self.size, self.points)
        short = reasons.short_of_another(self.size - spare) if spare else None
        return points.sets(count, self.size, self.points), reasons.remarked(why, short)

    def rule(self, ties: Ties) -> Text:
        return rules.sets(self.size, self.points)

    def worth(self, card: Card) -> str:
        return f"×{self.size} = {self.points}"

    def hint(self, hand: Hand) -> str:
        return super().hint(hand) if hand.amounts.get(self.name, 0) % self.size else ""


@dataclass(frozen=True, eq=False)
class Curve(Counted):
    """Points for one, two, three… More than the curve lists score as its last step."""

    steps: tuple[int, ...]

    def value(self, count: int) -> tuple[int, Text]:
        scored = points.curve(count, self.steps)
        if count >= len(self.steps):
            return scored, reasons.end_of_the_curve(self.amount(count), len(self.steps), scored)
        return scored, reasons.on_the_curve(self.amount(count), scored, self.steps[count])

    def rule(self, ties: Ties) -> Text:
        return rules.curve(self.steps)

    def worth(self, card: Card) -> str:
        return ladder(self.steps)


@dataclass(frozen=True, eq=False)
class RepeatingCurve(Counted):
    """A curve that starts again once a set is full."""

    steps: tuple[int, ...]

    def value(self, count: int) -> tuple[int, Text]:
        full, spare = divmod(count, len(self.steps))
        sizes = [len(self.steps)] * full + ([spare] if spare else [])
        each = [points.curve(size, self.steps) for size in sizes]
        why = reasons.several_sets(self.amount(count), sizes, each)
        return points.repeating_curve(count, self.steps), why

    def rule(self, ties: Ties) -> Text:
        return rules.repeating_curve(self.steps)

    def worth(self, card: Card) -> str:
        return ladder(self.steps)
