"""Tells what kind of file an import has been given, and reads its games."""

import sys
from typing import TYPE_CHECKING

from scorepad import jsonfile
from scorepad.errors import Refusal
from scorepad.transfer import bgstats
from scorepad.transfer.documents import MAX_GAMES, File, read_file, read_plays
from scorepad.transfer.plays import Hints
from scoring import InvalidGame
from scoring.reading import spelling
from scoring.text import say
from scoring.words import sentences

if TYPE_CHECKING:
    from scorepad.transfer.spreadsheets import Spreadsheet

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is .xls, which gets a message
_OUR_KEYS = {"game", "players", "games", "tables"}
_NOT_OURS = say("This is not a file of Sushi Score or BG Stats.")


def read(data: bytes, hints: Hints, is_limited: bool) -> File:
    """Read any kind of file, or raise `Unclear` with a question about it.

    Limits are for uploads, and not for someone's own file on their own computer or phone.
    """
    most = MAX_GAMES if is_limited else sys.maxsize
    if is_sheet(data):
        sheet = spreadsheet(data, hints, is_limited)
        plays, notes = sheet.plays()
        return read_plays(plays, most)._replace(is_sheet=True, columns=sheet.roles(), notes=notes)
    value = jsonfile.parse(data, jsonfile.MAX_IMPORT if is_limited else None)
    if bgstats.is_export(value):
        return read_plays(list(bgstats.plays(value, hints)), most)
    try:
        return read_file(value, most)
    except InvalidGame as error:
        if isinstance(value, dict) and not _OUR_KEYS.isdisjoint(map(spelling, value)):
            raise
        raise Refusal(sentences(_NOT_OURS, str(error))) from None


def is_sheet(data: bytes) -> bool:
    """Tell a spreadsheet from JSON by its first character.

    A comment or a code fence counts as JSON, whose reader explains what is wrong with it.
    """
    return data.lstrip(jsonfile.BLANK)[:1] not in (b"{", b"[", b"/", b"`")


def spreadsheet(data: bytes, hints: Hints, is_limited: bool) -> "Spreadsheet":
    """Read a workbook or a CSV as far as the roles of its columns."""
    from scorepad.transfer import cells, csvfiles, spreadsheets

    budget = cells.Budget(is_limited)
    if data.startswith(_WORKBOOKS):
        from scorepad.transfer import workbooks

        book = workbooks.read(data, budget)
    else:
        book = csvfiles.read(data, hints.encoding or "utf-8", budget)
    return spreadsheets.Spreadsheet(book, hints, budget)
