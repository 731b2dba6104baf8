"""Sushizock's moves in a form that can be corrected.

A document counts a take's position in the row as it is at that time, so changing one take would
shift the later ones. Here each take holds on to its own tile of the starting row instead.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from scorepad.errors import NotFound, Refusal
from scorepad.play.parts import Move, Parts, present
from scorepad.play.ways.ambiguities import Asker, Meaning
from scoring.reading import read_int
from scoring.sushizock import moves as rules
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS, ROW, TILES, read_tile
from scoring.text import say
from scoring.words import sentences, signed

Rows = dict[str, list[int]]

NO_SUCH_TILE = say("This game has no such tile.")
FEW_CHANGES = 4  # of a row's tiles: two exchanges. More suggest that the others have shifted too.


class RowTile(NamedTuple):
    colour: str
    value: int
    slot: int | None  # in the starting row, from 0, if the rows are known


@dataclass
class Step:
    """One move of a `MoveList`, with the tile that it took."""

    move: Move
    tile: RowTile | None  # None for a steal
    listed: int = 0  # its number before the correction, or 0 if it is new


class MoveList:
    """An editable copy of a game's moves. Its methods change it, and `parts` gives the result."""

    def __init__(
        self, moves: list[Move], played: list[rules.Move], rows: Rows | None, asker: Asker
    ) -> None:
        self._rows = rows and {colour: list(row) for colour, row in rows.items()}
        self._played, self._asker = played, asker
        self._steps: list[Step] = []
        for number, (move, known) in enumerate(zip(moves, played, strict=True), 1):
            tile = None
            if not known.victim:
                slot = self._left(known.colour)[known.position - 1] if known.position else None
                tile = RowTile(known.colour, known.value, slot)
            self._steps.append(Step(move, tile, number))

    @property
    def listed(self) -> list[int]:
        """Return the number that each move had before the correction, or 0 for a new one."""
        return [step.listed for step in self._steps]

    def parts(self) -> Parts:
        """Return the moves and the starting rows as the parts of a game."""
        moves = [self._written(index) for index in range(len(self._steps))]
        return {"moves": moves, "rows": self._rows}

    def correct(self, number: int, move: Move) -> int | None:
        """Replace a move. If it exchanged tiles with another take, return that take's number."""
        step, known = self._steps[number - 1], self._played[number - 1]
        if "take" not in move:
            is_same = (move.get("steal"), move.get("from")) == (known.colour, step.move.get("from"))
            if is_same and move.get("position") is None and known.from_top:
                move = step.move | {"player": move["player"]}
            step.move, step.tile = present(move), None
            return None
        old = step.tile
        tile = self._pick(number, self._with_value_confirmed(number, move, old), old)
        step.move = (step.move if old else {}) | {"player": move["player"]}
        if old and (holders := self._holders(tile, old)):
            takers = {n: self._steps[n - 1].move["player"] for n in holders}
            may_be_mistyped = not self._rows or (
                old.colour == tile.colour and move.get("position") is None
            )
            if other := self._asker.who_took(
                number, old.colour, old.value, takers, may_be_mistyped
            ):
                self.swap(number, other)
                return other
            if self._rows:
                self.revalue(old.colour, self.index_of(number), tile.value)
                return None
        elif not old:
            self._check_free_to_correct(number, tile)
        step.tile = tile
        return None

    def _with_value_confirmed(self, number: int, move: Move, old: RowTile | None) -> Move:
        """Ask for the value of a take that changed colour, if the form still held the old one."""
        colour = move["take"]
        is_left_over = old and old.colour != colour and move.get("value") == old.value
        if not (is_left_over and self._asker.is_shown(number)):
            return move
        values = sorted({*(self._row(colour) or TILES[colour])}, key=abs)
        return move | {"value": self._asker.which_value(number, move["player"], colour, values)}

    def swap(self, number: int, other: int) -> None:
        """Exchange the tiles of two takes."""
        one, two = self._steps[number - 1], self._steps[other - 1]
        if not (one.tile and two.tile):
            raise Refusal(say("Only two takes can change places."))
        one.tile, two.tile = two.tile, one.tile

    def insert(self, number: int, move: Move) -> None:
        if "take" not in move:
            self._steps.insert(number - 1, Step(present(move), None))
            return
        tile = self._pick(number, move, None)
        self._check_free_to_correct(number, tile)
        self._steps.insert(number - 1, Step({"player": move["player"]}, tile))

    def delete(self, number: int) -> None:
        del self._steps[number - 1]

    def placed(self, move: Move) -> Move:
        """Return a new last take with the position that it needs in the document.

        The take may name its tile by `slot`, which counts from 1 in the starting row.
        """
        colour, number = move["take"], len(self._steps) + 1
        take = {key: part for key, part in move.items() if key != "slot"}
        if not self._rows or "position" in move:
            return take
        row, left = self._rows[colour], self._left(colour)
        if "slot" in move:
            slot = read_int(move["slot"], (wording.move(number), "slot"), 1, ROW) - 1
            self._check_free(number, RowTile(colour, row[slot], slot))
        else:
            tile = self._pick(number, move, None)
            if tile.slot is None:
                return take  # which the rules refuse
            slot = tile.slot
        leftmost = next((s for s in left if row[s] == move.get("value")), None)
        return take if slot == leftmost else take | {"position": left.index(slot) + 1}

    def starting_row(self, colour: str) -> list[tuple[int, int]]:
        """Return each tile's value, with the number of the move that took it, or 0."""
        takes = {tile.slot: number for number, _, tile in self._takes(colour)}
        return [(value, takes.get(slot, 0)) for slot, value in enumerate(self._row(colour))]

    def index_of(self, number: int) -> int:
        """Return the index by which `revalue` knows a take's tile: its slot, or else `number`."""
        tile = self._steps[number - 1].tile
        return number if tile is None or tile.slot is None else tile.slot + 1

    def in_row(self, colour: str) -> list[int]:
        """Return the indexes by which `revalue` knows the tiles that nobody has taken."""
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
        """Set new starting rows, and find each take's tile in them.

        A take keeps its slot if the change does not reach it.
        """
        old, self._rows = self._rows, rows
        places: dict[int, int] = {}
        for colour in COLOURS:
            was, row = old[colour] if old else [], rows[colour] if rows else []
            places |= self._release_moved(colour, was, row)
        for number, step in enumerate(self._steps, 1):
            if rows and step.tile and step.tile.slot is None:
                step.tile = self._find(number, step, step.tile, places.get(number))

    def _release_moved(self, colour: str, was: list[int], row: list[int]) -> dict[int, int]:
        """Clear the slot of each take whose tile may lie elsewhere now that a row has changed.

        Return, by move, the old slots of those that may keep their place and not their value,
        which happens where tiles were mistyped.
        """
        places: dict[int, int] = {}
        changed = [s for s in range(ROW) if not (was and row) or was[s] != row[s]]
        moved, spare = _moved(changed), Counter(row)
        for number, step, tile in self._takes(colour):
            if tile.slot is None or not row:
                step.tile = tile._replace(slot=None)
            elif tile.slot not in moved:
                step.tile = tile._replace(value=row[tile.slot])
            else:
                step.tile = tile._replace(slot=None)
                if sorted(was) != sorted(row):
                    places[number] = tile.slot
            if row and number not in places:
                spare[step.tile.value] -= 1
                if spare[step.tile.value] < 0:
                    raise _misfit(colour, number)
        return places

    def _find(self, number: int, step: Step, tile: RowTile, place: int | None) -> RowTile:
        """Return a take's tile in new rows: one of its value, or the one at its old `place`."""
        row, free = self._row(tile.colour), self._left(tile.colour)
        slots = [slot for slot in free if row[slot] == tile.value or slot == place]
        if not slots:
            raise _misfit(tile.colour, number)
        later = [t.value for n, _, t in self._takes(tile.colour) if n > number and t.slot is None]
        is_open = place is not None and [row[slot] for slot in slots] != [tile.value]
        slot = slots[0]
        if is_open or _choice_matters(row, free, slots, later):
            self._asker.warn_if_covered(take for take, _, _ in self._takes(tile.colour))
            slot = self._ask_slot(number, step.move["player"], tile.colour, slots)
        return RowTile(tile.colour, row[slot], slot)

    def _ask_slot(self, number: int, player: int, colour: str, slots: list[int]) -> int:
        """Ask which of `slots` a move took, and show the row as it lay before that move."""
        start, row = self.starting_row(colour), []
        for position, slot in enumerate(self._left(colour, before=number), 1):
            value, take = start[slot]
            is_shown = slot in slots or not take or self._asker.is_shown(take)
            at = say("#%(position)s", position=position)
            label, holder = signed(value) if is_shown else "?", wording.move(take) if take else ""
            row.append(Meaning(slot if slot in slots else None, label, at, holder))
        return self._asker.which_tile(number, player, colour, row)

    def _row(self, colour: str) -> list[int]:
        return self._rows[colour] if self._rows else []

    def _takes(self, colour: str) -> Iterator[tuple[int, Step, RowTile]]:
        """Yield the number, step and tile of each take from the row of this colour."""
        for number, step in enumerate(self._steps, 1):
            if step.tile and step.tile.colour == colour:
                yield number, step, step.tile

    def _left(self, colour: str, before: int | None = None) -> list[int]:
        """Return the slots that are still in a row, after all moves or just `before` one."""
        taken = {t.slot for n, _, t in self._takes(colour) if before is None or n < before}
        return [slot for slot in range(ROW) if slot not in taken]

    def _holders(self, tile: RowTile, own: RowTile | None = None) -> list[int]:
        """Return the numbers of the takes that already have this tile.

        For a tile with no slot, these are the takes of its value, if they have left none over.
        """
        if tile == own:
            return []
        takes = [number for number, _, other in self._takes(tile.colour) if other == tile]
        if self._rows and tile.slot is None:
            return [n for n, _, other in self._takes(tile.colour) if other.value == tile.value]
        is_spent = self._rows or len(takes) == TILES[tile.colour].get(tile.value)
        return takes if is_spent else []

    def _check_free_to_correct(self, number: int, tile: RowTile) -> None:
        """Refuse a tile that is taken, after a warning if the move to be named is covered."""
        if self._rows:
            self._asker.warn_if_covered(self._holders(tile)[-1:])
        self._check_free(number, tile)

    def _check_free(self, number: int, tile: RowTile) -> None:
        """Refuse a tile that another move has taken."""
        if self._rows and (holders := self._holders(tile)):
            raise Refusal(
                say(
                    "Move %(number)s: move %(other)s takes that tile. Correct that one first.",
                    number=number,
                    other=holders[-1],
                )
            )

    def _pick(self, number: int, move: Move, old: RowTile | None) -> RowTile:
        """Return the tile that a take means. It has no slot if all of its value are taken."""
        colour, where = move["take"], wording.move(number)
        own = old if old and old.colour == colour else None
        value = move.get("value")
        value = None if value is None else read_tile(value, colour, where)
        if self._rows and move.get("position") is not None:
            return self._pick_by_position(number, colour, move["position"], value)
        if own and value in (None, own.value):  # a covered tile's value is left empty
            return own
        if value is None:
            raise Refusal(wording.needs_value(colour, where))
        return self._pick_by_value(number, move, value, own)

    def _pick_by_position(
        self, number: int, colour: str, typed: object, value: int | None
    ) -> RowTile:
        """Return the tile at a typed position of the row as it lay before move `number`."""
        where = wording.move(number)
        left = self._left(colour, before=number)
        in_row = (where, say("the position in the row"))
        position = read_int(typed, in_row, 1, len(left))
        tile = RowTile(colour, self._row(colour)[left[position - 1]], left[position - 1])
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

    def _pick_by_value(self, number: int, move: Move, value: int, own: RowTile | None) -> RowTile:
        """Return a free tile of this value, and ask which one if the choice shows in the row."""
        colour = move["take"]
        tile = RowTile(colour, value, None)
        if not self._rows:
            return tile
        row, free = self._rows[colour], self._left(colour)
        if value not in row:
            raise _misfit(colour, number)
        slots = [slot for slot in free if row[slot] == value]
        if own and own.slot is not None:
            free = sorted([*free, own.slot])
        if _choice_matters(row, free, slots, []):
            return tile._replace(slot=self._ask_slot(number, move["player"], colour, slots))
        return tile._replace(slot=slots[0]) if slots else tile

    def _written(self, index: int) -> Move:
        """Return a step as a move, with a position if it had one or if its value is ambiguous."""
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


