"""The dishes that count the colours of a hand's cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.ties import Ties
from scoring.cards.wording import reasons, rules
from scoring.text import Text


def colours(hand: Hand, table: Table) -> Counter[str]:
    """How many cards of each colour were played this round."""
    found: Counter[str] = Counter()
    for name, count in hand.cards.items():
        dish = table.dish_of[name]
        if dish.colour is not None:
            size = next(card.size for card in dish.cards if card.name == name)
            found[dish.colour or dish.name] += count * size
    return found


def _variety(hand: Hand, table: Table) -> int:
    return len(colours(hand, table)) if hand.total is None else hand.colours or 0


def _colourless(hand: Hand, table: Table) -> int:
    return sum(n for card, n in hand.cards.items() if table.dish_of[card].colour is None)


@dataclass(frozen=True, eq=False)
class Soy(Dish):
    """Scores for a player whom nobody beats in different colours."""

    points: int
    once: bool  # however many a player has, and those who win it split it

    compared = True
    counts_colours = True

    @property
    def needs(self) -> tuple[str, ...]:
        return ("cards", "colours") if self.once else ("colours",)

    def score(self, table: Table) -> Iterator[Award]:
        variety = {player: _variety(hand, table) for player, hand in table.hands.items()}
        holders = {player: count for player, count in table.amounts(self).items() if count}
        winners = [player for player in holders if variety[player] == max(variety.values())]
        flipped = any(_colourless(hand, table) for hand in table.hands.values())
        ruling = reasons.FLIPPED_HAVE_NO_COLOUR if flipped else None
        for player, count in holders.items():
            amount, own = self.amount(count), variety[player]
            if player not in winners:
                best = max(variety, key=variety.__getitem__)
                points, why = 0, reasons.fewer_colours(amount, own, best, variety[best])
            elif not self.once:
                points = count * self.points
                why = reasons.most_colours_each(amount, own, self.points)
            elif len(winners) == 1:
                points, why = self.points, reasons.most_colours_once(amount, own, self.points)
            else:
                points, share = table.ties.share(self.points, len(winners))
                why = reasons.most_colours_shared(amount, own, share)
            yield player, points, reasons.remarked(why, ruling)

    def rule(self, ties: Ties) -> Text:
        return rules.soy_once(self.points) if self.once else rules.soy_each(self.points)

    def worth(self, card: Card) -> str:
        return f"{self.points}?"


class Tea(Dish):
    """Each scores the size of its player's largest set of one colour."""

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
            why = reasons.remarked(
                reasons.largest_colour(self.amount(count), colour, size),
                reasons.DESSERTS_COUNT_ONCE if colour in desserts else None,
                reasons.FLIPPED_HAVE_NO_COLOUR if _colourless(hand, table) > size else None,
            )
            yield player, count * size, why

    def rule(self, ties: Ties) -> Text:
        return rules.TEA

    def worth(self, card: Card) -> str:
        return "1·2·3…"
