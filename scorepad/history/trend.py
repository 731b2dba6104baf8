"""Computes the coordinates of a player's scores over time, which the template draws as SVG."""

from itertools import count
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 30, 262, 10, 130
MOST_MARKS = 40


class Mark(NamedTuple):
    x: float
    y: float
    score: float


class Trend(NamedTuple):
    marks: list[Mark]
    ticks: list[tuple[int, float]]
    games_a_mark: int


def trend(scores: list[tuple[int, int]]) -> Trend:
    """Lay out the chart of `scores`, which are times and totals, oldest first.

    If there are more games than `MOST_MARKS`, each mark is the average of several.
    """
    size = -(-len(scores) // MOST_MARKS)
    groups = [scores[start : start + size] for start in range(0, len(scores), size)]
    means = [sum(score for _, score in group) / len(group) for group in groups]
    round_numbers = (first * 10**zeros for zeros in count() for first in (1, 2, 5))
    every: int = next(number for number in round_numbers if (max(means) - min(means)) / number <= 4)
    low, high = int(min(means) // every) * every, int(max(means) // every + 1) * every

    def y(score: float) -> float:
        return round(BOTTOM - (score - low) / int(high - low) * (BOTTOM - TOP), 1)

    step = (RIGHT - LEFT) / len(groups)
    marks = [
        Mark(round(LEFT + (index + 0.5) * step, 1), y(mean), _rounded(mean))
        for index, mean in enumerate(means)
    ]
    return Trend(marks, [(tick, y(tick)) for tick in range(low, high + 1, every)], size)


def _rounded(mean: float) -> float:
    """Round to one decimal, and drop that decimal if it is 0."""
    rounded = round(mean, 1)
    return int(rounded) if rounded.is_integer() else rounded
