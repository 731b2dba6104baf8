"""Holds a spreadsheet as rows of text. Only the cells that hold something are kept."""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

from scorepad.errors import TooLarge
from scoring.text import say

MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 200_000, 1_000, 2_000_000  # in all sheets of an upload
MOST_KEPT = 600  # characters of a cell, which is more than a note may have

Cells = dict[int, str]  # by column, from 0
Row = tuple[int, Cells]  # with its number, from 1


class Book(NamedTuple):
    """The sheets of a workbook, or the one sheet of a CSV."""

    sheets: dict[str, list[Row]]  # by title. A CSV has one, with no title.
    hidden: tuple[str, ...] = ()  # the titles of sheets that were not read
    codec: codecs.CodecInfo = codecs.lookup("utf-8")  # turns text back into the file's bytes


class Budget:
    """Counts the rows and cells of one file against the limits."""

    def __init__(self, is_limited: bool) -> None:
        self.is_limited, self._rows, self._cells = is_limited, 0, 0

    def take(self, rows: Iterable[Row]) -> list[Row]:
        """Keep the rows that are not empty, and stop at the first one past a limit."""
        kept = []
        for row in rows:
            if count := len(row[1]):
                kept.append(row)
                self._rows += 1
                self.check_columns(count)
            self._cells += count or 1
            if self.is_limited and self._rows > MAX_ROWS:
                raise TooLarge(say("That is more than the limit of %(most)s rows.", most=MAX_ROWS))
            if self.is_limited and self._cells > MAX_CELLS:
                raise TooLarge(
                    say("That is more than the limit of %(most)s cells.", most=MAX_CELLS)
                )
        return kept

    def check_columns(self, count: int) -> None:
        if self.is_limited and count > MAX_COLUMNS:
            raise TooLarge(
                say("That is more than the limit of %(most)s columns.", most=MAX_COLUMNS)
            )


def tidy(text: str) -> str:
    """Put a cell's text on one line, and cut off what no game could keep."""
    return " ".join(text.split())[:MOST_KEPT]
