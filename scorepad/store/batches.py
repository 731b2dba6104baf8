"""Changes to many games of a table at once, as an import or a merge makes them.

A batch runs in short transactions, so that other tables play on. It notes what it did to each game.
Those notes are what Undo goes by. They also make it all or nothing: one that fails or is cut off is
undone, at once or when the server next starts.
"""

import json
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import Conflict, NotFound, Refusal, Unavailable
from scorepad.jsonfile import compact
from scorepad.play.editor import DELETE, Author, Edit
from scorepad.play.record import Record
from scorepad.store.database import Database
from scorepad.store.rows import editing, is_key
from scorepad.store.schema import batches, effects, games, tables
from scorepad.store.tables import Table
from scoring.text import say

RUNNING, DONE, UNDOING, UNDONE = "running", "done", "undoing", "undone"
ADDED = 0  # in place of a change's number
EDITS = 10  # games changed in one step
KEPT = 20  # batches of a table that can be undone
ABANDONED = 30  # seconds without a step

Step = Callable[[sa.Connection], dict[int, int]]  # gives the change that it made to each game


class Batch(NamedTuple):
    id: int
    key: str
    state: str
    at: float
    about: dict[str, Any]  # what its words need


def edit_each(keys: Iterable[str], operation: Callable[[Record], Edit | None]) -> Step:
    def step(connection: sa.Connection) -> dict[int, int]:
        query = sa.select(games).where(games.c.key.in_(keys)).order_by(games.c.id)
        made = {}
        for row in connection.execute(query.with_for_update()).all():
            with editing(connection, row) as editor:
                if (edit := operation(editor.record)) and (change := editor.apply(edit, Author())):
                    made[row.id] = change.number
        return made

    return step


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def run(
        self, table: Table, key: str, plan: Callable[[], tuple[dict[str, Any], list[Step]]]
    ) -> Batch:
        """`plan` is asked once this table's other batches are over. The same key runs once."""
        if not self._begin(table, key):
            return self.get(table, key)
        batch = self.get(table, key)
        try:
            about, steps = plan()
            for step in steps:
                with self._database.stepping() as connection:
                    self._advance(connection, batch, RUNNING)
                    made = [
                        {"batch_id": batch.id, "game_id": game, "change": change}
                        for game, change in step(connection).items()
                    ]
                    if made:
                        connection.execute(effects.insert(), made)
            with self._database.writing() as connection:
                self._advance(connection, batch, DONE, about=compact(about))
                if "name" in about:
                    connection.execute(
                        tables.update().where(tables.c.id == table.id), {"name": about["name"]}
                    )
                # One that changed nothing must not push out those that can be undone.
                is_idle = ~sa.exists().where(effects.c.batch_id == batches.c.id)
                own = batches.c.table_id == table.id, batches.c.id != batch.id
                connection.execute(batches.delete().where(*own, is_idle))
                old = (
                    sa.select(batches.c.id)
                    .where(*own)
                    .order_by(batches.c.id.desc())
                    .offset(KEPT - 1)
                )
                connection.execute(batches.delete().where(batches.c.id.in_(old)))
        except BaseException:
            with suppress(Unavailable):
                self._take_back(batch.id, forget=True)
            raise
        return self.get(table, key)

    def get(self, table: Table, key: str) -> Batch:
        if not (found := self._find(table, batches.c.key == key) if is_key(key) else []):
            raise NotFound(say("That import or merge is not among this table's latest."))
        return found[0]

    def latest(self, table: Table) -> list[Batch]:
        """Those that can be undone."""
        return self._find(
            table, batches.c.state == DONE, sa.exists().where(effects.c.batch_id == batches.c.id)
        )

    def table_of(self, key: str) -> str | None:
        with self._database.reading() as connection:
            query = (
                sa.select(tables.c.key)
                .join(batches)
                .where(batches.c.key == key, batches.c.state != RUNNING)
            )
            return connection.scalar(query) if is_key(key) else None

    def undo(self, table: Table, key: str) -> None:
        if (batch := self.get(table, key)).state != DONE:
            return
        left = self._take_back(batch.id, forget=False)
        with self._database.writing() as connection:
            about = compact(batch.about | {"left": left})
            connection.execute(batches.update().where(batches.c.id == batch.id), {"about": about})
            if "name" in batch.about:
                named = tables.c.id == table.id, tables.c.name == batch.about["name"]
                connection.execute(tables.update().where(*named), {"name": ""})

    def recover(self, *where: sa.ColumnElement[bool]) -> None:
        """Take back those that were cut off. One that is still running notices, and gives up."""
        query = sa.select(batches).where(batches.c.state.in_([RUNNING, UNDOING]), *where)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        for row in rows:
            self._take_back(row.id, forget=row.about == "{}")

    def _begin(self, table: Table, key: str) -> bool:
        own = batches.c.table_id == table.id
        while True:
            self.recover(own, batches.c.at < time.time() - ABANDONED)
            with self._database.writing() as connection:
                self._database.lock(connection, f"batch {table.id}")
                states = dict(
                    connection.execute(sa.select(batches.c.key, batches.c.state).where(own)).all()
                )
                if {RUNNING, UNDOING}.isdisjoint(states.values()):
                    if key not in states:
                        new = {"key": key, "table_id": table.id, "state": RUNNING, "about": "{}"}
                        connection.execute(batches.insert(), new | {"at": time.time()})
                    return key not in states
            time.sleep(0.1)

    def _advance(self, connection: sa.Connection, batch: Batch, state: str, **more: str) -> None:
        running = batches.update().where(batches.c.key == batch.key, batches.c.state == RUNNING)
        if not connection.execute(running, {"state": state, "at": time.time(), **more}).rowcount:
            raise Refusal(say("That was interrupted, and is taken back whole. Try it again."))

    def _take_back(self, batch_id: int, forget: bool) -> int:
        """Give the number of games that later changes kept as they are."""
        own, left = batches.c.id == batch_id, 0
        some = (
            sa.select(games, effects.c.change).join(effects).where(effects.c.batch_id == batch_id)
        )
        while True:
            with self._database.stepping() as connection:
                connection.execute(
                    batches.update().where(own), {"state": UNDOING, "at": time.time()}
                )
                rows = connection.execute(some.limit(EDITS).with_for_update(of=games)).all()
                if not rows:
                    ending = batches.delete() if forget else batches.update().values(state=UNDONE)
                    connection.execute(ending.where(own))
                    return left
                left += sum(not _undo_one(connection, row) for row in rows)
                undone = effects.c.game_id.in_([row.id for row in rows])
                connection.execute(effects.delete().where(effects.c.batch_id == batch_id, undone))

    def _find(self, table: Table, *where: sa.ColumnElement[bool]) -> list[Batch]:
        query = sa.select(batches).where(batches.c.table_id == table.id, *where)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(batches.c.id.desc()))
            return [Batch(r.id, r.key, r.state, r.at, json.loads(r.about)) for r in rows]


def _undo_one(connection: sa.Connection, row: sa.Row[Any]) -> bool:
    """An added game that has been played on since is only marked as deleted, so nothing is lost."""
    if row.change == ADDED and row.version == 1:
        connection.execute(games.delete().where(games.c.id == row.id))
        return True
    with editing(connection, row) as editor:
        try:
            editor.apply(DELETE if row.change == ADDED else editor.undo(row.change), Author())
        except (Conflict, NotFound):
            return False
    return True
