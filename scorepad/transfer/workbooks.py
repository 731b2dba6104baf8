"""Reading `.xlsx`. Import this only when it is needed, since openpyxl loads slowly.

openpyxl finds the sheets and the date formats. The cells are read here, because its rows are padded
with every empty cell, and give a formula or its result but never both.
"""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from scorepad.errors import Refusal, TooLarge, Unreadable
from scorepad.jsonfile import KB
from scorepad.transfer.cells import Book, Budget, Cells, Row, tidy
from scoring.text import say

MOST_UNPACKED = 128 * KB * KB  # of an upload
MOST_RATIO = 100  # real ones unpack to about 20 times their size
LAST_COLUMN = 16_384
_ROW, _CELL, _VALUE, _FORMULA, _INLINE, _SHARED, _RUN, _TEXT = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "c", "v", "f", "is", "si", "r", "t")
)


def read(data: bytes, budget: Budget) -> Book:
    """Read the visible sheets' cells as text."""
    try:
        _check_size(data, budget.is_limited)
        with warnings.catch_warnings(action="ignore"):  # of styles and the like
            return _book(ExcelReader(io.BytesIO(data), keep_links=False), budget)
    except Refusal:
        raise
    except Exception:  # a damaged workbook can fail in any way
        raise Unreadable(say("This workbook cannot be read. Save it as .xlsx or CSV.")) from None


def _check_size(data: bytes, is_limited: bool) -> None:
    """Refuse a workbook that would unpack to too much, before any of it is unpacked."""
    unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > MOST_RATIO * len(data) + KB * KB or (is_limited and unpacked > MOST_UNPACKED):
        size = unpacked // KB // KB
        raise TooLarge(say("This workbook unpacks to %(size)s MB, which is too much.", size=size))


def _book(reader: Any, budget: Budget) -> Book:
    reader.read_manifest()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    part = reader.package.find(SHARED_STRINGS)
    strings = list(_shared_strings(reader.archive.open(part.PartName[1:]))) if part else []
    parts = {link.target: sheet for sheet, link in reader.parser.find_sheets()}
    sheets = {
        tidy(sheet.name): budget.take(_rows(reader.archive.open(path), strings, reader.wb))
        for path, sheet in parts.items()
        if sheet.state == "visible" and path in reader.valid_files
    }
    return Book(sheets, tuple(sheet.name for sheet in parts.values() if sheet.state != "visible"))


def _shared_strings(source: IO[bytes]) -> Iterator[str]:
    for _, element in iterparse(source):
        if element.tag == _SHARED:
            yield _rich_text(element)
            element.clear()


def _rows(source: IO[bytes], strings: list[str], book: Any) -> Iterator[Row]:
    number = column = count = 0
    cells: Cells = {}
    for _, element in iterparse(source):
        if element.tag == _CELL:
            letters = element.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            if len(element) and (text := _cell(element, strings, book)):
                cells[column - 1] = text
            if (count := count + 1) > LAST_COLUMN:
                raise ValueError("A row has more cells than a sheet has columns.")
        elif element.tag == _ROW:
            number = int(float(element.get("r", number + 1)))
            yield number, cells
            cells, column, count = {}, 0, 0
            element.clear()


def _cell(cell: Element, strings: list[str], book: Any) -> str:
    """Return a formula's saved result, or the formula itself if no program has worked that out."""
    kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
    if (inline := cell.find(_INLINE)) is not None:
        return _rich_text(inline)
    if not value:
        formula = cell.findtext(_FORMULA)
        return "" if formula is None or kind == "str" else tidy(f"={formula}")
    if kind == "s":
        return strings[int(value)]
    if kind == "b":
        return str(value == "1")
    if kind == "d":
        return _moment(from_ISO8601(value))
    if kind != "n":
        return _text(value)
    if int(cell.get("s") or 0) in book._date_formats:
        with suppress(OverflowError, ValueError):
            return _moment(from_excel(float(value), book.epoch))
    return f"{float(value):.15g}"  # as many digits as a spreadsheet shows, and 3.0 as 3


def _moment(value: object) -> str:
    """Write a date cell as text, without its time if that is midnight."""
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value.replace(microsecond=0))
    return str(value)


def _rich_text(element: Element) -> str:
    """Return a string's text, joined from its differently formatted runs."""
    return _text("".join(run.findtext(_TEXT, "") for run in (element, *element.findall(_RUN))))


def _text(escaped: str) -> str:
    """Return a cell's text on one line and cut to length, with escapes like `_x000D_` undone."""
    if "_x" not in escaped:
        return tidy(escaped)
    return tidy(unescape(escaped).encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
