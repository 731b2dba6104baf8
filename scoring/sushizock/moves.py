"""Takes and steals, and the board that they are played on."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from scoring.reading import InvalidGame, fields, one_of, read_int
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS, ROW, TILES, read_tile, read_tiles
from scoring.sushizock.stacks import Stacks

_TAKE_KEYS = ("seat", "take", "value", "position")
_STEAL_KEYS = ("seat", "steal", "from", "position")
MOVE_KEYS = tuple(dict.fromkeys(_TAKE_KEYS + _STEAL_KEYS))


class Tile(NamedTuple):
    value: int
    move: int | None = None  # the number of the move that last brought it to a stack
    take: int | None = None  # the number of the move that took it from its row


class Move(NamedTuple):
    """A move that was played, with its defaults filled in."""

    seat: int
    colour: str
    value: int
    victim: int | None  # None for a take
    position: int | None  # None for a take from rows that were not entered
    from_top: bool = False  # a steal that took the top tile


@dataclass
class Board:
    players: tuple[str, ...]
    rows: dict[str, list[int]] | None  # what is left of them, if they were entered
    stacks: list[dict[str, list[Tile]]]
    moves: list[Move]

    def held(self, colour: str) -> list[int]:
        """Return the values of all tiles of one colour that lie in stacks."""
        return [tile.value for stacks in self.stacks for tile in stacks[colour]]

    def left(self, colour: str) -> int:
        """Count the tiles that are still in the row of this colour."""
        return max(ROW - len(self.held(colour)), 0)

    def left_by_value(self, colour: str) -> dict[int, int]:
        """Return what the usual box would still have in a row."""
        held = Counter(self.held(colour))
        return {value: max(count - held[value], 0) for value, count in TILES[colour].items()}

    def is_over(self) -> bool:
        return not any(self.left(colour) for colour in COLOURS)

    def turn(self) -> int:
        """Return the seat whose turn it is."""
        return self.seat_after(self.moves[-1].seat) if self.moves else 1

    def seat_after(self, seat: int) -> int:
        return seat % len(self.players) + 1

    def stacks_of(self, seat: int) -> Stacks:
        blue, red = (tuple(t.value for t in self.stacks[seat - 1][colour]) for colour in COLOURS)
        return Stacks(blue, red, done=self.is_over())

    def is_face_up(self, number: int) -> bool:
        """Say whether the tile of a move still lies where that move put it, uncovered."""
        move = self.moves[number - 1]
        stack = self.stacks[move.seat - 1][move.colour]
        return bool(stack) and stack[-1].move == number

    def play(self, value: object, place: str = "") -> None:
        """Play a move given as in a document. A refusal calls it `place`, or by its number."""
        number = len(self.moves) + 1
        place = place or wording.move(number)
        entry = fields(value, place, MOVE_KEYS)
        if ("take" in entry) == ("steal" in entry):
            raise InvalidGame(wording.take_or_steal(place))
        if self.is_over():
            raise InvalidGame(wording.after_the_end(place))
        seat = read_int(entry.get("seat"), (place, wording.ITS_SEAT), 1, len(self.players))
        if "take" in entry:
            move = self._take(seat, fields(entry, place, _TAKE_KEYS), place)
            tile = Tile(move.value, take=number)
        else:
            move, tile = self._steal(seat, fields(entry, place, _STEAL_KEYS), place)
        self.stacks[seat - 1][move.colour].append(tile._replace(move=number))
        self.moves.append(move)

    def _take(self, seat: int, entry: dict[str, Any], place: str) -> Move:
        colour = one_of(entry["take"], (place, wording.ITS_COLOUR), COLOURS)
        if not self.left(colour):
            raise InvalidGame(wording.empty_row(colour, place, ROW))
        position = None
        if "position" in entry:
            in_row = (place, wording.ITS_POSITION_IN_ROW[colour])
            position = read_int(entry["position"], in_row, 1, self.left(colour))
        if "value" in entry:
            value = read_tile(entry["value"], colour, place)
        elif self.rows and position:
            value = self.rows[colour][position - 1]
        else:
            raise InvalidGame(wording.needs_value(colour, place))
        if not self.rows:
            return Move(seat, colour, value, None, None)
        row = self.rows[colour]
        if value not in row:
            raise InvalidGame(wording.not_in_row(colour, place, value))
        position = position or row.index(value) + 1
        if row[position - 1] != value:
            raise InvalidGame(
                wording.other_value(colour, place, position, row[position - 1], value)
            )
        del row[position - 1]
        return Move(seat, colour, value, None, position)

    def _steal(self, seat: int, entry: dict[str, Any], place: str) -> tuple[Move, Tile]:
        colour = one_of(entry["steal"], (place, wording.ITS_COLOUR), COLOURS)
        victim = read_int(entry.get("from"), (place, wording.ITS_VICTIM), 1, len(self.players))
        name, stack = self.players[victim - 1], self.stacks[victim - 1][colour]
        if victim == seat:
            raise InvalidGame(wording.own_stack(place, name))
        if not stack:
            raise InvalidGame(wording.nothing_to_steal(colour, place, name))
        position = read_int(entry.get("position", len(stack)), (place, wording.ITS_POSITION), 1)
        if position > len(stack):
            raise InvalidGame(wording.stack_too_low(colour, place, name, len(stack), position))
        from_top = position == len(stack)
        tile = stack.pop(position - 1)
        return Move(seat, colour, tile.value, victim, position, from_top), tile


def read_rows(value: object) -> dict[str, list[int]]:
    entry = fields(value, wording.ROWS, COLOURS)
    rows = {
        colour: read_tiles(entry.get(colour, []), colour, wording.ROWS, ROW) for colour in COLOURS
    }
    for colour, row in rows.items():
        if len(row) < ROW:
            raise InvalidGame(wording.short_row(colour, len(row), ROW))
    return rows


def written(entry: object, move: Move) -> dict[str, Any]:
    """Return a move properly spelt, with a position only if the entry gave one."""
    given = fields(entry, wording.MOVE, MOVE_KEYS)
    found: dict[str, Any] = {"seat": move.seat}
    if move.victim:
        found |= {"steal": move.colour, "from": move.victim}
    else:
        found |= {"take": move.colour, "value": move.value}
    if "position" in given:
        found["position"] = read_int(given["position"], wording.POSITION)
    return found
