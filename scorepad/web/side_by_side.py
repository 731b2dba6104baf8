"""A round with all its players side by side, dish by dish."""

from typing import NamedTuple

from scorepad.play.ways.hands import Hands
from scoring.cards.dish import Dish, Hand
from scoring.cards.standing import Share


class Holding(NamedTuple):
    amount: int | None  # None where it is not known
    share: Share | None
    is_most: bool


def _amount(hand: Hand | None, dish: Dish) -> int | None:
    if hand is None or hand.out:
        return None
    is_said = hand.says_cards and dish.compared and not dish.dessert and "cards" in dish.needs
    return hand.amounts.get(dish.name, 0) if hand.total is None or is_said else None


def dish_rows(way: Hands, number: int) -> list[tuple[Dish, list[Holding]]]:
    """The dishes that anyone has. Those that are compared come first, since they get disputed."""
    hands = way.game.rounds[number - 1]
    shares = [{s.dish.name: s for s in way.shares(cell)} for cell in way.cells(number)]
    rows = []
    for dish in sorted(way.game.box.dishes, key=lambda dish: dish.dessert or not dish.compared):
        amounts = [_amount(hand, dish) for hand in hands]
        own = [found.get(dish.name) for found in shares]
        if any(amounts) or any(share and share.points for share in own):
            most = max(amount or 0 for amount in amounts) if dish.compared else 0
            holdings = [
                Holding(amount, share, bool(most) and amount == most and not dish.dessert)
                for amount, share in zip(amounts, own, strict=True)
            ]
            rows.append((dish, holdings))
    return rows
