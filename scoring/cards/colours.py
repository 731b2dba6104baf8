"""The dishes that count the colours of a hand's cards."""

from collections import Counter
from collections.abc import Iterator

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.ties import Ties
from scoring.words import Noun, counted

COLOURS: Noun = ("colour", "colours")
CARDS: Noun = ("card", "cards")
COLOUR_NOTE = (
    "Nigiri and wasabi share a colour, and every other dish has its own, this one too."
    " A dessert counts only in the round it was played"
)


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
                sharers = [
                    p for p, n in table.amounts(self).items() if n and variety[p] == variety[best]
                ]
                points, why = self.prize(count, len(sharers), table.ties)
                yield player, points, f"{has} and nobody has more, so {why}{ruling}"
            else:
                yield player, 0, f"{has}, but {best} has {variety[best]}{ruling}"

    def worth(self, card: Card) -> str:
        return f"{self.points}?"

    def prize(self, count: int, sharers: int, ties: Ties) -> tuple[int, str]:
        return count * self.points, f"{self.points} each"

    def rule(self, ties: Ties) -> str:
        return f"{self.points} each, if no player has more different colours than you."


class PromoSoy(Soy):
    """In Sushi Go! it scores once, however many a player has, and those who win it split it."""

    def prize(self, count: int, sharers: int, ties: Ties) -> tuple[int, str]:
        if sharers > 1:
            return ties.share(self.points, sharers)
        return self.points, f"{self.points}, once"

    def rule(self, ties: Ties) -> str:
        return (
            f"{self.points}, once, if no player has more different colours than you."
            " Players who have soy sauce and are level split it."
        )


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

    def worth(self, card: Card) -> str:
        return "1·2·3…"
