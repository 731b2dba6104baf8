"""A round with all its players side by side, dish by dish."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.play.questions import COLOURS
from scorepad.play.ways.hands import Hands
from scoring.cards.colours import colour_count
from scoring.cards.dish import Dish, Hand
from scoring.cards.rankings import Ranking
from scoring.cards.standing import Share


class Row(NamedTuple):
    """One dish in one round, with each player's amount and points."""

    dish: Dish
    title: str
    amounts: Sequence[int | None]  # by seat; None where it is not known
    shares: Sequence[Share | None]
    is_ranked: bool  # having most decides points
    reasons: Sequence[tuple[str, str]] = ()  # each with its player's name


def _amount(hand: Hand | None, dish: Dish) -> int | None:
    """Return how much of a dish a hand holds, or None if that is not known."""
    if hand is None or hand.out:
        return None
    is_said = hand.says_cards and dish.compared and not dish.dessert and "cards" in dish.needs
    return dish.held(hand) if hand.total is None or is_said else None


def _reasons(
    way: Hands, number: int, dish: Dish, shares: Sequence[Share | None]
) -> list[tuple[str, str]]:
    """Say why each player got their points for a compared dish, once those are decided."""
    if not dish.compared or dish.dessert:
        return []
    return [
        (player.name, line.why)
        for player, share in zip(way.record.result.players, shares, strict=True)
        if share and not share.waits
        for line in player.lines
        if (line.round, line.dish) == (number, dish.name)
    ]


def dish_rows(way: Hands, number: int) -> Iterator[Row]:
    """Yield a row for each dish that anyone has in a round.

    Dishes that are compared between players come first, since those get disputed.
    """
    round_ = way.game.round_hands(hands := way.game.rounds[number - 1])
    shares = [{s.dish.name: s for s in way.shares(cell)} for cell in way.cells(number)]
    for dish in sorted(way.game.box.dishes, key=lambda dish: dish.dessert or not dish.compared):
        amounts = [_amount(hand, dish) for hand in hands]
        own = [found.get(dish.name) for found in shares]
        if any(amounts) or any(share and share.points for share in own):
            is_ranked = isinstance(dish, Ranking) and not dish.dessert
            title, reasons = dish.words.plural or dish.title, _reasons(way, number, dish, own)
            yield Row(dish, title, amounts, own, is_ranked, reasons)
            if "colours" in dish.needs:
                colours = [(hand and colour_count(hand, round_)) or None for hand in hands]
                yield Row(dish, COLOURS.label, colours, [None] * len(hands), is_ranked=True)
