"""Reading and writing single games. The key of a game's link is all that it takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from scorepad.errors import Deleted, NotFound
from scorepad.play import progress
from scorepad.play.record import Record
from scorepad.store.database import Database
from scorepad.store.quota import Quota
from scorepad.store.rows import is_key, save, to_record, to_row
from scorepad.store.schema import games
from scorepad.store.tables import insert_table

EVENING = timedelta(hours=12)

# Built once: every phone asks for a version each second.
_BY_KEY = games.c.key == sa.bindparam("wanted")
_VERSION = sa.select(games.c.version).where(_BY_KEY)
_GAME = sa.select(games).where(_BY_KEY)
_GAME_TO_EDIT = _GAME.with_for_update()


class Games:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota

    def add(self, record: Record, address: str) -> str | None:
        """A game of no table gets a new one, whose key is returned."""
        table_key = None
        with self._database.writing() as connection:
            self._quota.spend(connection, address)
            if not record.table_id:
                record.table_id, table_key, _ = insert_table(connection)
            connection.execute(games.insert(), to_row(record))
        return table_key

    def version(self, key: str) -> int | None:
        if not is_key(key):
            return None
        with self._database.reading() as connection:
            version: int | None = connection.scalar(_VERSION, {"wanted": key})
        return version

    def get(self, key: str) -> Record:
        with self._database.reading() as connection:
            return to_record(_row(connection, _GAME, key))

    def find(self, key: str | None) -> Record | None:
        try:
            return self.get(key or "")
        except (NotFound, Deleted):
            return None

    @contextmanager
    def edit(self, key: str, even_deleted: bool = False) -> Iterator[Record]:
        """Change a game while nobody else can. An exception leaves it as it was."""
        with self._database.writing() as connection:
            row = _row(connection, _GAME_TO_EDIT, key, even_deleted)
            record = to_record(row)
            yield record
            save(connection, row, record)

    def rematch(self, key: str, address: str) -> Record:
        """Phones that all tap Rematch end up in the same game."""
        with self._database.writing() as connection:
            row = _row(connection, _GAME_TO_EDIT, key)
            self._database.lock(connection, f"rematch {row.series}")
            if begun := _running_rematch(connection, key):
                return to_record(begun)
            self._quota.spend(connection, address)
            new = progress.rematch(to_record(row))
            connection.execute(games.insert(), to_row(new))
            # A new version tells the phones that still show this game.
            connection.execute(
                games.update().where(games.c.id == row.id), {"version": row.version + 1}
            )
            return new

    def has_running_rematch(self, key: str) -> bool:
        with self._database.reading() as connection:
            return _running_rematch(connection, key) is not None

    def evening(self, record: Record) -> list[Record]:
        """This game and the finished ones that it is a rematch of, as far back as tonight goes."""
        own = games.alias()
        start = record.played_at.replace(tzinfo=None)
        query = sa.select(games).where(
            games.c.series == record.series,
            games.c.id <= sa.select(own.c.id).where(own.c.key == record.key).scalar_subquery(),
            ~games.c.playing,
            ~games.c.deleted,
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(games.c.id.desc()).limit(100))
            return [to_record(row) for row in rows if abs(start - row.played_at) < EVENING]


def _running_rematch(connection: sa.Connection, key: str) -> sa.Row[Any] | None:
    """The last of the rematches that followed a game, unless it is finished too."""
    own = games.alias()
    later = sa.and_(own.c.key == key, games.c.series == own.c.series, games.c.id > own.c.id)
    query = sa.select(games).join(own, later).where(~games.c.deleted)
    row = connection.execute(query.order_by(games.c.id.desc()).limit(1)).first()
    return row if row and row.playing else None


def _row(
    connection: sa.Connection, query: sa.Select[Any], key: str, even_deleted: bool = False
) -> sa.Row[Any]:
    row = connection.execute(query, {"wanted": key}).first() if is_key(key) else None
    if row is None:
        raise NotFound("There is no game at this link. Check that all of it was copied.")
    if row.deleted and not even_deleted:
        raise Deleted("This game was deleted. Its page can bring it back.")
    return row
