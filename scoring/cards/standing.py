"""What a hand has while its round is still being entered, dish by dish.

Points that depend on the other hands are held back until all are in, so that a number which was
shown as someone's never drops because another player entered their cards.
"""

from typing import NamedTuple

from scoring.cards.dish import Dish, Hand
from scoring.cards.game import CardGame
from scoring.cards.wording import hints
from scoring.result import Line


class Share(NamedTuple):
    """What one dish of a hand has scored so far."""

    dish: Dish
    points: int
    waits: bool  # for the other hands
    hint: str


def shares(game: CardGame, number: int) -> list[list[Share]]:
    """For each seat of a round."""
    hands, lines = game.rounds[number - 1], game.round_lines(number)
    still_entering = {seat for seat, hand in enumerate(hands) if not (hand and hand.done)}
    if game.is_finished():
        still_entering.clear()
    return [
        _of_hand(game, hand, lines[player], still_entering <= {seat})
        if hand and not hand.out
        else []
        for seat, (player, hand) in enumerate(zip(game.players, hands, strict=True))
    ]


def _of_hand(game: CardGame, hand: Hand, lines: list[Line], is_settled: bool) -> list[Share]:
    """In the edition's order, for the dishes that the hand holds or is scored for."""
    scored: dict[str, int] = {}
    for line in lines:
        scored[line.dish] = scored.get(line.dish, 0) + line.points
    found = []
    for dish in game.box.dishes:
        waits = not (is_settled or dish.dessert) and dish.waits(hand)
        if waits or dish.name in scored:
            points = dish.sure(hand) if waits else scored[dish.name]
            hint = hints.FOR_THE_END if dish.dessert else dish.hint(hand)
            found.append(Share(dish, points, waits, hint))
    return found
