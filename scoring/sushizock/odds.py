"""The exact chance of a roll, with best play."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any, NamedTuple

from scoring.reading import InvalidGame, one_of, read_int
from scoring.sushizock import wording
from scoring.sushizock.box import DICE, FACES, ROLLS, TAKES
from scoring.sushizock.dice import check_five, read_dice


@dataclass(frozen=True)
class Odds:
    chance: float
    keep: dict[str, int] | None  # to set aside from the roll; all of it means stop

    def to_dict(self) -> dict[str, Any]:
        return {"chance": self.chance, "keep": self.keep and dict(self.keep)}


class Goal(NamedTuple):
    face: str
    wanted: int

    def is_met(self, hits: int) -> bool:
        return hits == self.wanted if self.face in TAKES else hits >= self.wanted


class Dice(NamedTuple):
    """Some dice, counted by whether they show the goal's face."""

    hits: int
    misses: int


def odds(
    face: str,
    count: int,
    kept: dict[str, int] | None = None,
    rolled: dict[str, int] | None = None,
    rolls_left: int | None = None,
) -> Odds:
    """Return the chance of exactly `count` sushi or bones, or of at least `count` chopsticks.

    Mid-turn, `kept` was set aside earlier, `rolled` was just thrown, and `rolls_left` remain.
    """
    goal = Goal(one_of(face, wording.FACE, FACES), read_int(count, wording.COUNT, 1, DICE))
    aside = read_dice({} if kept is None else kept, wording.KEPT)
    thrown = read_dice({} if rolled is None else rolled, wording.ROLLED)
    if not any(thrown.values()):
        if any(aside.values()):
            raise InvalidGame(wording.NOT_ROLLED)
        rolls = ROLLS if rolls_left is None else read_int(rolls_left, wording.ROLLS_LEFT, 1, ROLLS)
        return Odds(float(_before_roll(goal, Dice(0, 0), rolls)), None)
    check_five(sum(aside.values()) + sum(thrown.values()))
    rolls = read_int(rolls_left, wording.ROLLS_LEFT, 0, ROLLS - 1)
    plans = _plans(goal, _split(aside, goal), _split(thrown, goal), rolls)
    chance, keep = max(plans, key=lambda plan: plan[0])
    return Odds(float(chance), _faces(keep, thrown, goal))


def _split(dice: dict[str, int], goal: Goal) -> Dice:
    return Dice(dice[goal.face], sum(dice.values()) - dice[goal.face])


def _faces(keep: Dice, thrown: dict[str, int], goal: Goal) -> dict[str, int]:
    """Name the dice to keep. Any misses will do."""
    misses = [face for face in thrown if face != goal.face for _ in range(thrown[face])]
    faces = [goal.face] * keep.hits + misses[: keep.misses]
    return {face: faces.count(face) for face in FACES if face in faces}


def _plans(goal: Goal, aside: Dice, thrown: Dice, rolls: int) -> Iterator[tuple[Fraction, Dice]]:
    """Yield each legal choice of dice to keep, with its chance. Stopping is first, to win ties."""
    yield Fraction(goal.is_met(aside.hits + thrown.hits)), thrown
    if not rolls:
        return
    for hits in range(thrown.hits + 1):
        for misses in range(thrown.misses + 1):
            # Set at least one more die aside, and leave at least one to roll.
            if 0 < hits + misses < sum(thrown):
                now_aside = Dice(aside.hits + hits, aside.misses + misses)
                yield _before_roll(goal, now_aside, rolls), Dice(hits, misses)


def _average(goal: Goal, aside: Dice, rolls: int) -> Fraction:
    """Return the best plan's chance, weighted over all that the loose dice can show."""
    loose = DICE - sum(aside)
    hit = Fraction(FACES[goal.face], sum(FACES.values()))
    total = Fraction()
    for hits in range(loose + 1):
        likelihood = comb(loose, hits) * hit**hits * (1 - hit) ** (loose - hits)
        plans = _plans(goal, aside, Dice(hits, loose - hits), rolls - 1)
        total += likelihood * max(chance for chance, _ in plans)
    return total


_before_roll = cache(_average)
