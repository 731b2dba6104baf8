"""Cuts a spreadsheet into blocks, each a row of headings and the rows below it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scorepad.errors import Unreadable
from scorepad.transfer.cells import Book, Budget, Row
from scorepad.transfer.headings import Meaning, find_headers, is_total, meaning
from scorepad.transfer.plays import WRONG_FILE
from scoring.players import person
from scoring.text import say

ABSENT = {"-", "–", "—", "－", "/", "x", "n/a", "dnp"}  # for one who did not play
FIRST_ROWS = 3  # that are shown of a column
MOST_TITLES = 20  # cells above a row of headings
_SHAPES = re.compile(
    r"(?P<dates>.{0,20}?(\d{4}[-./]\d\d?[-./]\d|\d[-./]\d\d?[-./]\d\d|\d年|\d.* (19|20)\d\d\b))"
    r"|(?P<times>\d\d?[:h]\d\d)"
    r"|(?P<numbers>[-−–+= ]*\d{1,3}([.,]\d+)?([-−–+ ]+\d+)*$)"
    r"|(?P<mixed>=|\W*\d{1,3}(?!\d))"
)


@dataclass(eq=False)
class Column:
    """The cells under one heading, in all the blocks that have it, and the role that they get."""

    label: str  # its heading, or for an empty or repeated one what stands for that
    heading: str
    first: list[str]  # its cells in the first rows, empty or not
    cells: list[str] = field(default_factory=list)
    role: str = ""
    other_role: str = ""  # that it could have as well, until the person says
    name: str = ""  # of its player, if that is not the heading

    @cached_property
    def meaning(self) -> Meaning:
        return meaning(self.heading)

    @cached_property
    def shape(self) -> str:
        """Return "dates", "times" or "numbers", if at least half of the cells are of that kind.

        Otherwise it is "mixed" if any cell starts like a score, and else "text" or "empty".
        """
        shapes: Counter[str | None] = Counter()
        for cell, count in Counter(self.cells).items():
            if cell.lower() not in ABSENT:
                shapes[found.lastgroup if (found := _SHAPES.match(cell)) else None] += count
        if not shapes:
            return "empty"
        for shape in ("numbers", "dates", "times"):
            if shapes[shape] * 2 >= shapes.total():
                return shape
        return "mixed" if shapes["numbers"] or shapes["mixed"] else "text"

    @cached_property
    def marks_totals(self) -> bool:
        """Tell whether it numbers the rounds, and marks the rows that have the final scores."""
        return self.meaning.kind == "round" and any(map(is_total, set(self.cells)))

    @property
    def may_hold_scores(self) -> bool:
        return self.shape in ("numbers", "mixed")


class Block(NamedTuple):
    """One row of headings, with the titles above it and the rows below it."""

    sheet: str
    titles: list[str]  # the nearest first, and the sheet's last
    columns: dict[int, Column]  # by their place in a row
    rows: list[Row]

    def places(self, role: str) -> list[int]:
        """Return the positions in a row of the columns that have this role."""
        return [place for place, column in self.columns.items() if column.role == role]


def split(book: Book, budget: Budget) -> tuple[list[Block], list[Column]]:
    """Return a file's blocks and all their columns.

    A sheet whose headings have a lower grade than another sheet's is left out.
    """
    headers = {title: find_headers(rows) for title, rows in book.sheets.items()}
    best = max((grade for grade, _ in headers.values()), default=0)
    if not best:
        raise Unreadable(_why_no_headings(book))
    known: dict[str, Column] = {}
    blocks = []
    for sheet, (grade, starts) in headers.items():
        for titles, rows in _parts(sheet, book.sheets[sheet], starts if grade == best else []):
            blocks.append(Block(sheet, titles, _columns(rows, known, budget), rows[1:]))
    return blocks, list(known.values())


def _why_no_headings(book: Book) -> str:
    """Word the refusal of a file that has no row of headings, by what its first rows hold."""
    rows = [
        [found.lastgroup for found in map(_SHAPES.match, cells.values()) if found]
        for own in book.sheets.values()
        for _, cells in own[:FIRST_ROWS]
        if len(cells) > 1
    ]
    if any("dates" in shapes and "numbers" not in shapes for shapes in rows[:1]):
        return say(
            "The dates run along the top and the players down the side. Swap the sheet's rows"
            " and columns, so that each game is a row."
        )
    if any("numbers" in shapes for shapes in rows):
        return say(
            "The sheet has no row of headings. Add one at the top, such as Date and the"
            " players' names."
        )
    return WRONG_FILE


def _parts(sheet: str, rows: list[Row], starts: list[int]) -> Iterator[tuple[list[str], list[Row]]]:
    """Return each block's titles and rows. A lone cell just above later headings is their title."""
    above = [cell for _, cells in rows[: min(starts, default=0)] for cell in cells.values()]
    titles = [*above[::-1][:MOST_TITLES], sheet]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        last = rows[end - 1][1]
        has_title = end < len(rows) and len(last) == 1
        yield titles, rows[start : end - has_title]
        titles = [*last.values(), sheet] if has_title else titles


def _columns(rows: list[Row], known: dict[str, Column], budget: Budget) -> dict[int, Column]:
    """Add a block's cells to the `known` columns, and give those that it has."""
    (_, header), *body = rows
    columns: dict[int, Column] = {}
    seen: Counter[str] = Counter()
    for place in sorted({place for _, cells in rows for place in cells}):
        label = (heading := header.get(place, "")) or f"#{place + 1}"
        seen[person(label)] += 1
        label += f" #{count}" if (count := seen[person(label)]) > 1 else ""
        if person(label) not in known:
            first = [cells.get(place, "") for _, cells in body[:FIRST_ROWS]]
            known[person(label)] = Column(label, heading, first)
            budget.check_columns(len(known))
        columns[place] = known[person(label)]
    for _, cells in body:
        for place, cell in cells.items():
            columns[place].cells.append(cell)
    return columns
