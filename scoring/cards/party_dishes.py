"""The dishes of Sushi Go Party! that fit none of the shared shapes."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.rankings import Ranking
from scoring.cards.ties import Ties
from scoring.result import GameWarning
from scoring.words import Noun, commas, counted, ladder, listed, signed

SHAPES: Noun = ("shape", "different shapes")
OPPONENTS: Noun = ("opponent has", "opponents have")


class Uramaki(Ranking):
    prizes = (8, 5, 2)
    goal = 10

    def open_prize(self, table: Table) -> int | None:
        used = sum(self._places_used(table).values())
        return self.prizes[used] if used < len(self.prizes) else None

    def _places_used(self, table: Table) -> dict[int, int]:
        """By prize, the best first. A tie skips one place, however many tie."""
        claims = Counter(prize for hand in table.hands.values() for prize in hand.prizes)
        return {prize: min(claims[prize], 2) for prize in self.prizes if prize in claims}

    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            for prize in hand.prizes:
                yield player, prize, f"Reached {self.goal} uramaki and claimed the {prize}"
        amounts = table.amounts(self)
        left = self.open_prize(table)
        for amount in set(amounts.values()) - {0}:
            if left is None:
                yield from self.no_prize(amounts, amount, "every prize was already claimed")
            elif amount == max(amounts.values()):
                yield from self.award(amounts, amount, "most left at the end", left, table.ties)
            else:
                yield from self.no_prize(amounts, amount, "not the most left at the end")

    def worth(self, card: Card) -> str:
        return "/".join(map(str, self.prizes))

    def hint(self, hand: Hand) -> str:
        return f"{hand.amounts[self.name]} of {self.goal}" if self.name in hand.amounts else ""

    def sure(self, hand: Hand) -> int:
        return sum(hand.prizes)

    def check(self, table: Table, number: int) -> Iterator[GameWarning]:
        for player, amount in table.amounts(self).items():
            if amount >= self.goal and self.open_prize(table):
                yield GameWarning(
                    "uramaki-unclaimed",
                    f"{player} has {amount} uramaki in round {number}. Reaching {self.goal}"
                    " claims a prize at once, and those cards are discarded.",
                )
        for player, hand in table.hands.items():
            if len(set(hand.prizes)) < len(hand.prizes):
                message = f"{player} claims the same uramaki prize twice in round {number}."
                yield GameWarning("uramaki-order", message)
        claims = sorted((p for hand in table.hands.values() for p in hand.prizes), reverse=True)
        used = self._places_used(table)
        if [self.prizes.index(prize) for prize in used] != [0, *accumulate(used.values())][:-1]:
            yield GameWarning(
                "uramaki-order",
                f"The uramaki claims in round {number} are {listed(claims)}."
                f" They go {listed(self.prizes)}, and a tie skips the next place.",
            )

    def rule(self, ties: Ties) -> str:
        return (
            f"The first three times that someone reaches {self.goal} icons, they claim"
            f" {commas(self.prizes[:-1])} then {self.prizes[-1]} and discard those cards."
            " On the same turn more icons"
            " go first; players still level all get the prize, and the next one is skipped."
            " At the end of the round, the next open prize goes to the most icons left."
        )


class Onigiri(Dish):
    steps = (1, 4, 9, 16)

    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            counts = [hand.cards.get(card.name, 0) for card in self.cards]
            for layer in range(max(counts)):
                shapes = sum(count > layer for count in counts)
                yield player, self.steps[shapes - 1], f"An onigiri set of {counted(shapes, SHAPES)}"

    def rule(self, ties: Ties) -> str:
        return f"Each set of one, two, three or four different shapes scores {listed(self.steps)}."

    def worth(self, card: Card) -> str:
        return ladder(self.steps)

    def hint(self, hand: Hand) -> str:
        shapes = sum(card.name in hand.cards for card in self.cards)
        if not 0 < shapes < len(self.steps):
            return ""
        return f"next shape +{self.steps[shapes] - self.steps[shapes - 1]}"


class Edamame(Dish):
    compared = True
    most = 4

    def score(self, table: Table) -> Iterator[Award]:
        holders = {player: count for player, count in table.amounts(self).items() if count}
        opponents = len(holders) - 1
        each = min(opponents, self.most)
        for player, count in holders.items():
            why = f"{count} edamame: {counted(opponents, OPPONENTS)} some, so {each} each"
            yield player, count * each, why + (" (the limit)" if opponents > each else "")

    def rule(self, ties: Ties) -> str:
        return f"Each card scores 1 for each opponent who has any, {self.most} at most."

    def worth(self, card: Card) -> str:
        return f"0–{self.most}"


FRUITS = {"w": "watermelon", "o": "orange", "p": "pineapple"}


class Fruit(Dish):
    steps = (-2, 0, 1, 3, 6, 10)

    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            # A card's name ends in the initials of its two fruits.
            icons = "".join(card.name[-2:] * hand.cards.get(card.name, 0) for card in self.cards)
            for initial, fruit in FRUITS.items():
                count = icons.count(initial)
                points = self.steps[min(count, len(self.steps) - 1)]
                has = counted(count, (fruit, f"{fruit}s"))
                yield player, points, f"{has}: worth {signed(points)}"

    def rule(self, ties: Ties) -> str:
        steps = listed([signed(points) for points in self.steps])
        return f"For each of {listed([*FRUITS.values()])}, 0 to 5 or more icons score {steps}."

    def worth(self, card: Card) -> str:
        return f"{signed(self.steps[0])}…{self.steps[-1]}"
