"""What a hand has while its round is still being entered, dish by dish.

Points that depend on the other hands are held back until all are in, so that a number which was
shown as someone's never drops because another player entered their cards.
"""

from typing import NamedTuple

from scoring.cards.dish import Dish
from scoring.cards.game import CardGame
from scoring.cards.wording import hints
from scoring.result import Result


class Share(NamedTuple):
    """What one dish of a hand has scored so far."""

    dish: Dish
    points: int
    waits: bool  # for the other hands
    hint: str


def shares(game: CardGame, result: Result, number: int, seat: int) -> list[Share]:
    """In the edition's order, for the dishes that the hand holds or is scored for."""
    hands = game.rounds[number - 1]
    if (hand := hands[seat - 1]) is None or hand.out:
        return []
    others = [other for index, other in enumerate(hands, 1) if index != seat]
    is_settled = result.finished or all(other and other.done for other in others)
    scored: dict[str, int] = {}
    for line in result.players[seat - 1].lines:
        if line.round == number:
            scored[line.dish] = scored.get(line.dish, 0) + line.points
    found = []
    for dish in game.box.dishes:
        waits = not (is_settled or dish.dessert) and dish.waits(hand)
        if waits or dish.name in scored:
            points = dish.sure(hand) if waits else scored[dish.name]
            hint = hints.FOR_THE_END if dish.dessert else dish.hint(hand)
            found.append(Share(dish, points, waits, hint))
    return found
