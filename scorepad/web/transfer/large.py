"""A process does one large import or export at a time, which leaves its threads to the taps."""

import threading

from flask import Flask, g, request

from scorepad.errors import Overloaded
from scorepad.jsonfile import KB
from scorepad.store.tables import Table
from scorepad.web.context import store
from scoring.text import say

SMALL_FILE = 32 * KB
SMALL_TABLE = 200  # games
BUSY = say("The server is busy with another large import or export. Try again in a moment.")
_LOCK = threading.Lock()


def take_turn() -> None:
    """Hold the lock until this request ends, or refuse at once if another has it."""
    if "has_turn" not in g:
        if not _LOCK.acquire(blocking=False):
            raise Overloaded(BUSY)
        g.has_turn = True


def has_turn() -> bool:
    return "has_turn" in g


def take_turn_for_file(content: bytes) -> None:
    """Take it for a large file, and for any workbook, since a small one can unpack to much."""
    if len(content) > SMALL_FILE or content.startswith(b"PK"):
        take_turn()


def take_turn_for_tables(*tables: Table) -> None:
    count = store().tables.count
    if sum(count(own, deleted) for own in tables for deleted in (False, True)) > SMALL_TABLE:
        take_turn()


def _take_turn_for_body() -> None:
    is_import = request.endpoint == "imports.upload" or request.blueprint == "table_api"
    if is_import and (request.content_length or 0) > SMALL_FILE:
        take_turn()


def _end_turn(_error: BaseException | None) -> None:
    if g.pop("has_turn", False):
        _LOCK.release()


def install(app: Flask) -> None:
    """Call this before anything is installed that reads a request's form."""
    app.before_request(_take_turn_for_body)
    app.teardown_request(_end_turn)
