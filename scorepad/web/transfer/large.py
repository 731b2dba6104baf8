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


def lock() -> None:
    """Hold the lock until this request ends, or refuse at once if another has it."""
    if "has_lock" not in g:
        if not _LOCK.acquire(blocking=False):
            raise Overloaded(BUSY)
        g.has_lock = True


def has_lock() -> bool:
    return "has_lock" in g


def lock_for_file(content: bytes) -> None:
    """Take the lock for a large file, and any workbook, since a small one can unpack to much."""
    if len(content) > SMALL_FILE or content.startswith(b"PK"):
        lock()


def lock_for_tables(*tables: Table) -> None:
    """Take the lock if these tables hold many games, counting deleted ones."""
    count = store().tables.count
    if sum(count(own, deleted) for own in tables for deleted in (False, True)) > SMALL_TABLE:
        lock()


def _lock_for_body() -> None:
    """Take the lock for a large upload, before its body is parsed."""
    is_import = request.endpoint == "imports.upload" or request.blueprint == "table_api"
    if is_import and (request.content_length or 0) > SMALL_FILE:
        lock()


def _unlock(_error: BaseException | None) -> None:
    if g.pop("has_lock", False):
        _LOCK.release()


def install(app: Flask) -> None:
    """Register the lock's hooks. Call this before installing anything that reads a form."""
    app.before_request(_lock_for_body)
    app.teardown_request(_unlock)
