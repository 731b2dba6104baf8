"""Scoring a few hands outside any game: one round's dishes and the desserts, all at once."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.cards.dish import Dish, Hand, RoundHands
from scoring.cards.edition import Edition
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
            yield from _alone(dish, round_)
            continue
        for player, points, why in dish.score(round_):
            yield Verdict(player, Line(1, dish.name, points, why), dish.compared)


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
        if dish.prizes and any(dish.check(round_, 1)):
            yield reasons.mind_the_claims(dish.rule(box.ties))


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


def _alone(dish: Dish, round_: RoundHands) -> Iterator[Verdict]:
    """Give a lone hand its claims, and leave the comparison open."""
    ((player, hand),) = round_.hands.items()
    if dish.prizes:
        only_claims = round_._replace(hands={player: hand._replace(cards={}, amounts={})})
        for _, points, why in dish.score(only_claims):
            yield Verdict(player, Line(1, dish.name, points, why))
    if held := dish.held(hand):
        line = Line(1, dish.name, 0, dish.because(reasons.depends_on_others, held))
        yield Verdict(player, line, is_compared=True, waits=True)
