"""Reading and writing `.xlsx`. Import this only when it is needed, since openpyxl loads slowly."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from scorepad.errors import Refusal, TooLarge, Unreadable
from scorepad.jsonfile import KB
from scorepad.transfer.exports import COLUMNS
from scoring.text import say

MOST_UNPACKED = 128 * KB * KB  # of an upload
MOST_RATIO = 100  # real ones unpack to about 20 times their size
LAST_ROW, LAST_COLUMN = 1_048_576, 256


def read(data: bytes, is_limited: bool) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each sheet's title, and its rows as text."""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MOST_RATIO * len(data) + KB * KB or (is_limited and unpacked > MOST_UNPACKED):
            size = unpacked // KB // KB
            raise TooLarge(
                say("This workbook unpacks to %(size)s MB, which is too much.", size=size)
            )
        with warnings.catch_warnings(action="ignore"):  # of styles and the like
            books = [
                load_workbook(io.BytesIO(data), True, data_only=only) for only in (True, False)
            ]
        for values, formulas in zip(*(book.worksheets for book in books), strict=True):
            yield values.title, _rows(values, formulas)
    except Refusal:
        raise
    except Exception:  # a damaged workbook can fail in any way
        raise _unreadable() from None


def _rows(*sheets: Any) -> Iterator[list[str]]:
    """A formula stands as its result, or as itself if no program has worked that out."""
    try:
        both = (own.iter_rows(1, LAST_ROW, 1, LAST_COLUMN, values_only=True) for own in sheets)
        for values, formulas in zip(*both, strict=True):
            filled = formulas.count(None) < LAST_COLUMN
            last = max(n for n, cell in enumerate(formulas, 1) if cell is not None) if filled else 0
            yield [_text(formulas[n] if values[n] is None else values[n]) for n in range(last)]
    except Exception:
        raise _unreadable() from None


def _unreadable() -> Unreadable:
    return Unreadable(say("This workbook cannot be read. Save it as .xlsx or CSV."))


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value.replace(microsecond=0))
    return "" if value is None else str(value)


def write(rows: Iterable[list[object]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sushi Score")
    sheet.freeze_panes = "A2"
    for number, heading in enumerate(COLUMNS, 1):
        is_wide = heading.startswith(("play", "game", "note", "location"))
        sheet.column_dimensions[get_column_letter(number)].width = 20 if is_wide else 10

    def cell(value: object) -> object:
        """Text stays text, even if it starts like a formula."""
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        text = WriteOnlyCell(sheet, re.sub("[\ufffe\uffff]", "\ufffd", value))  # not allowed in XML
        text.data_type = "s"
        return text

    sheet.append(COLUMNS)
    for row in rows:
        sheet.append(list(map(cell, row)))
    book.save(file := io.BytesIO())
    return file.getvalue()
