"""Creates, opens and watches the SQLite file.

It uses a rollback journal, not a write-ahead log, so the file is whole after every commit.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from scorepad.errors import Damaged, Misplaced, Unavailable

TIMEOUT = 5  # seconds to wait for a lock or a connection
READ_TIMEOUT = 120  # an export or a backup can sit out a server's import
DAMAGED = "The file is damaged. `sushi-score salvage NEW.db` saves what can be read."
MISPLACED = (
    "The file was moved, replaced or deleted while in use, so nothing more is saved. Put it back,"
    " or restart the server. If it is lost, export each table from its settings page first."
)
_WRITERS_PRAGMAS = (
    "synchronous = EXTRA",  # a commit survives a power cut
    "fullfsync = ON",  # on macOS too
    "foreign_keys = ON",
    "secure_delete = ON",
)


def create(path: Path) -> os.stat_result:
    """Make the file if it is missing, and return its status.

    Only its owner may read a new file, since it holds every key.
    """
    if _size(wal := _beside(path, "-wal")) and not _size(path):  # SQLite would delete that
        raise Unavailable(
            f"It is missing or empty, but {wal.name} holds its latest changes."
            " Put it back, or delete that file to start anew."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(f"Its folder cannot be made: {error.strerror}.") from None
    try:
        if not path.exists():
            path.touch(mode=0o600)
        return path.stat()
    except OSError as error:
        raise Unavailable(f"It cannot be made: {error.strerror}.") from None


def check_in_place(path: Path, opened: os.stat_result, is_writing: bool) -> None:
    """Raise an error if the opened file was emptied, or if it is no longer at `path`.

    A file that has gone can still be read, so that its games can be rescued.
    """
    with suppress(OSError):
        if os.path.samestat(found := path.stat(), opened):
            if opened.st_size and not found.st_size:
                raise Damaged("The file was emptied while in use. Restore a backup.")
            return
    # A reader would take the journal of another file at this path for its own, and roll it back.
    if is_writing or _beside(path, "-journal").exists():
        raise Misplaced(MISPLACED)


def connect(path: Path, journal: str | None) -> sqlite3.Connection:
    """Open an existing file: for writing with this journal mode, or for reading with None.

    A reader opens it read-write too, or SQLite could not roll back a write that was cut off.
    SQLite itself falls back to read-only where the file is write-protected.
    """
    connection = sqlite3.connect(
        f"file:{quote(os.fsencode(path))}?mode=rw",
        uri=True,
        timeout=TIMEOUT if journal else READ_TIMEOUT,
        isolation_level=None,
        check_same_thread=False,
    )
    # Setting the journal mode also folds in the `-wal` file that an earlier release may have left.
    pragmas = (f"journal_mode = {journal}", *_WRITERS_PRAGMAS) if journal else ()
    try:
        for pragma in (*pragmas, "schema_version"):  # nothing is opened until it is read
            connection.execute(f"PRAGMA {pragma}").close()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def error_code(error: BaseException) -> str:
    """Return SQLite's name for an error, such as "SQLITE_FULL", or "" for another error."""
    return str(getattr(error, "sqlite_errorname", ""))


def _beside(path: Path, ending: str) -> Path:
    """Return the path of the journal or log that SQLite keeps beside a database."""
    return Path(f"{path.resolve()}{ending}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
