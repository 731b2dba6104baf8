"""What a hand has while its round is still being entered, dish by dish.

Points that depend on the other hands are held back until all are in, so that a number which was
shown as someone's never drops because another player entered their cards.
"""

from functools import cached_property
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


class Standings:
    """One round. Seats count from 1."""

    def __init__(self, game: CardGame, number: int) -> None:
        self._game, self._number, self._hands = game, number, game.rounds[number - 1]
        entering = {seat for seat, hand in enumerate(self._hands, 1) if not (hand and hand.done)}
        self._entering = set() if game.is_played() else entering
        self._is_compared = all(missing.round != number for missing in game.missing)

    def is_settled(self, seat: int) -> bool:
        """Until all the other hands are in and can be compared, a hand is scored alone."""
        return self._is_compared and self._entering <= {seat}

    def shares(self, seat: int) -> list[Share]:
        game, hand = self._game, self._hands[seat - 1]
        if not hand or hand.out or hand.total is not None:
            return []
        is_settled = self.is_settled(seat)
        lines = self._lines if is_settled else game.round_lines(self._number, alone=seat)
        return _of_hand(game, hand, lines[game.players[seat - 1]], is_settled)

    @cached_property
    def _lines(self) -> dict[str, list[Line]]:
        return self._game.round_lines(self._number)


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
