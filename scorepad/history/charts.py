"""Computes the coordinates of a game's two charts, which the templates draw as SVG."""

from itertools import accumulate, count
from typing import NamedTuple

from scorepad.play.showings import points_by_dish
from scoring import Result
from scoring.document import Game
from scoring.text import say, say_as

WIDTH = 268  # one unit is one pixel on the narrowest phone
RACE_LEFT, RACE_RIGHT, RACE_TOP, RACE_BOTTOM = 26, 212, 12, 166
LABEL_GAP = 17
BARS_HEIGHT = 48
BARS_TOP = 16


class Runner(NamedTuple):
    """One player's line in the chart of running totals."""

    totals: list[int]  # after each stage
    points: list[tuple[float, float]]
    label_y: float


class Race(NamedTuple):
    """The chart of running totals: its axes, a line for each player, and the same as a table."""

    stages: list[tuple[str, float]]
    ticks: list[tuple[int, float]]
    runners: list[Runner]
    table: list[tuple[str, list[int]]]


class Bar(NamedTuple):
    dish: str
    points: int
    x: float  # its middle
    y: float
    height: float


class Bars(NamedTuple):
    """The chart of points by dish. `zero` is the y of its baseline."""

    zero: float
    dishes: list[str]
    players: list[tuple[str, list[Bar]]]

    @property
    def table(self) -> list[tuple[str, list[int]]]:
        return [(name, [bar.points for bar in bars]) for name, bars in self.players]


def race(result: Result) -> Race:
    """Lay out the chart of running totals, from the start through each round to the desserts."""
    totals = [[0, *accumulate([*p.rounds, p.end])] for p in result.players]
    # Translators: "Round 1" on a chart's axis, which has room for about five letters.
    rounds = [say("R%(number)s", number=n) for n in range(1, len(totals[0]) - 1)]
    names = [say_as("on a chart's axis", "Start"), *rounds, say_as("on a chart's axis", "End")]
    low, high = min(map(min, totals)), max(*map(max, totals), 1)

    def y(total: int) -> float:
        return round(RACE_BOTTOM - (total - low) / (high - low) * (RACE_BOTTOM - RACE_TOP), 1)

    step = (RACE_RIGHT - RACE_LEFT) / (len(names) - 1)
    xs = [round(RACE_LEFT + index * step, 1) for index in range(len(names))]
    order = sorted(range(len(totals)), key=lambda seat: result.players[seat].place)
    labels = dict(zip(order, _spread([y(totals[seat][-1]) for seat in order]), strict=True))
    runners = [
        Runner(own[1:], list(zip(xs, map(y, own), strict=True)), labels[seat])
        for seat, own in enumerate(totals)
    ]
    round_numbers = (first * 10**zeros for zeros in count() for first in (5, 10, 20))
    every = next(number for number in round_numbers if (high - low) / number <= 5)
    ticks = [(total, y(total)) for total in range(-(-low // every) * every, high + 1, every)]
    table = [(p.name, own[1:]) for p, own in zip(result.players, totals, strict=True)]
    return Race(list(zip(names, xs, strict=True)), ticks, runners, table)


def _spread(wanted: list[float]) -> list[float]:
    """Push the y of labels, given from top to bottom, apart and keep them inside the chart."""
    pushed = accumulate(wanted, lambda above, own: max(own, above + LABEL_GAP))
    return [min(y, RACE_BOTTOM - LABEL_GAP * (len(wanted) - n)) for n, y in enumerate(pushed, 1)]


def bars(game: Game, result: Result) -> Bars | None:
    """Lay out a row of bars for each player, all on one scale.

    Return None if any hand was typed as a number, since that says nothing of its dishes.
    """
    if any(entry and entry.is_typed for entries in game.scored_rounds for entry in entries):
        return None
    points = [points_by_dish(game, player) for player in result.players]
    dishes = list(dict.fromkeys(dish for own in points for dish in own))
    values = [value for own in points for value in own.values()]
    low, high = min(0, *values), max(1, *values)
    unit = BARS_HEIGHT / (high - low)
    zero = round(BARS_TOP + high * unit, 1)

    def bar(index: int, value: int) -> Bar:
        x = round((index + 0.5) * WIDTH / len(dishes), 1)
        top = round(zero - max(value, 0) * unit, 1)
        return Bar(dishes[index], value, x, top, round(abs(value) * unit, 1))

    rows = [[bar(index, own.get(dish, 0)) for index, dish in enumerate(dishes)] for own in points]
    return Bars(zero, dishes, [(p.name, row) for p, row in zip(result.players, rows, strict=True)])
