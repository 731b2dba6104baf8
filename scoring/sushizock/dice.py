"""What five dice allow."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from scoring.reading import InvalidGame, fields, read_int
from scoring.sushizock import wording
from scoring.sushizock.box import DICE, FACES, ROLLS, STEAL_ANY, STEAL_TOP, TAKES
from scoring.sushizock.moves import Board


class Take(NamedTuple):
    colour: str
    position: int
    verb: str = "take"


class Steal(NamedTuple):
    colour: str
    any_tile: bool  # or else only the top one
    verb: str = "steal"


@dataclass(frozen=True)
class Choices:
    moves: tuple[dict[str, Any], ...]  # in the document's form
    forced: bool

    def to_dict(self) -> dict[str, Any]:
        return {"moves": [dict(move) for move in self.moves], "forced": self.forced}


def read_dice(value: object, place: str) -> dict[str, int]:
    entry = fields(value, place, FACES)
    return {face: read_int(entry.get(face, 0), (place, face)) for face in FACES}


def check_five(count: int) -> None:
    if count != DICE:
        raise InvalidGame(wording.wrong_dice(count, DICE))


def action(face: str, count: int) -> Take | Steal | None:
    """Return the take or steal that so many dice of one face offer, if any."""
    if face in TAKES:
        return Take(TAKES[face], count) if count else None
    return Steal(face, count >= STEAL_ANY) if count >= STEAL_TOP else None


def actions(roll: object) -> Iterator[Take | Steal]:
    """Yield what the dice offer, whatever lies on the table."""
    dice = read_dice(roll, wording.DICE)
    check_five(sum(dice.values()))
    return filter(None, map(action, dice, dice.values()))


def moves_for(board: Board, seat: int, offer: Take | Steal) -> list[dict[str, Any]]:
    """Return the ways to use one offer of the dice on this board. There may be none."""
    if board.is_over():
        return []
    if isinstance(offer, Steal):
        return _steals(board, seat, offer)
    return [_take(board, seat, offer)] if offer.position <= board.left(offer.colour) else []


def legal_moves(board: Board, seat: int, roll: object) -> Choices:
    moves = [move for offer in actions(roll) for move in moves_for(board, seat, offer)]
    if moves or board.is_over():
        return Choices(tuple(moves), forced=False)
    return Choices(tuple(_forced(board, seat)), forced=True)


def values_left(board: Board, take: dict[str, Any]) -> list[int]:
    """Return the values that a take can get, where the rows are not known.

    A take with no position is a forced one, and gets the lowest.
    """
    counts = board.left_by_value(take["take"])
    if sum(counts.values()) != board.left(take["take"]):  # not the usual box
        return list(counts)
    left = [value for value, count in counts.items() if count]
    return left if "position" in take else [min(left)]


def fewest_aside(rolls_left: int) -> int:
    """Return how many dice must have been set aside: one for each roll after the first."""
    return ROLLS - 1 - rolls_left


def _take(board: Board, seat: int, take: Take) -> dict[str, Any]:
    value = {"value": board.rows[take.colour][take.position - 1]} if board.rows else {}
    return {"seat": seat, "take": take.colour, **value, "position": take.position}


def _steals(board: Board, seat: int, steal: Steal) -> list[dict[str, Any]]:
    moves = []
    for victim, stacks in enumerate(board.stacks, 1):
        height = len(stacks[steal.colour])
        for position in range(1, height + 1):
            if victim != seat and (steal.any_tile or position == height):
                moves.append(
                    {"seat": seat, "steal": steal.colour, "from": victim, "position": position}
                )
    return moves


def _forced(board: Board, seat: int) -> Iterator[dict[str, Any]]:
    """Yield the takes for a roll that allows nothing: the worst bone, or else the lowest sushi.

    Among equal tiles the player chooses (our ruling).
    """
    colour = "red" if board.left("red") else "blue"
    if not board.rows:
        yield {"seat": seat, "take": colour}
        return
    row = board.rows[colour]
    for position, value in enumerate(row, 1):
        if value == min(row):
            yield _take(board, seat, Take(colour, position))
