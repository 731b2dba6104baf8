"""Looking after a SQLite file that people can move, delete or overwrite while it is in use.

SQLite keeps the latest writes beside it, in `-wal`, and would go on confirming more of them after
the file had gone. Only the holder of the database's write lock may call anything but `connect`.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from scorepad.errors import Damaged, Misplaced, Unavailable
from scorepad.store import sqlite

LULL = 1  # seconds without a write, after which the file alone is brought up to date
_GONE = (
    "The file was {} while in use, so nothing more is saved. Put it back, or restart the server."
    " If it is lost, export each table from its settings page first."
)
_BACK = "The file is back, and about to be opened again."
_WAL_GONE = "Its -wal or -shm file was moved or deleted while in use. Restart the server."


class File:
    _seen: os.stat_result
    _seen_shm: os.stat_result | None

    def __init__(self, path: Path, hang_up: Callable[[], bool]) -> None:
        """`hang_up` closes all that `connect` gave out, or says that some are still in use."""
        self._path, self._wal, self._hang_up = path, sqlite.wal_of(path), hang_up
        self._shm = Path(f"{path.resolve()}-shm")
        if sqlite.size_of(self._wal) and not sqlite.size_of(path):  # SQLite would delete it
            raise Unavailable(
                f"It is missing or empty, but {self._wal.name} holds its latest changes."
                " Put it back, or delete that file to start anew."
            )
        # Stays open, and so can still reach the file wherever it goes.
        self._keeper: sqlite3.Connection | None = None
        self._opening = threading.Lock()
        self._written_at = time.time()
        self._is_behind = self._must_empty = self._has_left = self._lost_wal = False

    def connect(self) -> sqlite3.Connection:
        try:
            with self._opening:
                self._keeper = self._keeper or self._keep()
        except sqlite3.OperationalError as error:
            if not (sqlite.is_lack_of_room(error) and sqlite.size_of(self._path)):
                raise
            return sqlite.to_read(self._path)
        self._find(with_wal=True)
        if self._has_left:
            raise Unavailable(_BACK)
        return sqlite.to_write(self._path, "WAL", may_create=False)

    def check(self, with_wal: bool = False) -> None:
        """One stat, unless something is wrong."""
        if not self._keeper:
            return
        try:
            found = self._find(with_wal)
        except Misplaced:
            self._leave()
            raise
        if self._has_left:  # and is back
            if not self._hang_up():
                raise Unavailable(_BACK)
            self.close()
            return
        seen, self._seen = self._seen, found
        is_touched = (found.st_mtime_ns, found.st_size) != (seen.st_mtime_ns, seen.st_size)
        if is_touched and not self._is_shared(found):
            with closing(self.connect()) as fresh:  # the others answer from their caches
                if not sqlite.is_sound(fresh):
                    raise Damaged(sqlite.DAMAGED)

    def wrote(self) -> None:
        self._written_at, self._is_behind = time.time(), True
        self._note()

    def tidy(self) -> None:
        """In a lull, so that even a plain copy of the file, or a move to another disk, has all."""
        if self._must_empty:
            self.empty_wal()
        elif self._is_behind and abs(time.time() - self._written_at) > LULL:
            self._is_behind = not self._checkpoint("PASSIVE")

    def empty_wal(self) -> None:
        """If a reader is in the way, `tidy` tries again."""
        self._must_empty = not self._checkpoint("TRUNCATE")

    def close(self) -> None:
        with self._opening:
            if not self._keeper:
                return
            try:
                self._find(with_wal=True)
                self.empty_wal()
            except Unavailable:
                self._leave()
            self._keeper.close()
            self._keeper, self._has_left, self._lost_wal = None, False, False

    def _keep(self) -> sqlite3.Connection:
        keeper = sqlite.to_write(self._path, "WAL")
        keeper.execute("PRAGMA busy_timeout = 50")  # taps wait while it does
        self._seen = self._path.stat()
        self._seen_shm = self._shm.stat() if self._shm.exists() else None
        return keeper

    def _find(self, with_wal: bool) -> os.stat_result:
        try:
            found = self._path.stat()
        except OSError:
            raise Misplaced(_GONE.format("moved or deleted")) from None
        if not os.path.samestat(found, self._seen):
            raise Misplaced(_GONE.format("replaced"))
        if not found.st_size:
            raise Damaged("The file was emptied while in use. Restore a backup.")
        if with_wal and self._seen_shm and not self._has_left:
            self._lost_wal |= not (self._wal.exists() and self._owns_shm())
        if self._lost_wal:
            raise Misplaced(_WAL_GONE)
        return found

    def _owns_shm(self) -> bool:
        try:
            return bool(self._seen_shm and os.path.samestat(self._shm.stat(), self._seen_shm))
        except OSError:
            return False

    def _leave(self) -> None:
        """Put all into the file, wherever it is. A new one in its place must not share `-wal`."""
        if self._has_left:
            return
        self.empty_wal()
        self._has_left = not self._must_empty
        if self._has_left and self._owns_shm():
            for own in (self._wal, self._shm):
                with suppress(OSError):
                    own.unlink()

    def _is_shared(self, found: os.stat_result) -> bool:
        """SQLite in another process writes `-wal` just before it writes the file."""
        try:
            at = self._wal.stat().st_mtime
        except OSError:
            return False
        return at > self._written_at and abs(found.st_mtime - at) < 2 * LULL

    def _note(self) -> None:
        """What we did to the file ourselves is no cause for alarm."""
        with suppress(Unavailable):
            self._seen = self._find(with_wal=False)

    def _checkpoint(self, mode: str) -> bool:
        if not self._keeper:
            return True
        try:
            [(is_busy, frames, done)] = self._keeper.execute(f"PRAGMA wal_checkpoint({mode})")
        except sqlite3.Error:
            return False
        finally:
            self._note()
        return not is_busy and frames == done
