"""Tables: the groups that play together, each with all its games."""

from collections.abc import Callable
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import NotFound
from scorepad.play.editor import RESTORE, Author, Edit
from scorepad.play.record import Record, new_key
from scorepad.store.database import Database
from scorepad.store.quota import Quota
from scorepad.store.rows import editing, is_key, to_record, to_row
from scorepad.store.schema import games, tables


class Table(NamedTuple):
    id: int
    key: str
    name: str


def insert_table(connection: sa.Connection) -> Table:
    row = connection.execute(tables.insert().returning(tables), {"key": new_key(), "name": ""})
    return Table._make(row.one())


class Tables:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database = database
        self._quota = quota

    def find(self, keys: list[str]) -> list[Table]:
        """Those that exist, in the order given."""
        if not (keys := [key for key in dict.fromkeys(keys) if is_key(key)]):
            return []
        rows = self._rows(sa.select(tables).where(tables.c.key.in_(keys)))
        return sorted((Table._make(row) for row in rows), key=lambda table: keys.index(table.key))

    def get(self, key: str) -> Table:
        if not (found := self.find([key])):
            raise NotFound("There is no table at this link. Check that all of it was copied.")
        return found[0]

    def rename(self, table: Table, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.update().where(tables.c.id == table.id), {"name": name})

    def erase(self, table: Table) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.delete().where(tables.c.id == table.id))

    def listing(
        self, table: Table, count: int, skip: int = 0, deleted: bool = False
    ) -> list[Record]:
        """Unfinished games first, then the newest."""
        order = (games.c.playing.desc(), games.c.played_at.desc(), games.c.id.desc())
        query = _games_of(table, deleted).order_by(*order).limit(count).offset(skip)
        return [to_record(row) for row in self._rows(query)]

    def newest(self, table: Table) -> Record | None:
        order = (games.c.played_at.desc(), games.c.id.desc())
        query = _games_of(table).order_by(*order).limit(1)
        rows = [row for p in (True, False) for row in self._rows(query.where(games.c.playing == p))]
        return to_record(max(rows, key=lambda row: (row.played_at, row.id))) if rows else None

    def all_games(self, table: Table) -> list[Record]:
        """Oldest first."""
        query = _games_of(table).order_by(games.c.played_at, games.c.id)
        return [to_record(row) for row in self._rows(query)]

    def plays(self, table: Table) -> dict[str, int]:
        """How many games of each kind are finished, the most played first."""
        count = sa.func.count().label("plays")
        query = _games_of(table).where(~games.c.playing).with_only_columns(games.c.game, count)
        rows = self._rows(query.group_by(games.c.game).order_by(count.desc(), games.c.game))
        return {row.game: row.plays for row in rows}

    def finished(self, table: Table, game: str) -> list[str]:
        """The documents of one kind of game as JSON, oldest first."""
        query = _games_of(table).where(~games.c.playing, games.c.game == game)
        query = query.with_only_columns(games.c.document).order_by(games.c.played_at, games.c.id)
        return [row.document for row in self._rows(query)]

    def edit_all(self, table: Table, operation: Callable[[Record], Edit | None]) -> int:
        """Change every game that the operation has an edit for, or none. Those are counted."""
        query = sa.select(games).where(games.c.table_id == table.id).order_by(games.c.id)
        changed = 0
        with self._database.writing() as connection:
            for row in connection.execute(query.with_for_update()).all():
                if edit := operation(to_record(row)):
                    with editing(connection, row) as editor:
                        editor.apply(edit, Author())
                    changed += 1
        return changed

    def take_in(
        self, table: Table | None, name: str, records: list[Record], address: str | None
    ) -> tuple[Table, int]:
        """Add the games that the table lacks, all or none, and count them."""
        rows = {record.document["uid"]: to_row(record) for record in records}
        with self._database.writing() as connection:
            table = table or insert_table(connection)
            self._database.lock(connection, f"import {table.id}")
            own = games.c.table_id == table.id
            known = dict(
                connection.execute(sa.select(games.c.uid, games.c.deleted).where(own)).all()
            )
            new = [row | {"table_id": table.id} for uid, row in rows.items() if uid not in known]
            back = [uid for uid in rows if known.get(uid)]
            if address:
                self._quota.spend(connection, address, len(new))
            if new:
                connection.execute(games.insert(), new)
            for uid in back:
                deleted = sa.select(games).where(own, games.c.uid == uid).with_for_update()
                with editing(connection, connection.execute(deleted).one()) as editor:
                    editor.apply(RESTORE, Author())
            if not table.name:
                connection.execute(tables.update().where(tables.c.id == table.id), {"name": name})
        return table, len(new) + len(back)

    def _rows(self, query: sa.Executable) -> list[sa.Row[Any]]:
        with self._database.reading() as connection:
            return list(connection.execute(query))


def _games_of(table: Table, deleted: bool = False) -> sa.Select[Any]:
    return sa.select(games).where(games.c.table_id == table.id, games.c.deleted == deleted)
