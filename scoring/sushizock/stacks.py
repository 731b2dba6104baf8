"""A player's two stacks, and what they score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.reading import MAX_CARDS, fields, flag, own_sum
from scoring.result import GameWarning, Line, own_sum_line
from scoring.sushizock.box import COLOURS, ROW, TILES, read_tiles
from scoring.words import Noun, counted, listed, signed

_KEYS = (*COLOURS, "done", "points")
BLUES: Noun = ("blue tile", "blue tiles")
REDS: Noun = ("red tile", "red tiles")
NOUNS = {"blue": BLUES, "red": REDS}


class Stacks(NamedTuple):
    """Bottom first."""

    blue: tuple[int, ...] = ()
    red: tuple[int, ...] = ()
    done: bool = True
    points: int | None = None

    def of(self, colour: str) -> tuple[int, ...]:
        return self.blue if colour == "blue" else self.red

    @property
    def is_blank(self) -> bool:
        """They hold nothing that could be lost. A typed 0 is something."""
        return not (self.blue or self.red) and self.points is None

    @property
    def is_entry(self) -> bool:
        return self.done or not self.is_blank

    @property
    def matched(self) -> tuple[int, ...]:
        """The blue tiles that count: those no higher than the red stack."""
        return self.blue[: len(self.red)]

    @property
    def unmatched(self) -> tuple[int, ...]:
        return self.blue[len(self.red) :]

    def lines(self) -> Iterator[Line]:
        if self.matched:
            why = f"{counted(len(self.matched), BLUES)} matched by red: {_sum(self.matched)}"
            yield Line(1, "sushi", sum(self.matched), why)
        if self.unmatched:
            why = f"{counted(len(self.unmatched), BLUES)} above the red stack, discarded"
            yield Line(1, "sushi", 0, f"{why}: {listed(self.unmatched)}")
        if self.red:
            why = f"{counted(len(self.red), REDS)}, and every red counts: {_sum(self.red)}"
            yield Line(1, "bones", sum(self.red), why)
        if self.points is not None:
            yield own_sum_line(1, self.points)


def _sum(tiles: tuple[int, ...]) -> str:
    """With spaces that do not break, so that no sign is parted from its number."""
    return "\xa0+\xa0".join(map(signed, tiles)).replace("+\xa0−", "−\xa0")


def read_stacks(value: object, place: str) -> Stacks | None:
    if value is None:
        return None
    entry = fields(value, place, _KEYS)
    blue, red = (tuple(read_tiles(entry.get(c, []), c, place, MAX_CARDS)) for c in COLOURS)
    return Stacks(blue, red, flag(entry.get("done", True), f"{place}: done"), own_sum(entry, place))


def tile_counts(colour: str, tiles: Sequence[int], complete: bool) -> Iterator[GameWarning]:
    """Warnings about the tiles of one colour. `complete` says that no more are to come."""
    if len(tiles) > ROW or (complete and len(tiles) < ROW):
        has = counted(len(tiles), NOUNS[colour])
        yield GameWarning("tile-count", f"The stacks hold {has}, but the game has {ROW}.")
    for value, count in sorted(Counter(tiles).items()):
        known = TILES[colour].get(value, 0)
        if count > known:
            has = f"{counted(count, NOUNS[colour])} worth {signed(value)}"
            yield GameWarning("tile-count", f"This game has {has}, but the usual box has {known}.")
