"""Scoring a few hands outside any game: one round's dishes and the desserts, all at once."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from scoring.cards.dish import Dish, Hand, RoundHands
from scoring.cards.edition import Edition
from scoring.cards.party_dishes import Uramaki
from scoring.cards.wording import reasons
from scoring.result import Line
from scoring.text import Text


class Verdict(NamedTuple):
    """One line of one player."""

    player: str
    line: Line
    is_compared: bool = False
    waits: bool = False  # for a hand to compare with


def verdicts(box: Edition, hands: dict[str, Hand]) -> Iterator[Verdict]:
    """Score each dish that someone holds. `hands` has the whole table, or else one hand alone."""
    round_ = RoundHands(hands, len(hands), box.ties, box.dish_of)
    for dish in _served(box, hands):
        if dish.compared and len(hands) == 1:
            yield from _undecided(dish, round_, reasons.depends_on_others)
        elif yet_to_claim(dish, round_):
            yield from _undecided(dish, round_, reasons.depends_on_claims)
        else:
            for player, points, why in dish.score(round_):
                yield Verdict(player, Line(1, dish.name, points, why), dish.compared)


def yet_to_claim(dish: Dish, round_: RoundHands) -> list[str]:
    """List the players who still hold enough uramaki for a prize, while one is open."""
    if not isinstance(dish, Uramaki) or not dish.open_prize(round_):
        return []
    return [player for player, icons in round_.amounts(dish).items() if icons >= dish.goal]


def assumptions(box: Edition, hands: dict[str, Hand]) -> Iterator[Text]:
    """Say how the hands were read, wherever another reading would change the points."""
    round_ = RoundHands(hands, len(hands), box.ties, box.dish_of)
    served = _served(box, hands)
    blank = [player for player, hand in hands.items() if hand.is_blank]
    if blank and any(dish.compared or dish.dessert for dish in served):
        yield reasons.counted_as_none(blank)
    if _has_loose_wasabi(box, hands):
        yield reasons.LOOSE_WASABI
    if any(dish.counts_colours for dish in served) and any(dish.dessert for dish in served):
        yield reasons.DESSERTS_OF_THIS_ROUND
    for dish in served:
        if dish.prizes and not yet_to_claim(dish, round_) and any(dish.check(round_, 1)):
            yield reasons.CLAIMS_OUT_OF_ORDER


def _has_loose_wasabi(box: Edition, hands: dict[str, Hand]) -> bool:
    """Say whether a hand has both an empty wasabi and a nigiri that could have lain on it."""
    pairs = [set(card.parts) for card in box.cards.values() if card.parts]
    return any(pair <= hand.cards.keys() for pair in pairs for hand in hands.values())


def _served(box: Edition, hands: dict[str, Hand]) -> list[Dish]:
    """Give the dishes that someone holds. With no menu, nobody loses points for lacking others."""
    return [dish for dish in box.dishes if any(_holds(hand, dish) for hand in hands.values())]


def _holds(hand: Hand, dish: Dish) -> bool:
    has_claims, has_tokens = dish.prizes and hand.prizes, dish.takes_tokens and hand.tokens
    return bool(dish.held(hand) or has_claims or has_tokens)


def _undecided(dish: Dish, round_: RoundHands, why: Callable[[Text], Text]) -> Iterator[Verdict]:
    """Score the prizes that were claimed, and leave the comparison of the cards open."""
    if dish.prizes:
        emptied = {name: hand._replace(cards={}, amounts={}) for name, hand in round_.hands.items()}
        for player, points, reason in dish.score(round_._replace(hands=emptied)):
            yield Verdict(player, Line(1, dish.name, points, reason))
    for player, hand in round_.hands.items():
        if held := dish.held(hand):
            line = Line(1, dish.name, 0, dish.because(why, held))
            yield Verdict(player, line, is_compared=True, waits=True)
