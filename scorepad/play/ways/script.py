"""Sushizock's moves in a form that can be corrected.

A document counts a take's position in the row as it is at that time, so changing one take would
shift the later ones. Here each take holds on to its own tile of the starting row instead.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scorepad.errors import NotFound, Refusal
from scorepad.play.parts import Move, Parts, present
from scoring.reading import whole
from scoring.sushizock import moves as rules
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS, ROW, read_tile
from scoring.text import Text, say
from scoring.words import sentences, signed

Rows = dict[str, list[int]]

NO_SUCH_TILE = say("This game has no such tile.")


class Tile(NamedTuple):
    colour: str
    value: int
    slot: int | None  # in the starting row, from 0, if the rows are known


@dataclass
class Step:
    move: Move
    tile: Tile | None  # None for a steal


class Script:
    def __init__(self, moves: list[Move], played: list[rules.Move], rows: Rows | None) -> None:
        self._rows = rows and {colour: list(row) for colour, row in rows.items()}
        self._played = played
        self._steps: list[Step] = []
        for move, known in zip(moves, played, strict=True):
            tile = None
            if not known.victim:
                slot = self._left(known.colour)[known.position - 1] if known.position else None
                tile = Tile(known.colour, known.value, slot)
            self._steps.append(Step(move, tile))

    def parts(self) -> Parts:
        moves = [self._written(index) for index in range(len(self._steps))]
        return {"moves": moves, "rows": self._rows}

    def correct(self, number: int, move: Move) -> int | None:
        """If its new tile was another take's, the two change places. That one's number is given."""
        step, known = self._steps[number - 1], self._played[number - 1]
        if "take" not in move:
            is_same = (move.get("steal"), move.get("from")) == (known.colour, step.move.get("from"))
            if is_same and move.get("position") is None and known.from_top:
                move = step.move | {"player": move["player"]}
            step.move, step.tile = present(move), None
            return None
        tile = self._pick(number, move, step.tile)
        other = self._taker(tile)
        if other not in (None, number) and step.tile:
            step.move = step.move | {"player": move["player"]}
            self.swap(number, other)
            return other
        self._check_free(number, tile, number)
        step.move = (step.move if step.tile else {}) | {"player": move["player"]}
        step.tile = tile
        return None

    def swap(self, number: int, other: int) -> None:
        one, two = self._steps[number - 1], self._steps[other - 1]
        if not (one.tile and two.tile):
            raise Refusal(say("Only two takes can change places."))
        one.tile, two.tile = two.tile, one.tile

    def insert(self, number: int, move: Move) -> None:
        if "take" not in move:
            self._steps.insert(number - 1, Step(present(move), None))
            return
        tile = self._pick(number, move, None)
        self._check_free(number, tile, None)
        self._steps.insert(number - 1, Step({"player": move["player"]}, tile))

    def delete(self, number: int) -> None:
        del self._steps[number - 1]

    def index_of(self, number: int) -> int:
        """What `revalue` calls the tile of a take: its slot, or else the take's own number."""
        tile = self._steps[number - 1].tile
        return number if tile is None or tile.slot is None else tile.slot + 1

    def in_row(self, colour: str) -> list[int]:
        """The same, for the tiles that nobody has taken."""
        return [slot + 1 for slot in self._left(colour)] if self._rows else []

    def revalue(self, colour: str, index: int, typed: object) -> tuple[int, int]:
        """Change one tile, wherever it lies now. Give its old value and its new one."""
        value, old = read_tile(typed, colour, say("The tile")), None
        if self._rows and 1 <= index <= ROW:
            old, self._rows[colour][index - 1] = self._rows[colour][index - 1], value
        for number, step, tile in self._takes(colour):
            if self.index_of(number) == index:
                old, step.tile = tile.value, tile._replace(value=value)
        if old is None:
            raise NotFound(NO_SUCH_TILE)
        return old, value

    def lay_out(self, rows: Rows | None) -> None:
        """A mistyped tile keeps its taker. If only the order is new, takes keep their values."""
        old, self._rows = self._rows, rows
        for colour in COLOURS:
            takes = list(self._takes(colour))
            if old and rows and sorted(old[colour]) != sorted(rows[colour]):
                for _, step, tile in takes:
                    step.tile = tile._replace(value=rows[colour][tile.slot or 0])
                continue
            free = list(range(ROW))
            for number, step, tile in takes:
                slot = None
                if rows:
                    slots = [s for s in free if rows[colour][s] == tile.value]
                    slot = _nearest(slots, tile.slot, number, tile)
                    free.remove(slot)
                step.tile = tile._replace(slot=slot)

    def _takes(self, colour: str) -> Iterator[tuple[int, Step, Tile]]:
        for number, step in enumerate(self._steps, 1):
            if step.tile and step.tile.colour == colour:
                yield number, step, step.tile

    def _left(self, colour: str, before: int | None = None) -> list[int]:
        """The slots that are still in a row, in the end or just before a move."""
        taken = {t.slot for n, _, t in self._takes(colour) if before is None or n < before}
        return [slot for slot in range(ROW) if slot not in taken]

    def _taker(self, tile: Tile) -> int | None:
        takes = self._takes(tile.colour) if tile.slot is not None else ()
        return next((number for number, _, other in takes if other.slot == tile.slot), None)

    def _check_free(self, number: int, tile: Tile, own: int | None) -> None:
        if (other := self._taker(tile)) not in (None, own):
            raise Refusal(
                say(
                    "Move %(number)s: move %(other)s takes that tile. Correct that one first.",
                    number=number,
                    other=other,
                )
            )

    def _pick(self, number: int, move: Move, old: Tile | None) -> Tile:
        """The tile that a take means: its own if that fits, else the nearest that nobody took."""
        colour, where = move["take"], wording.move(number)
        own = old if old and old.colour == colour else None
        value = move.get("value")
        value = None if value is None else read_tile(value, colour, where)
        if self._rows and move.get("position") is not None:
            left = self._left(colour, before=number)
            in_row = (where, say("the position in the row"))
            position = whole(move["position"], in_row, 1, len(left))
            tile = Tile(colour, self._rows[colour][left[position - 1]], left[position - 1])
            if value not in (None, tile.value):
                raise Refusal(
                    say(
                        "%(place)s: tile %(position)s of that row was not a %(value)s.",
                        place=where,
                        position=position,
                        value=signed(value or 0),
                    )
                )
            return tile
        if own and value in (None, own.value):  # a covered tile's value is left empty
            return own
        if value is None:
            raise Refusal(wording.needs_value(colour, where))
        tile = Tile(colour, value, None)
        if not self._rows:
            return tile
        free = [slot for slot in self._left(colour) if self._rows[colour][slot] == value]
        takes = [(abs(n - number), t) for n, _, t in self._takes(colour) if t.value == value]
        if takes and not free:
            return min(takes)[1]
        return tile._replace(slot=_nearest(free, own.slot if own else None, number, tile))

    def _written(self, index: int) -> Move:
        """A position is written where it was before, or where the value alone would not do."""
        move, tile = self._steps[index].move, self._steps[index].tile
        if tile is None:
            return move
        written = {"player": move["player"], "take": tile.colour, "value": tile.value}
        if self._rows and tile.slot is not None:
            left = self._left(tile.colour, before=index + 1)
            leftmost = next(s for s in left if self._rows[tile.colour][s] == tile.value)
            if "position" in move or leftmost != tile.slot:
                written["position"] = left.index(tile.slot) + 1
        elif "position" in move:
            earlier = sum(number <= index for number, _, _ in self._takes(tile.colour))
            written["position"] = min(move["position"], max(ROW - earlier, 1))
        return written


def _nearest(slots: list[int], to: int | None, number: int, tile: Tile) -> int:
    if not slots:
        advice = say("If a tile was mistyped, correct that tile.")
        raise Refusal(sentences(_misfit(tile.colour, number), advice))
    return min(slots, key=lambda slot: abs(slot - (to or 0)))


def _misfit(colour: str, number: int) -> Text:
    if colour == "blue":
        return say(
            "Move %(number)s does not fit the blue row, which has no such tile for it.",
            number=number,
        )
    return say(
        "Move %(number)s does not fit the red row, which has no such tile for it.", number=number
    )
