"""The dishes that count the colours of a hand's cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from scoring.cards import points
from scoring.cards.dish import Award, Card, Dish, Hand, RoundHands
from scoring.cards.ties import Ties
from scoring.cards.wording import reasons, rules
from scoring.text import Text


def colours(hand: Hand, round_: RoundHands) -> Counter[str]:
    """Return how many cards of each colour were played this round."""
    found: Counter[str] = Counter()
    for name, count in hand.cards.items():
        dish = round_.dish_of[name]
        if dish.colour is not None:
            size = next(card.size for card in dish.cards if card.name == name)
            found[dish.colour or dish.name] += count * size
    return found


def colour_count(hand: Hand, round_: RoundHands) -> int:
    """Return how many different colours a hand has, by its cards or as counted beside a total."""
    return len(colours(hand, round_)) if hand.total is None else hand.colours or 0


def _colourless(hand: Hand, round_: RoundHands) -> int:
    return sum(n for card, n in hand.cards.items() if round_.dish_of[card].colour is None)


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

    def score(self, round_: RoundHands) -> Iterator[Award]:
        variety = {player: colour_count(hand, round_) for player, hand in round_.hands.items()}
        holders = {player: count for player, count in round_.amounts(self).items() if count}
        winners = points.soy(holders, variety, self.points, self.once, round_.ties)
        flipped = any(_colourless(hand, round_) for hand in round_.hands.values())
        ruling = reasons.FLIPPED_HAVE_NO_COLOUR if flipped else None
        for player, count in holders.items():
            amount, own = self.amount(count), variety[player]
            if player not in winners:
                best = max(variety, key=variety.__getitem__)
                why = reasons.fewer_colours(amount, own, best, variety[best])
            elif not self.once:
                why = reasons.most_colours_each(amount, own, self.points)
            elif len(winners) == 1:
                why = reasons.most_colours_once(amount, own, self.points)
            else:
                share = round_.ties.reason(self.points, len(winners))
                why = reasons.most_colours_shared(amount, own, share)
            yield player, winners.get(player, 0), reasons.remarked(why, ruling)

    def rule(self, ties: Ties) -> Text:
        return rules.soy_once(self.points) if self.once else rules.soy_each(self.points)

    def worth(self, card: Card) -> str:
        return f"{self.points}?"


class Tea(Dish):
    """Each scores the size of its player's largest set of one colour."""

    counts_colours = True

    def score(self, round_: RoundHands) -> Iterator[Award]:
        desserts = {dish.name for dish in round_.dish_of.values() if dish.dessert}
        for player, count in round_.amounts(self).items():
            if not count:
                continue
            hand = round_.hands[player]
            sets = colours(hand, round_)
            colour = max(sorted(sets), key=sets.__getitem__)
            size = sets[colour]
            why = reasons.remarked(
                reasons.largest_colour(self.amount(count), colour, size),
                reasons.DESSERTS_COUNT_ONCE if colour in desserts else None,
                reasons.FLIPPED_HAVE_NO_COLOUR if _colourless(hand, round_) > size else None,
            )
            yield player, points.tea(count, size), why

    def rule(self, ties: Ties) -> Text:
        return rules.TEA

    def worth(self, card: Card) -> str:
        return "1·2·3…"