def _moved(changed: list[int]) -> Collection[int]:
    """Give the slots whose tiles may lie elsewhere now. A single change is a mistyped value."""
    if len(changed) < 2:
        return ()
    return changed if len(changed) <= FEW_CHANGES else range(changed[0], changed[-1] + 1)


def _choice_matters(row: list[int], free: list[int], slots: list[int], later: list[int]) -> bool:
    """Say whether the row would look different for taking one of `slots` or another.

    Rows are compared as they can be once the `later` values have been taken too.
    """

    def endings(slot: int) -> frozenset[tuple[int, ...]]:
        values = [row[other] for other in free if other != slot]
        staying = sorted((Counter(values) - Counter(later)).elements())
        return frozenset(e for e in combinations(values, len(staying)) if sorted(e) == staying)

    return len(set(map(endings, slots))) > 1


def _misfit(colour: str, number: int) -> Refusal:
    """Return the refusal for a move whose tile is not in the row."""
    if colour == "blue":
        problem = say(
            "Move %(number)s does not fit the blue row, which has no such tile for it.",
            number=number,
        )
    else:
        problem = say(
            "Move %(number)s does not fit the red row, which has no such tile for it.",
            number=number,
        )
    return Refusal(sentences(problem, say("If a tile was mistyped, correct that tile.")))
