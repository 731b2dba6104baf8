"""Tables: the groups that play together, each with all its games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from scorepad.errors import NotFound, Refusal
from scorepad.history.showings import fingerprint
from scorepad.play.record import Record, new_key
from scorepad.store.database import Database
from scorepad.store.news import Notice, announce, of_table
from scorepad.store.quota import Quota
from scorepad.store.rows import editing, is_key, to_record
from scorepad.store.schema import batches, effects, games, tables, uploads
from scoring.text import say

Item = TypeVar("Item")
SLICE = 25  # games in one transaction, so that no other table's tap waits long for it


class Table(NamedTuple):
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


def sliced(items: Sequence[Item], size: int = SLICE) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Tables:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota

    def find(self, keys: list[str]) -> list[Table]:
        """Those that exist, in the order given."""
        if not (keys := [key for key in dict.fromkeys(keys) if is_key(key)]):
            return []
        rows = self._rows(sa.select(tables).where(tables.c.key.in_(keys), ~tables.c.erased))
        return sorted((Table._make(row) for row in rows), key=lambda table: keys.index(table.key))

    def get(self, key: str) -> Table:
        return self._get(tables.c.key, key)

    def watched(self, watch_key: str) -> Table:
        return self._get(tables.c.watch_key, watch_key)

    def _get(self, column: sa.Column[str], key: str) -> Table:
        if not (rows := self._rows(sa.select(tables).where(column == key)) if is_key(key) else []):
            raise NotFound(say("There is no table at this link. Check that all of it was copied."))
        if rows[0].erased:
            raise NotFound(say("This table was erased, with all its games."))
        return Table._make(rows[0])

    def start(self, key: str, name: str, address: str) -> None:
        """A key that is here already starts nothing."""
        with self._database.writing() as connection:
            self._quota.spend(connection, address)
            if not connection.scalar(sa.select(tables.c.id).where(tables.c.key == key)):
                insert_table(connection, name, key)

    def update(self, table: Table, **columns: Any) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.update().where(tables.c.id == table.id), columns)
            announce(connection, Notice(of_table(table.id)))

    def move(self, key: str, to: Table) -> None:
        with self._database.writing() as connection:
            row = connection.execute(
                sa.select(games).where(games.c.key == key).with_for_update()
            ).one()
            twin = sa.select(games.c.id).where(games.c.table_id == to.id, games.c.uid == row.uid)
            if connection.scalar(twin) not in (None, row.id):
                raise Refusal(
                    say("That table has a copy of this game already, perhaps a deleted one.")
                )
            with editing(connection, row) as editor:
                editor.record = replace(editor.record, table_id=to.id)
            # Undoing an import at its old table must not reach it here.
            connection.execute(effects.delete().where(effects.c.game_id == row.id))

    def erase(self, table: Table) -> None:
        """The table is gone at once. If its games are not all gone yet, `recover` sees to them."""
        with self._database.writing() as connection:
            gone = {"erased": True, "name": "", "sends_to": ""}
            connection.execute(tables.update().where(tables.c.id == table.id), gone)
            connection.execute(uploads.delete().where(uploads.c.table_id == table.id))
            announce(connection, Notice(of_table(table.id)))
        self._purge(table.id)

    def recover(self) -> None:
        left = [sa.exists().where(own.c.table_id == tables.c.id) for own in (games, batches)]
        for row in self._rows(sa.select(tables.c.id).where(tables.c.erased, sa.or_(*left))):
            self._purge(row.id)

    def _purge(self, table_id: int) -> None:
        for own in (games, batches):
            while rows := self._rows(
                sa.select(own.c.id).where(own.c.table_id == table_id).limit(SLICE)
            ):
                with self._database.stepping() as connection:
                    connection.execute(own.delete().where(own.c.id.in_([row.id for row in rows])))
        self._database.forget_deleted()

    def listing(
        self, table: Table, count: int, skip: int = 0, deleted: bool = False
    ) -> list[Record]:
        """Unfinished games first, then the newest."""
        order = (games.c.playing.desc(), games.c.played_at.desc(), games.c.id.desc())
        query = games_of(table, deleted).order_by(*order).limit(count).offset(skip)
        return [to_record(row) for row in self._rows(query)]

    def count(self, table: Table, deleted: bool) -> int:
        return int(self._rows(games_of(table, deleted).with_only_columns(sa.func.count()))[0][0])

    def newest(self, table: Table) -> Record | None:
        order = (games.c.played_at.desc(), games.c.id.desc())
        query = games_of(table).order_by(*order).limit(1)
        rows = [row for p in (True, False) for row in self._rows(query.where(games.c.playing == p))]
        return to_record(max(rows, key=lambda row: (row.played_at, row.id))) if rows else None

    def all_games(self, table: Table, deleted: bool = False) -> Iterator[Record]:
        """Oldest first, and read a few at a time, so that a large table takes little memory."""
        query = games_of(table, deleted).order_by(games.c.played_at, games.c.id)
        ids = [row.id for row in self._rows(query.with_only_columns(games.c.id))]
        return (record for some in sliced(ids) for record in self._some(table, some))

    def _some(self, table: Table, ids: Sequence[int]) -> list[Record]:
        rows = {row.id: row for row in self._rows(sa.select(games).where(games.c.id.in_(ids)))}
        return [
            to_record(rows[own]) for own in ids if own in rows and rows[own].table_id == table.id
        ]

    def _rows(self, query: sa.Executable) -> list[sa.Row[Any]]:
        with self._database.reading() as connection:
            return list(connection.execute(query))


def games_of(table: Table, deleted: bool = False) -> sa.Select[Any]:
    return sa.select(games).where(games.c.table_id == table.id, games.c.deleted == deleted)
