"""Opening a SQLite file. With a rollback journal it is one whole file after every commit."""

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


def create(path: Path) -> os.stat_result:
    """Make the file if it is missing. Only its owner may read it, since it holds every key."""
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
    """Refuse to write to a file that has gone. It can still be read, to rescue its games."""
    with suppress(OSError):
        if os.path.samestat(found := path.stat(), opened):
            if opened.st_size and not found.st_size:
                raise Damaged("The file was emptied while in use. Restore a backup.")
            return
    # A reader would take the journal of another file at this path for its own, and roll it back.
    if is_writing or _beside(path, "-journal").exists():
        raise Misplaced(MISPLACED)


def open_to_write(path: Path, journal: str) -> sqlite3.Connection:
    """Setting the journal also folds in the `-wal` file that an earlier release may have left."""
    durable = "synchronous = EXTRA", "fullfsync = ON"  # through a power cut, on macOS too
    pragmas = f"journal_mode = {journal}", *durable, "foreign_keys = ON", "secure_delete = ON"
    return _connect(path, "mode=rw", TIMEOUT, *pragmas)


def open_to_read(path: Path) -> sqlite3.Connection:
    """In read-only mode SQLite cannot roll back a cut-off write, but leaves a `-wal` file be."""
    if _size(_beside(path, "-wal")):
        return _connect(path, "mode=ro", READ_TIMEOUT)
    try:
        return _connect(path, "mode=rw", READ_TIMEOUT)
    except sqlite3.OperationalError as error:
        # An earlier release's file, on a disk where nobody can make the log that it would need.
        if not error_code(error).startswith(("SQLITE_READONLY_DIRECTORY", "SQLITE_IOERR_SHM")):
            raise
        return _connect(path, "immutable=1", READ_TIMEOUT)


def error_code(error: BaseException) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def _connect(path: Path, query: str, timeout: int, *pragmas: str) -> sqlite3.Connection:
    uri = f"file:{quote(os.fsencode(path))}?{query}"
    connection = sqlite3.connect(
        uri, timeout=timeout, isolation_level=None, check_same_thread=False, uri=True
    )
    try:
        for pragma in (*pragmas, "schema_version"):  # nothing is opened until it is read
            connection.execute(f"PRAGMA {pragma}").close()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _beside(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
