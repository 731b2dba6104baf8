"""Telling what kind of file an import has been given, and reading its games."""

import csv
import io
import sys
from collections.abc import Iterable
from itertools import islice

import webencodings

from scorepad import jsonfile
from scorepad.errors import Refusal, TooLarge, Unreadable
from scorepad.transfer import bgstats
from scorepad.transfer.documents import MAX_GAMES, File, read_file, read_plays
from scorepad.transfer.plays import WRONG_FILE, Hints, Unclear
from scoring.reading import shown
from scoring.text import say

SEPARATORS = ",;\t|"
MAX_ROWS = 200_000  # in an upload
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is .xls, which gets a message


def read(data: bytes, hints: Hints, is_limited: bool) -> File:
    """Limits are for uploads, and not for someone's own file on their own computer or phone."""
    most = MAX_GAMES if is_limited else sys.maxsize
    if data.lstrip(jsonfile.BLANK)[:1] in (b"{", b"[", b"/", b"`"):  # two are slips, with a message
        value = jsonfile.parse(data, jsonfile.MAX_IMPORT if is_limited else None)
        if bgstats.is_export(value):
            return read_plays(list(bgstats.plays(value, hints)), most)
        return read_file(value, most)

    from scorepad.transfer import spreadsheets

    if data.startswith(_WORKBOOKS):
        from scorepad.transfer import workbooks

        found = workbooks.read(data, is_limited)
        sheets = {title: _numbered(rows, is_limited) for title, rows in found}
    else:
        text = decode(data, hints.encoding or "utf-8")
        heads = {mark: islice(_split(text, mark), 200) for mark in SEPARATORS}
        fitting = (mark for mark in SEPARATORS if any(map(spreadsheets.is_header, heads[mark])))
        sheets = {"": _numbered(_split(text, next(fitting, ",")), is_limited)}
    return read_plays(spreadsheets.plays(sheets, hints), most)._replace(is_sheet=True)


def decode(data: bytes, encoding: str) -> str:
    """A byte-order mark comes before `encoding`."""
    try:
        return str(webencodings.decode(data, encoding, errors="strict")[0])
    except LookupError:
        raise Refusal(say("%(value)s is not an encoding.", value=shown(encoding))) from None
    except UnicodeDecodeError:
        if b"\0" in data:  # a picture or the like, which no encoding would mend
            raise Unreadable(WRONG_FILE) from None
        problem = say("The file is not %(encoding)s text.", encoding=encoding.upper())
        raise Unclear("encoding", problem) from None


def _split(text: str, separator: str) -> Iterable[list[str]]:
    try:
        yield from csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
    except csv.Error:
        raise Unreadable(say("A cell is too long. Look for a quote that is not closed.")) from None


def _numbered(rows: Iterable[list[str]], is_limited: bool) -> list[tuple[int, list[str]]]:
    filled = (
        (n, [" ".join(c.split()) for c in row])
        for n, row in enumerate(rows, 1)
        if "".join(row).strip()
    )
    found = list(islice(filled, MAX_ROWS + 1 if is_limited else None))
    if is_limited and len(found) > MAX_ROWS:
        raise TooLarge(say("That is more than the limit of %(most)s rows.", most=MAX_ROWS))
    return found
