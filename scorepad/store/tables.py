"""Reads and writes tables. A table is a group that plays together, with all its games."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from heapq import nlargest
from itertools import chain
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import NotFound, Refusal, UnknownLink
from scorepad.play.record import Record, new_key
from scorepad.store.database import Database
from scorepad.store.fingerprint import fingerprint
from scorepad.store.notifier import announce, table_topic
from scorepad.store.quota import Quota
from scorepad.store.rows import (
    ERASED,
    chunks,
    editing,
    is_key,
    lock_table,
    replace_showings,
    to_record,
    to_showings,
)
from scorepad.store.schema import batches, erased_games, games, tables, uploads
from scoring.text import say


class Table(NamedTuple):
    """Holds a row of `tables`, whose columns `schema.py` explains."""

    id: int
    key: str
    name: str
    watch_key: str
    figured: str
    sends_to: str
    erased: bool


def insert_table(connection: sa.Connection, name: str = "", key: str | None = None) -> Table:
    key = key or new_key()
    new = {"key": key, "name": name, "watch_key": new_key(), "figured": fingerprint()}
    connection.execute(tables.insert(), new)
    return Table._make(connection.execute(sa.select(tables).where(tables.c.key == key)).one())


class Tables:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota

    def find(self, keys: list[str]) -> list[Table]:
        """Return the tables with these keys in the order given, without unknown or erased ones."""
        if not (keys := [key for key in dict.fromkeys(keys) if is_key(key)]):
            return []
        rows = self._database.rows(
            sa.select(tables).where(tables.c.key.in_(keys), ~tables.c.erased)
        )
        return sorted((Table._make(row) for row in rows), key=lambda table: keys.index(table.key))

    def get(self, key: str) -> Table:
        return self._get(tables.c.key, key)

    def watched(self, watch_key: str) -> Table:
        """Return the table that a read-only link to Tonight opens."""
        return self._get(tables.c.watch_key, watch_key)

    def _get(self, column: sa.Column[str], key: str) -> Table:
        query = sa.select(tables).where(column == key)
        if not (rows := self._database.rows(query) if is_key(key) else []):
            raise UnknownLink(
                say("There is no table at this link. Check that all of it was copied.")
            )
        if rows[0].erased:
            raise NotFound(ERASED)
        return Table._make(rows[0])

    def start(self, key: str, name: str, address: str) -> None:
        """Create a table, unless one has this key already."""
        with self._database.writing() as connection:
            self._quota.spend(connection, address)
            if not connection.scalar(sa.select(tables.c.id).where(tables.c.key == key)):
                insert_table(connection, name, key)

    def update(self, table: Table, **columns: Any) -> None:
        with self._database.writing() as connection:
            own = tables.c.id == table.id, ~tables.c.erased
            connection.execute(tables.update().where(*own), columns)
            announce(connection, table_topic(table.id))

    def move(self, key: str, to: Table) -> None:
        """Move a game to another table, unless that has a copy of it."""
        with self._database.writing() as connection:
            query = sa.select(games).where(games.c.key == key)
            # In the order of their ids, so that two moves in opposite directions cannot deadlock.
            source = connection.scalars(query.with_only_columns(games.c.table_id)).all()
            for table_id in sorted({*source, to.id}):
                lock_table(connection, table_id)
            if not (row := connection.execute(query.with_for_update()).first()):
                raise NotFound(ERASED)  # nothing else removes a game's row
            twin = sa.select(games.c.id).where(games.c.table_id == to.id, games.c.uid == row.uid)
            if connection.scalar(twin) not in (None, row.id):
                raise Refusal(
                    say("That table has a copy of this game already, perhaps a deleted one.")
                )
            with editing(connection, row) as editor:
                editor.record = replace(editor.record, table_id=to.id)

    def erase(self, table: Table) -> None:
        """Delete a table's games for good. Only the keys stay, so their links can say so."""
        with self._database.writing() as connection:
            gone = {"erased": True, "name": "", "sends_to": ""}
            connection.execute(tables.update().where(tables.c.id == table.id), gone)
            keys = sa.select(games.c.key).where(games.c.table_id == table.id)
            announce(connection, table_topic(table.id), *connection.scalars(keys))
            connection.execute(erased_games.insert().from_select(["key"], keys))
            connection.execute(uploads.delete().where(uploads.c.erased_with.contains(table.key)))
            for own in (batches, games):
                connection.execute(own.delete().where(own.c.table_id == table.id))

    def rescore(self, table: Table) -> None:
        """Score a table's games again for History, if the rules have changed."""
        if table.figured == fingerprint():
            return
        ids = sa.select(games.c.id).where(games.c.table_id == table.id).order_by(games.c.id)
        # It is only a cache, so short transactions will do, and no tap waits long.
        for some in chunks([row.id for row in self._database.rows(ids)], 100):
            with self._database.writing() as connection:
                query = sa.select(games).where(games.c.id.in_(some)).order_by(games.c.id)
                rows = connection.execute(query.with_for_update()).all()
                shown = [(row.table_id, row.id, to_showings(to_record(row))) for row in rows]
                replace_showings(connection, shown)
        self.update(table, figured=fingerprint())

    def rescore_all(self) -> None:
        query = sa.select(tables).where(tables.c.figured != fingerprint(), ~tables.c.erased)
        for row in self._database.rows(query):
            self.rescore(Table._make(row))

    def listing(
        self, table: Table, count: int, skip: int = 0, deleted: bool = False
    ) -> list[Record]:
        """Return a page of a table's games: the unfinished ones first, then the newest."""
        order = (games.c.playing.desc(), games.c.played_at.desc(), games.c.id.desc())
        query = games_of(table.id, deleted).order_by(*order).limit(count).offset(skip)
        return [to_record(row) for row in self._database.rows(query)]

    def count(self, table: Table, deleted: bool) -> int:
        query = games_of(table.id, deleted).with_only_columns(sa.func.count())
        return int(self._database.rows(query)[0][0])

    def newest(self, table: Table) -> Record | None:
        """Return the game that was played last, if there is one."""
        return next(map(to_record, self.latest_rows(table.id, 1)), None)

    def latest_rows(self, table_id: int, count: int) -> list[sa.Row[Any]]:
        """Return the rows of a table's latest games, the newest first.

        The index keeps finished and unfinished games apart, so each kind has its own query.
        """
        query = games_of(table_id).order_by(games.c.played_at.desc(), games.c.id.desc())
        query = query.limit(count)
        kinds = (self._database.rows(query.where(games.c.playing == p)) for p in (True, False))
        return nlargest(count, chain(*kinds), key=lambda row: (row.played_at, row.id))

    def all_rows(self, table: Table) -> list[sa.Row[Any]]:
        """Return the rows of a table's games as they stood at one moment, the oldest first."""
        return self._database.rows(games_of(table.id).order_by(games.c.played_at, games.c.id))

    def around(self, table: Table, moment: datetime) -> list[Record]:
        """Return the finished games that may be of the same day as `moment`, in any time zone."""
        at, margin = moment.replace(tzinfo=None), timedelta(days=2)
        near = ~games.c.playing, games.c.played_at.between(at - margin, at + margin)
        return list(map(to_record, self._database.rows(games_of(table.id).where(*near))))

    def all_games(self, table: Table) -> Iterator[Record]:
        return map(to_record, self.all_rows(table))


def games_of(table_id: int, deleted: bool = False) -> sa.Select[Any]:
    return sa.select(games).where(games.c.table_id == table_id, games.c.deleted == deleted)
