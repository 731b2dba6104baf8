"""What a hand has while its round is still being entered, dish by dish.

Points that depend on the other hands are held back until all are in, so that a number which was
shown as someone's never drops because another player entered their cards.
"""

from functools import cache
from typing import NamedTuple

from scoring.cards.counted import unsaid_keys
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


def is_settled(game: CardGame, number: int, seat: int) -> bool:
    """Say whether all the other hands are in and can be compared with this seat's."""
    others = [hand for own, hand in enumerate(game.rounds[number - 1], 1) if own != seat]
    are_in = game.is_played() or all(hand and hand.done for hand in others)
    return are_in and all(missing.round != number for missing in game.missing)


def compared_points(
    game: CardGame, number: int, seat: int, is_settled: bool
) -> tuple[list[Line], list[Dish]]:
    """Give what a typed hand gets from comparing, and the dishes that it was not counted for.

    Until the round is settled, or if all its hands are typed, only its claims are known.
    """
    round_, name = game.round_hands(game.rounds[number - 1]), game.players[seat - 1]
    unsaid = {key for hand in round_.hands.values() for key in unsaid_keys(hand)}
    is_mixed = is_settled and any(hand.is_tapped for hand in round_.hands.values())
    lines, unknown = [], []
    for dish in game.box.compared:
        if is_settled and "cards" in dish.needs and unsaid.isdisjoint(dish.needs):
            awards = dish.score(round_)
        else:
            alone = round_.hands[name]._replace(cards={}, amounts={})
            awards = dish.score(round_._replace(hands={name: alone})) if dish.prizes else iter(())
            unknown += [dish] if is_mixed else []
        lines += [Line(number, dish.name, n, why) for own, n, why in awards if own == name and n]
    return lines, unknown


def shares(game: CardGame, number: int) -> list[list[Share]]:
    """Return, for each seat, what its dishes have scored so far. Only a tapped hand has any."""
    round_lines = cache(game.round_lines)
    found: list[list[Share]] = []
    for seat, hand in enumerate(game.rounds[number - 1], 1):
        if not hand or hand.out or hand.total is not None:
            found.append([])
            continue
        settled = is_settled(game, number, seat)
        lines = round_lines(number, None if settled else seat)[game.players[seat - 1]]
        found.append(_of_hand(game, number, hand, lines, settled))
    return found


def _of_hand(
    game: CardGame, number: int, hand: Hand, lines: list[Line], settled: bool
) -> list[Share]:
    """Return the share of each dish that a hand holds or is scored for, in the edition's order."""
    scored: dict[str, int] = {}
    for line in lines:
        scored[line.dish] = scored.get(line.dish, 0) + line.points
    has_room = not hand.done and hand.size < game.hand_size(number)
    found = []
    for dish in game.box.dishes:
        waits = not (settled or dish.dessert) and dish.waits(hand)
        if waits or dish.name in scored:
            points = dish.sure(hand) if waits else scored[dish.name]
            hint = dish.hint(hand) if dish.compared or has_room else ""
            found.append(Share(dish, points, waits, hints.FOR_THE_END if dish.dessert else hint))
    return found
