"""Reads and writes single games, each found by the key in its link."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

import sqlalchemy as sa

from scorepad.errors import Deleted, NotFound, UnknownLink
from scorepad.play.editor import Editor
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.database import Database
from scorepad.store.notifier import announce
from scorepad.store.quota import Quota
from scorepad.store.rows import (
    ERASED,
    Prepared,
    chunks,
    editing,
    insert_games,
    is_key,
    lock_table,
    to_record,
    with_changes,
)
from scorepad.store.schema import erased_games, games
from scorepad.store.tables import insert_table
from scoring.text import say

_GAME = sa.select(games).where(games.c.key == sa.bindparam("wanted"))
_GAME_TO_EDIT = _GAME.with_for_update()


class Games:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota

    def add(self, record: Record, address: str, new_table_key: str | None = None) -> None:
        """Store a new game, in a new table if it has none. If its key is stored, do nothing."""
        stored = sa.select(games.c.id).where(games.c.key == record.key)
        with self._database.writing() as connection:
            self._database.lock(connection, f"start {record.key}")
            if connection.scalar(stored) is None:
                _refuse_erased(connection, record.key)  # its form was sent again
                if record.table_id:  # before the quota's lock, for which all tables would wait
                    lock_table(connection, record.table_id)
                self._quota.spend(connection, address)
                table_id = record.table_id or insert_table(connection, key=new_table_key).id
                insert_games(connection, table_id, [Prepared.of(record)])

    def versions(self, keys: list[str]) -> dict[str, int]:
        """Return the current version of each of these games, by key."""
        query = sa.select(games.c.key, games.c.version)
        queries = (query.where(games.c.key.in_(some)) for some in chunks(keys))
        return dict(row for query in queries for row in self._database.rows(query))

    def get(self, key: str, even_deleted: bool = False) -> Record:
        """Return a game, or raise an error that says why its link opens none."""
        with self._database.reading() as connection:
            return to_record(_row(connection, _GAME, key, even_deleted))

    def find(self, key: str | None) -> Record | None:
        """Return a game, or None if it is unknown, deleted or erased."""
        try:
            return self.get(key or "")
        except (NotFound, Deleted):
            return None

    def with_log(self, key: str) -> Editor:
        """Return a game with its log of changes, for reading. Edits to it are not stored."""
        with self._database.reading() as connection:
            return with_changes(connection, [_row(connection, _GAME, key)])[0].editor()

    @contextmanager
    def edit(self, key: str, even_deleted: bool = False) -> Iterator[Editor]:
        """Change a game while nobody else can. An exception leaves it as it was."""
        with self._database.writing() as connection:
            row = _row(connection, _GAME_TO_EDIT, key, even_deleted)
            with editing(connection, row) as editor:
                yield editor
            record = editor.record
            if (row.deleted, row.playing) != (record.deleted, not record.game.is_finished()):
                _bump_earlier_versions(connection, key)

    def rematch(self, key: str, address: str, zone: tzinfo = UTC) -> Record:
        """Start a rematch and return it, or return the one that is already being played.

        Phones that all tap Rematch thus end up in the same game.
        """
        with self._database.writing() as connection:
            lock_table(connection, _row(connection, _GAME, key).table_id)
            row = _row(connection, _GAME_TO_EDIT, key)
            lock_table(connection, row.table_id)  # another, if the game has just been moved
            if (begun := _latest_rematch(connection, key)) and begun.playing:
                return to_record(begun)
            self._quota.spend(connection, address)
            new = way_of(to_record(row)).rematch(zone)
            insert_games(connection, new.table_id, [_last_in_chain(connection, new)])
            _bump_earlier_versions(connection, new.key)
            return new

    def latest_rematch(self, key: str, or_earlier: bool = False) -> Record | None:
        """Return the last rematch after a game, or with `or_earlier` the last of its chain."""
        with self._database.reading() as connection:
            row = _latest_rematch(connection, key, or_earlier)
        return to_record(row) if row else None

    def evening(self, record: Record, length: timedelta) -> list[Record]:
        """Return the finished games of a chain, up to this one and at most `length` before it."""
        own, other = games.alias(), games.c
        query = _chain(own, record.key).where(~_is_later(own), ~other.playing, ~other.deleted)
        since = max(record.played_at.replace(tzinfo=None), datetime.min + length) - length
        return list(map(to_record, self._database.rows(query.where(other.played_at > since))))


def _chain(own: sa.FromClause, key: str) -> sa.Select[Any]:
    """Select a game's chain: the games of its table that are linked to it by rematches.

    `own` is an alias of `games` that stands for the game with this key.
    """
    same = own.c.key == key, games.c.series == own.c.series, games.c.table_id == own.c.table_id
    return sa.select(games).join(own, sa.and_(*same))


def _is_later(own: sa.FromClause) -> sa.ColumnElement[bool]:
    """Match the games that follow `own` in its chain.

    This goes by time and not by id, since an import can add a chain's games in any order.
    """
    return sa.tuple_(games.c.chained_at, games.c.id) > sa.tuple_(own.c.chained_at, own.c.id)


def _last_in_chain(connection: sa.Connection, rematch: Record) -> Prepared:
    """Prepare a rematch so that it follows all of its chain, whatever their dates are."""
    latest = sa.select(sa.func.max(games.c.chained_at)).where(games.c.series == rematch.series)
    game = Prepared.of(rematch)
    game.row["chained_at"] = max(game.row["played_at"], connection.scalar(latest))
    return game


def _bump_earlier_versions(connection: sa.Connection, key: str) -> None:
    """Raise the versions of a chain's earlier games, so that their phones learn of this one."""
    earlier = _chain(own := games.alias(), key).where(~_is_later(own), games.c.key != key)
    for keys in chunks(connection.scalars(earlier.with_only_columns(games.c.key)).all()):
        query = games.update().where(games.c.key.in_(keys))
        connection.execute(query.values(version=games.c.version + 1))
        announce(connection, *keys)


def _latest_rematch(
    connection: sa.Connection, key: str, or_earlier: bool = False
) -> sa.Row[Any] | None:
    """Return the row of the last rematch after a game, or with `or_earlier` of its whole chain."""
    query = _chain(own := games.alias(), key).where(~games.c.deleted)
    query = query if or_earlier else query.where(_is_later(own))
    last = games.c.chained_at.desc(), games.c.id.desc()
    return connection.execute(query.order_by(*last).limit(1)).first()


def _refuse_erased(connection: sa.Connection, key: str) -> None:
    if is_key(key) and connection.scalar(erased_games.select().where(erased_games.c.key == key)):
        raise NotFound(ERASED)


def _row(
    connection: sa.Connection, query: sa.Select[Any], key: str, even_deleted: bool = False
) -> sa.Row[Any]:
    """Return a game's row, or raise an error if it is unknown, erased or deleted."""
    row = connection.execute(query, {"wanted": key}).first() if is_key(key) else None
    if row is None:
        _refuse_erased(connection, key)
        raise UnknownLink(say("There is no game at this link. Check that all of it was copied."))
    if row.deleted and not even_deleted:
        raise Deleted(say("This game was deleted. Its page can bring it back."))
    return row
