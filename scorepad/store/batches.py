"""Stores and undoes batches: changes to many games at once, made by an import or a merge.

A batch is one transaction, and so is its Undo. For that Undo, it notes its effect on each game. A
batch belongs to one table. If it restores a backup of several, `about["others"]` has the ids of the
rest.
"""

import json
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import Conflict, NotFound
from scorepad.jsonfile import compact
from scorepad.play.editor import DELETE, Author, Edit, Editor
from scorepad.store.database import Database
from scorepad.store.notifier import announce, table_topic
from scorepad.store.rows import (
    Prepared,
    Sources,
    Update,
    add_sources,
    chunks,
    insert_games,
    is_key,
    lock_table,
    preparing,
    update_games,
    with_changes,
)
from scorepad.store.schema import batches, effects, games, tables
from scorepad.store.tables import Table, insert_table
from scoring.text import say

ADDED = 0  # noted in place of a change's number, for a game that the batch added
NAMED = 20  # how many games an Undo's report names, of those that it could not put back
KEPT = 20  # how many of a table's batches can be undone
_INTERRUPTED_RUN, _INTERRUPTED_UNDO = "interrupted run", "interrupted undo"  # see migration 0005

Rows = list[sa.Row[Any]]
Operation = Callable[[Editor], Edit | None]


class Batch(NamedTuple):
    id: int
    key: str
    at: float
    about: dict[str, Any]  # the facts for its report; once undone, "left" counts the games kept


class Work(NamedTuple):
    """Says what a batch does: add the `new` games, and call `operation` on each `edited` one."""

    new: list[list[Prepared]]  # for each of its tables
    edited: Rows
    operation: Operation
    about: Callable[[int], dict[str, Any]]  # given how many games were edited
    sources: Sources = {}  # noqa: RUF012


class Updates:
    """Edits games, and caches the outcome for each version of each game.

    The slow part can thus be done before a transaction, which redoes only the games that changed
    meanwhile.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], list[Update]] = {}

    def of(
        self, rows: Rows, operation: Operation, source: Database | sa.Connection
    ) -> list[Update]:
        """Apply an operation to these games, and return their updates without storing them."""
        for some in chunks([row for row in rows if (row.id, row.version) not in self._known]):
            lent = source.reading() if isinstance(source, Database) else nullcontext(source)
            with lent as connection:
                found = with_changes(connection, some)
            for stored in found:
                own = self._known[stored.row.id, stored.row.version] = []
                with preparing(stored, own) as editor:
                    if edit := operation(editor):
                        editor.apply(edit, Author())
        return [update for row in rows for update in self._known[row.id, row.version]]


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def games(self, table: Table) -> Rows:
        """Return the rows of all a table's games, also deleted ones, as a plan is given them."""
        return self._database.rows(_games_of(table))

    def run(
        self, into: Sequence[Table | str], key: str, plan: Callable[[list[Rows]], Work]
    ) -> Batch:
        """Call `plan` with these tables' games, and store all of its work or none.

        A name in place of a table starts a new table. The batch belongs to the first table. If a
        batch with this key has already run, it is returned and nothing changes.
        """
        old = sorted(own for own in into if isinstance(own, Table))
        if not self.tables_of(key):
            seen = [self.games(own) if isinstance(own, Table) else [] for own in into]
            updates, work = Updates(), plan(seen)
            updates.of(work.edited, work.operation, self._database)
            with self._database.writing() as connection:
                self._database.lock(connection, f"batch {key}")
                for table in old:
                    lock_table(connection, table.id)
                if not connection.scalar(sa.select(batches.c.id).where(batches.c.key == key)):
                    found = [
                        own if isinstance(own, Table) else insert_table(connection, own)
                        for own in into
                    ]
                    queries = (_games_of(table).with_for_update() for table in found)
                    rows = [list(connection.execute(query)) for query in queries]
                    _write(connection, found, key, work if rows == seen else plan(rows), updates)
        return self._get(batches.c.key == key)

    def remember(self, sources: Sources) -> None:
        """Store which games a file's rows matched, when it adds nothing and so runs no batch."""
        if sources:
            with self._database.writing() as connection:
                add_sources(connection, sources)

    def get(self, table: Table, key: str) -> Batch:
        return self._get(
            batches.c.table_id == table.id, batches.c.key == (key if is_key(key) else "")
        )

    def latest(self, table: Table) -> list[Batch]:
        """Return a table's batches that can still be undone, the newest first."""
        return self._find(batches.c.table_id == table.id, _HAS_EFFECTS)

    def tables_of(self, key: str) -> list[Table]:
        """Return a batch's tables that are not erased, its own first, or [] if it has not run."""
        query = sa.select(batches.c.table_id, batches.c.about).where(batches.c.key == key)
        if not (found := self._database.rows(query) if is_key(key) else []):
            return []
        ids = [found[0].table_id, *json.loads(found[0].about).get("others", ())]
        rows = self._database.rows(sa.select(tables).where(tables.c.id.in_(ids), ~tables.c.erased))
        return sorted(map(Table._make, rows), key=lambda table: ids.index(table.id))

    def undo(self, table: Table, key: str, is_redo: bool = False) -> None:
        """Undo a batch, or redo an undone one. Games that it added are only marked as deleted."""
        batch, updates = self.get(table, key), Updates()
        reach = {table.id, *(own.id for own in self.tables_of(key))}
        updates.of(*_undoing(self._database.rows(_touched_by(batch.id)), reach), self._database)
        with self._database.writing() as connection:
            for table_id in sorted(reach):
                lock_table(connection, table_id)
            own = batches.c.id == batch.id, batches.c.key == key
            text = connection.scalar(sa.select(batches.c.about).where(*own, _HAS_EFFECTS))
            if not text or ("left" in (about := json.loads(text))) != is_redo:
                return  # a second tap
            stayed = take_back(connection, batch.id, reach, updates)
            about |= {"left": len(stayed), "stayed": stayed[:NAMED]}
            about = {name: part for name, part in about.items() if not is_redo or name != "left"}
            connection.execute(batches.update().where(*own), {"about": compact(about)})
            if "name" in about:
                old, new = ("", about["name"]) if is_redo else (about["name"], "")
                named = tables.c.id == table.id, tables.c.name == old
                connection.execute(tables.update().where(*named), {"name": new})
            announce(connection, table_topic(table.id))

    def take_back_interrupted(self) -> None:
        """Take back the batches that a release with schema 0003 left half done."""
        query = sa.select(batches).where(batches.c.state.in_([_INTERRUPTED_RUN, _INTERRUPTED_UNDO]))
        if not self._database.rows(query):
            return
        with self._database.writing() as connection:
            for row in connection.execute(query.order_by(batches.c.id).with_for_update()).all():
                stayed = take_back(connection, row.id, [row.table_id], Updates())
                about = {"left": len(stayed)} | json.loads(row.about)
                own = batches.c.id == row.id
                if row.state == _INTERRUPTED_RUN or "kind" not in about:
                    connection.execute(batches.delete().where(own))
                else:
                    undone = {"state": "done", "about": compact(about)}
                    connection.execute(batches.update().where(own), undone)

    def _get(self, *where: sa.ColumnElement[bool]) -> Batch:
        if not (found := self._find(*where)):
            raise NotFound(say("That import or merge is not among this table's latest."))
        return found[0]

    def _find(self, *where: sa.ColumnElement[bool]) -> list[Batch]:
        query = sa.select(batches).where(*where)
        rows = self._database.rows(query.order_by(batches.c.id.desc()))
        return [Batch(row.id, row.key, row.at, json.loads(row.about)) for row in rows]


