"""Ways to open a SQLite file, and what its errors mean."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

PATIENCE = 5  # seconds to wait for a lock or a connection
DAMAGED = "The file is damaged. `sushi-score salvage NEW.db` saves what can be read."


class Stopgap(sqlite3.Connection):
    """Reads with no locks and no shared memory, so it is right only while nobody writes."""


def wal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-wal")


def size_of(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def to_write(path: Path, journal: str, may_create: bool = True) -> sqlite3.Connection:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return _open(
                path,
                "mode=rwc" if may_create else "mode=rw",
                f"journal_mode = {journal}",
                "synchronous = FULL",  # since a power cut is harsher than a killed process
                "foreign_keys = ON",
                "secure_delete = ON",
                "wal_autocheckpoint = 4000",  # pages. Taps rewrite the same few, and wait for it.
            )
        except sqlite3.OperationalError as error:
            # Setting the journal ignores the timeout when two processes open a new file at once.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def to_read(path: Path) -> sqlite3.Connection:
    """Needs no room on the disk, nor the right to write there."""
    if not wal_of(path).exists():  # so nobody has it open
        return _open(path, "immutable=1", kind=Stopgap)
    try:
        return _open(path, "mode=ro")
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise
    unlocked = "win32-none" if os.name == "nt" else "unix-none"
    return _open(path, f"mode=ro&vfs={unlocked}", "locking_mode = EXCLUSIVE", kind=Stopgap)


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)])
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def is_damage(error: BaseException) -> bool:
    return _code(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def is_lack_of_room(error: BaseException) -> bool:
    return _code(error) in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN")


def _code(error: BaseException) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def _open(
    path: Path, how: str, *pragmas: str, kind: type[sqlite3.Connection] = sqlite3.Connection
) -> sqlite3.Connection:
    uri = f"file:{quote(os.fsencode(path))}?{how}"
    connection = sqlite3.connect(
        uri, PATIENCE, isolation_level=None, check_same_thread=False, factory=kind, uri=True
    )
    try:
        with closing(connection.cursor()) as cursor:
            for pragma in (*pragmas, "schema_version"):  # nothing is opened until it is read
                cursor.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
