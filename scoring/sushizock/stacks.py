"""A player's two stacks, and what they score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

from scoring.reading import MAX_CARDS, fields, flag, typed_numbers
from scoring.result import GameWarning, Line, typed_line
from scoring.sushizock import wording
from scoring.sushizock.box import COLOURS, ROW, TILES, read_tiles

_KEYS = (*COLOURS, "done", "points", "total")
_BLUES, _REDS = (sorted(Counter(TILES[colour]).elements(), reverse=True) for colour in COLOURS)
# From every red tile and no blue, to the best blues on as many of the mildest reds.
POSSIBLE_TOTALS = range(sum(_REDS), max(accumulate(map(add, _BLUES, _REDS))) + 1)


class Stacks(NamedTuple):
    """A player's blue and red tiles, each from the bottom up."""

    blue: tuple[int, ...] = ()
    red: tuple[int, ...] = ()
    done: bool = True
    points: int | None = None  # added to the tiles
    total: int | None = None  # in place of them

    def of(self, colour: str) -> tuple[int, ...]:
        return self.blue if colour == "blue" else self.red

    @property
    def is_typed(self) -> bool:
        return self.points is not None or self.total is not None

    @property
    def is_blank(self) -> bool:
        """Say whether the stacks hold nothing that could be lost. A typed 0 is not blank."""
        return not (self.blue or self.red or self.is_typed)

    @property
    def is_entry(self) -> bool:
        return self.done or not self.is_blank

    @property
    def matched(self) -> tuple[int, ...]:
        """Return the blue tiles that count: those no higher than the red stack."""
        return self.blue[: len(self.red)]

    @property
    def unmatched(self) -> tuple[int, ...]:
        return self.blue[len(self.red) :]

    def written(self) -> dict[str, Any]:
        """Return the stacks as a document writes them, with no empty keys."""
        found = self._asdict() | {colour: list(self.of(colour)) or None for colour in COLOURS}
        return {key: value for key, value in found.items() if value is not None}

    def lines(self) -> Iterator[Line]:
        if self.total is not None:
            yield typed_line(1, self.total)
            return
        if self.matched:
            yield Line(1, "sushi", sum(self.matched), wording.matched(self.matched))
        if self.unmatched:
            yield Line(1, "sushi", 0, wording.discarded(self.unmatched))
        if self.red:
            yield Line(1, "bones", sum(self.red), wording.reds(self.red))
        if self.points is not None:
            yield typed_line(1, self.points)


def read_stacks(value: object, place: str) -> Stacks | None:
    if value is None:
        return None
    entry = fields(value, place, _KEYS)
    blue, red = (tuple(read_tiles(entry.get(c, []), c, place, MAX_CARDS)) for c in COLOURS)
    return Stacks(
        blue, red, flag(entry.get("done", True), (place, "done")), *typed_numbers(entry, place)
    )


def tile_counts(colour: str, tiles: Sequence[int], complete: bool) -> Iterator[GameWarning]:
    """Warnings about the tiles of one colour. `complete` says that no more are to come."""
    if len(tiles) > ROW or (complete and len(tiles) < ROW):
        yield GameWarning("tile-count", wording.wrong_count(colour, len(tiles), ROW))
    for value, count in sorted(Counter(tiles).items()):
        known = TILES[colour].get(value, 0)
        if count > known:
            yield GameWarning("tile-count", wording.too_many_worth(colour, value, count, known))