_HAS_EFFECTS = sa.exists().where(effects.c.batch_id == batches.c.id)


def _games_of(table: Table) -> sa.Select[Any]:
    return sa.select(games).where(games.c.table_id == table.id).order_by(games.c.id)


def _write(
    connection: sa.Connection, into: list[Table], key: str, work: Work, known: Updates
) -> None:
    """Store a batch's work and its effects, and forget the table's oldest batches."""
    table, *others = into
    updates = known.of(work.edited, work.operation, connection)
    about = work.about(len(updates)) | ({"others": [own.id for own in others]} if others else {})
    update_games(connection, updates)
    add_sources(connection, work.sources)
    added: list[int] = []
    for one, prepared in zip(into, work.new, strict=True):
        added += insert_games(connection, one.id, prepared)
    # A batch that changed nothing must not push out those that can be undone.
    own = batches.c.table_id == table.id
    connection.execute(batches.delete().where(own, ~_HAS_EFFECTS))
    old = sa.select(batches.c.id).where(own).order_by(batches.c.id.desc()).offset(KEPT - 1)
    connection.execute(batches.delete().where(batches.c.id.in_(old)))
    new = {"key": key, "table_id": table.id, "at": time.time(), "about": compact(about)}
    connection.execute(batches.insert(), new)
    batch_id = connection.scalar(sa.select(batches.c.id).where(batches.c.key == key))
    _note_effects(connection, batch_id, added, updates)
    if "name" in about:
        connection.execute(tables.update().where(tables.c.id == table.id), {"name": about["name"]})


def _note_effects(
    connection: sa.Connection, batch_id: Any, added: list[int], done: list[Update]
) -> None:
    """Note for each game that the batch added it, or the number of the change that it made."""
    made = dict.fromkeys(added, ADDED) | {update.old.id: max(update.logged) for update in done}
    if noted := [{"batch_id": batch_id, "game_id": game, "change": n} for game, n in made.items()]:
        connection.execute(effects.insert(), noted)


def take_back(
    connection: sa.Connection, batch_id: int, reach: Collection[int], known: Updates
) -> list[str]:
    """Undo a batch's effects, and return the keys of the games that could not be put back.

    The undoing is noted as the batch's new effects, so that taking it back again is a Redo.
    """
    rows = list(connection.execute(_touched_by(batch_id).with_for_update(of=games)))
    update_games(connection, updates := known.of(*_undoing(rows, reach), connection))
    connection.execute(effects.delete().where(effects.c.batch_id == batch_id))
    _note_effects(connection, batch_id, [], updates)
    undone = {update.old.id for update in updates}
    return [row.key for row in rows if not (row.id in undone or row.deleted)]


def _touched_by(batch_id: int) -> sa.Select[Any]:
    """Select the games that a batch added or changed, each with its change's number."""
    query = sa.select(games, effects.c.change).join(effects).where(effects.c.batch_id == batch_id)
    return query.order_by(games.c.id)


def _undoing(rows: Rows, reach: Collection[int]) -> tuple[Rows, Operation]:
    """Return the rows to undo and the operation that does it.

    A game that was moved out of the tables in `reach` is left alone.
    """
    numbers = {row.key: row.change for row in rows}

    def undo(editor: Editor) -> Edit | None:
        with suppress(Conflict, NotFound):
            if (number := numbers[editor.record.key]) == ADDED:
                return DELETE
            edit, record = editor.undo(number), editor.record
            if editor.log.get(number).kind == "import":  # so that its file offers it again
                editor.record = replace(record, sources=dict.fromkeys(record.sources, ""))
            return edit
        return None

    return [row for row in rows if row.table_id in reach], undo
