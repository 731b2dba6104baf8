"""Reading and writing single games. The key of a game's link is all that it takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, tzinfo
from typing import Any

import sqlalchemy as sa

from scorepad.errors import Deleted, NotFound
from scorepad.history.periods import EVENING
from scorepad.memo import Memo
from scorepad.play.editor import Editor
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.database import Database
from scorepad.store.news import Notice, announce
from scorepad.store.quota import Quota
from scorepad.store.rows import (
    Prepared,
    Stored,
    insert_games,
    is_key,
    to_record,
)
from scorepad.store.schema import games, tables
from scorepad.store.statement import Statement
from scorepad.store.tables import insert_table
from scoring.text import say

# Built once: every tap needs them.
_BY_KEY = games.c.key == sa.bindparam("wanted")
_VERSION = sa.select(games.c.version).where(_BY_KEY)
_GAME = sa.select(games).where(_BY_KEY)
_GAME_TO_EDIT = _GAME.with_for_update()
_STATE = Statement(sa.select(games.c.version, games.c.document).where(_BY_KEY).with_for_update())


class Games:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota
        self._last = Memo[Stored](most=256, largest=20_000)  # so that a tap need not read it again

    def add(self, record: Record, address: str) -> str:
        """Give the key of its table, a new one if it had none. A key that is here adds nothing."""
        table_key = sa.select(tables.c.key).join(games).where(games.c.key == record.key)
        with self._database.writing() as connection:
            self._database.lock(connection, f"start {record.key}")
            if connection.scalar(table_key) is None:
                self._quota.spend(connection, address)
                table_id = record.table_id or insert_table(connection).id
                insert_games(connection, table_id, [Prepared.of(record)])
            return str(connection.scalar(table_key))

    def version(self, key: str) -> int | None:
        if not is_key(key):
            return None
        with self._database.reading() as connection:
            version: int | None = connection.scalar(_VERSION, {"wanted": key})
        return version

    def versions(self, keys: list[str]) -> dict[str, int]:
        query = sa.select(games.c.key, games.c.version).where(games.c.key.in_(keys))
        with self._database.reading() as connection:
            return dict(connection.execute(query).all())

    def get(self, key: str, even_deleted: bool = False) -> Record:
        with self._database.reading() as connection:
            return to_record(_row(connection, _GAME, key, even_deleted))

    def find(self, key: str | None) -> Record | None:
        try:
            return self.get(key or "")
        except (NotFound, Deleted):
            return None

    def with_log(self, key: str) -> Editor:
        """For reading: what is done to it is not stored."""
        with self._database.reading() as connection:
            return Stored.read(connection, _row(connection, _GAME, key)).editor()

    @contextmanager
    def edit(self, key: str, even_deleted: bool = False) -> Iterator[Editor]:
        """Change a game while nobody else can. An exception leaves it as it was."""
        with self._database.writing() as connection:
            stored = self._last.get(key)
            if not (stored and _is_current(connection, stored)):
                stored = Stored.read(connection, _row(connection, _GAME_TO_EDIT, key, even_deleted))
            yield (editor := stored.editor())
            old, stored = stored.columns, stored.write(connection, editor)
            if any(old[name] != stored.columns[name] for name in ("deleted", "playing")):
                _tell_earlier(connection, old["series"], old["id"])
        size = len(stored.columns["document"]) + sum([change.size for change in stored.log.changes])
        self._last.keep(key, stored, size)

    def rematch(self, key: str, address: str, zone: tzinfo = UTC) -> Record:
        """Phones that all tap Rematch end up in the same game."""
        with self._database.writing() as connection:
            row = _row(connection, _GAME_TO_EDIT, key)
            self._database.lock(connection, f"rematch {row.series}")
            if (begun := _latest_rematch(connection, key)) and begun.playing:
                return to_record(begun)
            self._quota.spend(connection, address)
            new = way_of(to_record(row)).rematch(zone)
            [added] = insert_games(connection, new.table_id, [Prepared.of(new)])
            _tell_earlier(connection, row.series, added)
            return new

    def latest_rematch(self, key: str, or_earlier: bool = False) -> Record | None:
        with self._database.reading() as connection:
            row = _latest_rematch(connection, key, or_earlier)
        return to_record(row) if row else None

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


def _is_current(connection: sa.Connection, stored: Stored) -> bool:
    """The document too, since a write that was not committed may have had the same version."""
    own = stored.columns
    found = [tuple(row) for row in _STATE.run(connection, wanted=own["key"])]
    return not own["deleted"] and found == [(own["version"], own["document"])]


def _tell_earlier(connection: sa.Connection, series: str, game_id: int) -> None:
    """New versions tell the phones on a chain's earlier games that its latest has changed."""
    earlier = games.c.series == series, games.c.id < game_id
    connection.execute(games.update().where(*earlier).values(version=games.c.version + 1))
    told = connection.execute(sa.select(games.c.key, games.c.version).where(*earlier))
    announce(connection, *map(Notice._make, told))


def _latest_rematch(
    connection: sa.Connection, key: str, or_earlier: bool = False
) -> sa.Row[Any] | None:
    """The last of the rematches that followed a game at its table, or else of its whole chain."""
    own = games.alias()
    chain = own.c.key == key, games.c.series == own.c.series, games.c.table_id == own.c.table_id
    query = sa.select(games).join(own, sa.and_(*chain)).where(~games.c.deleted)
    query = query if or_earlier else query.where(games.c.id > own.c.id)
    return connection.execute(query.order_by(games.c.id.desc()).limit(1)).first()


def _row(
    connection: sa.Connection, query: sa.Select[Any], key: str, even_deleted: bool = False
) -> sa.Row[Any]:
    row = connection.execute(query, {"wanted": key}).first() if is_key(key) else None
    if row is None:
        raise NotFound(say("There is no game at this link. Check that all of it was copied."))
    if row.deleted and not even_deleted:
        raise Deleted(say("This game was deleted. Its page can bring it back."))
    return row
