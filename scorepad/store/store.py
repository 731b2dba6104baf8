"""Opens the store, and keeps the server's own settings: its home table, secret and last backup."""

import secrets
import zlib
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from scorepad.play.ways import way_of
from scorepad.settings import GAMES_PER_MINUTE
from scorepad.store.batches import Batches
from scorepad.store.database import Database, name_in_errors, newest_revision
from scorepad.store.games import Games
from scorepad.store.quota import Quota
from scorepad.store.rows import to_record
from scorepad.store.schema import settings, tables
from scorepad.store.tables import Table, Tables, insert_table
from scorepad.store.uploads import Uploads

_PING = sa.select(settings.c.name).limit(1)


class Store:
    """Gives access to all that is stored, through `games`, `tables`, `batches` and `uploads`."""

    def __init__(
        self,
        location: str | Database,
        games_per_minute: int = GAMES_PER_MINUTE,
        journal: str = "DELETE",
    ) -> None:
        """Open and migrate the database at a path or URL, or use an open `Database` as it is."""
        self.is_new, self.secret = False, ""
        if isinstance(location, Database):
            self.database = location
        else:
            with name_in_errors(location):
                self._open(Database(location, journal))
        self.quota = Quota(self.database, games_per_minute)
        self.games = Games(self.database, self.quota)
        self.tables = Tables(self.database, self.quota)
        self.batches = Batches(self.database)
        self.uploads = Uploads(self.database)

    def ping(self) -> None:
        """Raise `Unavailable` unless the database answers and would keep a write."""
        with self.database.reading(is_writing=True) as connection:
            connection.scalar(_PING)

    def close(self) -> None:
        self.database.close()

    def home_table(self) -> Table:
        """Return the server's own table, and start a new one if it is missing or erased."""
        with self.database.writing() as connection:
            table = self._home_table(connection) or insert_table(connection)
            _write_setting(connection, "home table", table.key)
        return table

    def find_home_table(self) -> Table | None:
        """Return the server's own table if it has one, without writing."""
        with self.database.reading() as connection:
            return self._home_table(connection)

    def note_backup(self, documents: Iterable[str], keeps_earlier: bool = False) -> None:
        """Remember the checksums of the stored documents that a backup holds."""
        checksums = set(map(_checksum, documents))
        with self.database.writing() as connection:
            earlier = self._setting(connection, "backup").split() if keeps_earlier else []
            _write_setting(connection, "backup", " ".join(checksums.union(earlier)))

    def count_without_backup(self, wanted: list[Table]) -> int:
        """Count these tables' games that are new or changed since the latest backup.

        Games in which nothing was entered do not count.
        """
        with self.database.reading() as connection:
            saved = set(self._setting(connection, "backup").split())
        rows = (row for table in wanted for row in self.tables.all_rows(table))
        return sum(_checksum(row.document) not in saved and not _is_empty(row) for row in rows)

    def _open(self, database: Database) -> None:
        """Bring a database up to date. If it already is, write nothing, so a full disk will do."""
        self.database = database
        try:
            database.require_unicode()
            revision = database.revision()
            self.is_new = revision is None
            if revision != newest_revision():
                database.migrate()
            Batches(database).take_back_interrupted()
            self.secret = self._secret()
        except BaseException:
            database.close()
            raise

    def _home_table(self, connection: sa.Connection) -> Table | None:
        own = tables.c.key == self._setting(connection, "home table")
        row = connection.execute(sa.select(tables).where(own, ~tables.c.erased)).first()
        return Table(*row) if row else None

    def _secret(self) -> str:
        """Return the key that signs forms, and make it on the first call.

        It is stored, so that it outlives a restart and is the same in every process.
        """
        with self.database.reading() as connection:
            if secret := self._setting(connection, "secret"):
                return secret
        with self.database.writing() as connection:
            secret = self._setting(connection, "secret") or secrets.token_hex()
            _write_setting(connection, "secret", secret)
        return secret

    def _setting(self, connection: sa.Connection, name: str) -> str:
        """Return a setting or "", and lock the settings until the transaction ends."""
        self.database.lock(connection, "settings")
        value = connection.scalar(sa.select(settings.c.value).where(settings.c.name == name))
        return str(value or "")


def _checksum(document: str) -> str:
    return f"{zlib.crc32(document.encode()):x}"


def _is_empty(row: sa.Row[Any]) -> bool:
    """Say whether a game has been started, and nothing of its play has been entered."""
    if not row.playing:
        return False
    record = to_record(row)
    return not (record.parts.get("rows") or any(map(way_of(record).has_played, record.seat_ids)))


def _write_setting(connection: sa.Connection, name: str, value: str) -> None:
    connection.execute(settings.delete().where(settings.c.name == name))
    connection.execute(settings.insert(), {"name": name, "value": value})
