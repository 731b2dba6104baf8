"""Reads a CSV's rows."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

import webencodings

from scorepad.errors import Refusal, TooLarge, Unreadable
from scorepad.transfer.cells import Book, Budget, Row, tidy
from scorepad.transfer.headings import find_headers
from scorepad.transfer.plays import WRONG_FILE, Unclear
from scoring.reading import shown
from scoring.text import say

SEPARATORS = ",;\t|"
# An upload's rows are limited, since `csv` builds a whole row before its cells can be counted.
MAX_ROW_LENGTH = 1_000_000
_HEAD_LENGTH, _HEAD_ROWS = 100_000, 200  # in which the separator shows


def read(data: bytes, encoding: str, budget: Budget) -> Book:
    """Split the file at the separator that gives the best row of headings."""
    text = decode(data, encoding)

    def fit(separator: str) -> tuple[int, int]:
        """Rate a separator by the grade of the headings that it gives, and then by their number."""
        head = islice(_rows(text[:_HEAD_LENGTH], separator, False), _HEAD_ROWS)
        rows = [row for row in head if row[1]]
        grade, starts = find_headers(rows)
        return grade, len(rows[starts[0] if starts else 0][1]) if rows else 0

    rows = budget.take(_rows(text, max(SEPARATORS, key=fit), budget.is_limited))
    return Book({"": rows}, codec=webencodings.lookup(encoding).codec_info)


def decode(data: bytes, encoding: str) -> str:
    """Decode by the byte-order mark if there is one, or else by `encoding`."""
    try:
        return str(webencodings.decode(data, encoding, errors="strict")[0])
    except LookupError:
        raise Refusal(say("%(value)s is not an encoding.", value=shown(encoding))) from None
    except UnicodeDecodeError:
        if b"\0" in data:  # a picture or the like, which no encoding would mend
            raise Unreadable(WRONG_FILE) from None
        problem = say("The file is not %(encoding)s text.", encoding=encoding.upper())
        raise Unclear("encoding", problem) from None


def _rows(text: str, separator: str, is_limited: bool) -> Iterator[Row]:
    length = 0  # of the row that is being read, which may span lines

    def lines() -> Iterator[str]:
        nonlocal length
        for line in io.StringIO(text, newline=""):
            length += len(line)
            if is_limited and length > MAX_ROW_LENGTH:
                raise TooLarge(
                    say(
                        "A row is longer than the limit of %(most)s characters.",
                        most=MAX_ROW_LENGTH,
                    )
                )
            yield line

    try:
        for number, row in enumerate(
            csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1
        ):
            length = 0
            yield (
                number,
                {n: cell for n, typed in enumerate(row) if typed and (cell := tidy(typed))},
            )
    except csv.Error:
        raise Unreadable(say("A cell is too long. Look for a quote that is not closed.")) from None
