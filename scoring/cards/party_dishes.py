"""The dishes of Sushi Go Party! that fit none of the shared shapes."""

from collections import Counter
from collections.abc import Iterator

from scoring.cards.dish import Award, Dish, Hand, Table
from scoring.cards.rankings import Ranking
from scoring.cards.ties import Ties
from scoring.result import GameWarning, places
from scoring.words import Noun, counted, listed, signed

SHAPES: Noun = ("shape", "different shapes")
OPPONENTS: Noun = ("opponent has", "opponents have")
COLOURS: Noun = ("colour", "colours")
CARDS: Noun = ("card", "cards")


class Uramaki(Ranking):
    prizes = (8, 5, 2)
    goal = 10

    def open_prize(self, table: Table) -> int | None:
        """Each claim uses up one place, so a tie skips the next."""
        claims = sum(len(hand.prizes) for hand in table.hands.values())
        return self.prizes[claims] if claims < len(self.prizes) else None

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
        if places(claims) != [self.prizes.index(prize) + 1 for prize in claims]:
            yield GameWarning(
                "uramaki-order",
                f"The uramaki claims in round {number} are {listed(claims)}."
                f" They go {listed(self.prizes)}, and a tie skips the next place.",
            )

    def rule(self, ties: Ties) -> str:
        return (
            f"The first three times that someone reaches {self.goal} icons, they claim"
            f" {listed(self.prizes, 'then')} and discard those cards. On the same turn more icons"
            " go first; players still level both get the prize, and the next is skipped."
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


def colours(hand: Hand, table: Table) -> Counter[str]:
    """How many cards of each colour were played this round."""
    found: Counter[str] = Counter()
    for name, count in hand.cards.items():
        dish = table.dish_of[name]
        if dish.colour is not None:
            size = next(card.size for card in dish.cards if card.name == name)
            found[dish.colour or dish.name] += count * size
    return found


def _colourless(hand: Hand, table: Table) -> int:
    return sum(n for card, n in hand.cards.items() if table.dish_of[card].colour is None)


NO_COLOUR = " (our ruling: flipped cards have no colour)"
DESSERT_COLOUR = " (our ruling: desserts count only in the round they were played)"


class Soy(Dish):
    compared = True
    counts_colours = True
    points = 4

    def score(self, table: Table) -> Iterator[Award]:
        variety = {player: len(colours(hand, table)) for player, hand in table.hands.items()}
        flipped = any(_colourless(hand, table) for hand in table.hands.values())
        ruling = NO_COLOUR if flipped else ""
        for player, count in table.amounts(self).items():
            if not count:
                continue
            has = f"{count} soy sauce: {counted(variety[player], COLOURS)}"
            best = max(variety, key=variety.__getitem__)
            if variety[player] == variety[best]:
                why = f"{has} and nobody has more, so {self.points} each"
                yield player, count * self.points, why + ruling
            else:
                yield player, 0, f"{has}, but {best} has {variety[best]}{ruling}"

    def rule(self, ties: Ties) -> str:
        return f"{self.points} each, if no player has more different colours than you."


class Tea(Dish):
    counts_colours = True

    def score(self, table: Table) -> Iterator[Award]:
        desserts = {dish.name for dish in table.dish_of.values() if dish.dessert}
        for player, count in table.amounts(self).items():
            if not count:
                continue
            hand = table.hands[player]
            sets = colours(hand, table)
            colour = max(sorted(sets), key=sets.__getitem__)
            size = sets[colour]
            why = f"{count} tea: the largest colour is {colour} with {counted(size, CARDS)}"
            why += f", so {size} each"
            if colour in desserts:
                why += DESSERT_COLOUR
            if _colourless(hand, table) > size:
                why += NO_COLOUR
            yield player, count * size, why

    def rule(self, ties: Ties) -> str:
        return "Each scores the size of your largest set of one colour."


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
