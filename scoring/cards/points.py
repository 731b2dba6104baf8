"""The points of every dish, as bare arithmetic. The editions' files give it their numbers.

`amounts` is how much of a dish each player has. A player who is not in a result scores 0.
"""

from collections.abc import Sequence

from scoring.cards.ties import Ties

Amounts = dict[str, int]
Points = dict[str, int]


def sets(count: int, size: int, each: int) -> int:
    """Score complete sets: tempura, sashimi and ice cream."""
    return count // size * each


def curve(count: int, steps: Sequence[int]) -> int:
    """Score dumplings, eel or tofu by the points for one, two, three… More score as the last."""
    return steps[min(count, len(steps)) - 1] if count else 0


def repeating_curve(count: int, steps: Sequence[int]) -> int:
    """Score Sushi Roll's appetizers: a full set scores, and the next one starts."""
    full, spare = divmod(count, len(steps))
    return full * steps[-1] + curve(spare, steps)


def onigiri_sets(count_of_each_shape: Sequence[int]) -> list[int]:
    """Return how many different shapes each set has. A set scores on a curve."""
    layers = range(max(count_of_each_shape))
    return [sum(count > layer for count in count_of_each_shape) for layer in layers]


def fruit(icons: int, steps: Sequence[int]) -> int:
    """Score one kind of fruit. The first step is for having none."""
    return curve(icons + 1, steps)


def edamame_each(opponents_with_any: int, most: int) -> int:
    return min(opponents_with_any, most)


def tea(count: int, largest_colour: int) -> int:
    return count * largest_colour


def soy(amounts: Amounts, colours: Amounts, prize: int, once: bool, ties: Ties) -> Points:
    winners = [p for p in amounts if amounts[p] and colours[p] == max(colours.values())]
    return {p: ties.share(prize, len(winners)) if once else amounts[p] * prize for p in winners}


def most(amounts: Amounts, prizes: Sequence[int], ties: Ties) -> Points:
    """Award prizes down the places, to those with any: maki, and the uramaki left at the end."""
    points: Points = {}
    for amount, prize in zip(levels(amounts), prizes, strict=False):
        points |= _award(amounts, amount, prize, ties)
        if ties.cancel_lower_places and len(points) > 1:
            break
    return points


def most_and_fewest(amounts: Amounts, prize: int, players: int, ties: Ties) -> Points:
    """Score puddings or temaki. Having none counts as fewest. Two players have no penalty."""
    highest, lowest = max(amounts.values(), default=0), min(amounts.values(), default=0)
    if highest == lowest:  # prize and penalty cancel, unless there is no penalty to pay
        is_paid = highest and not ties.split and players == len(amounts) == 2
        return _award(amounts, highest, prize, ties) if is_paid else {}
    penalties = {} if players == 2 else _award(amounts, lowest, -prize, ties)
    return _award(amounts, highest, prize, ties) | penalties


def levels(amounts: Amounts) -> list[int]:
    """Return the different amounts above 0, the highest first."""
    return sorted(set(amounts.values()) - {0}, reverse=True)


def _award(amounts: Amounts, amount: int, prize: int, ties: Ties) -> Points:
    tied = [player for player in amounts if amounts[player] == amount]
    return dict.fromkeys(tied, ties.share(prize, len(tied)))
