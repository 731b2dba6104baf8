"""Taking a file's games into a table: what that would do, and doing it."""

import gzip
import hashlib
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import Conflict, NotFound
from scorepad.history.imports import Arriving, Counts, differences, replacement
from scorepad.play.editor import RESTORE, Edit
from scorepad.play.record import Record, new_key
from scorepad.store.batches import ADDED, EDITS, Batch, Batches, Step, edit_each
from scorepad.store.database import Database
from scorepad.store.quota import Quota
from scorepad.store.rows import Prepared, insert_games, is_key
from scorepad.store.schema import games, tables, uploads
from scorepad.store.tables import Table, insert_table, sliced
from scoring.text import say

UPLOAD_LASTS = 3600  # seconds
MOST_UPLOADS = 50


class Arrival(NamedTuple):
    game: Prepared
    is_dated: bool
    chain: str

    @property
    def document(self) -> Any:
        return json.loads(self.game.row["document"])


def prepare(arriving: Iterable[Arriving]) -> list[Arrival]:
    """All that takes time is done here, before anything is locked."""
    arrivals = []
    for record, is_dated, chain in arriving:
        arrivals.append(Arrival(Prepared.of(record), is_dated, chain))
        # Drawing each key lets go of the interpreter too briefly for a waiting tap to take it, and
        # Python then never steps in.
        time.sleep(0.0001)
    return arrivals


@dataclass
class Plan:
    new: list[Arrival] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)  # the keys of games that come back
    same: int = 0
    different: dict[str, Arrival] = field(default_factory=dict)  # by the stored game's key
    versions: list[int] = field(default_factory=list)  # of those
    series: dict[str, str] = field(default_factory=dict)  # by chain

    def counts(self, replace: bool) -> Counts:
        added, different = len(self.new) + len(self.deleted), len(self.different)
        return Counts(added, self.same, 0 if replace else different, different if replace else 0)

    @property
    def stamp(self) -> str:
        """Changes with any game that would be replaced."""
        return hashlib.sha256(f"{[*self.different]}{self.versions}".encode()).hexdigest()[:16]


class Imports:
    def __init__(self, database: Database, quota: Quota, batches: Batches) -> None:
        self._database = database
        self._quota = quota
        self._batches = batches

    def plan(self, table: Table | None, arrivals: list[Arrival]) -> Plan:
        plan = Plan()
        for some in sliced(arrivals):
            stored = self._stored(table, [arrival.game.row["uid"] for arrival in some])
            for arrival in some:
                if (row := stored.get(arrival.game.row["uid"])) is None:
                    plan.new.append(arrival)
                    plan.series.setdefault(arrival.chain, arrival.game.row["series"])
                    continue
                plan.series[arrival.chain] = row.series
                if differences(json.loads(row.document), arrival.document, arrival.is_dated):
                    plan.different[row.key] = arrival
                    plan.versions.append(row.version)
                elif row.deleted:
                    plan.deleted.append(row.key)
                else:
                    plan.same += 1
        return plan

    def take_in(
        self,
        table: Table,
        name: str,
        arrivals: list[Arrival],
        replace: bool,
        seen: str | None = None,
        key: str | None = None,
    ) -> Batch:
        """All or none. `seen` is the stamp of the plan that a person agreed to."""

        def plan_steps() -> tuple[dict[str, Any], list[Step]]:
            plan = self.plan(table, arrivals)
            if replace and seen not in (None, plan.stamp):
                raise Conflict(say("A game that this would replace has changed since. Look again."))

            def replaced(stored: Record) -> Edit:
                arrival = plan.different[stored.key]
                return replacement(stored, arrival.document, arrival.is_dated)

            steps: list[Step] = [
                partial(_add, table, plan.series, some) for some in sliced(plan.new)
            ]
            steps += [edit_each(keys, lambda _: RESTORE) for keys in sliced(plan.deleted, EDITS)]
            if replace:
                steps += [edit_each(keys, replaced) for keys in sliced([*plan.different], EDITS)]
            about: dict[str, Any] = {"kind": "import", "counts": plan.counts(replace)}
            # A table that has games of its own is not the file's table.
            return about | ({"name": name} if name and self._is_unused(table) else {}), steps

        return self._batches.run(table, key or new_key(), plan_steps)

    def spend(self, address: str, count: int) -> None:
        with self._database.writing() as connection:
            self._quota.spend(connection, address, count)

    def hold(self, table: Table | None, content: bytes) -> str:
        """Keep a file while its import is previewed."""
        key, packed = new_key(), gzip.compress(content, 1)
        latest = sa.select(uploads.c.key).order_by(uploads.c.at.desc()).limit(MOST_UPLOADS - 1)
        with self._database.writing() as connection:
            is_old = sa.or_(uploads.c.at < time.time() - UPLOAD_LASTS, uploads.c.key.not_in(latest))
            connection.execute(uploads.delete().where(is_old))
            new = {"key": key, "table_id": table and table.id, "at": time.time(), "content": packed}
            connection.execute(uploads.insert(), new)
        return key

    def held(self, key: str, start_table: bool = False) -> tuple[Table | None, bytes]:
        """With `start_table`, a file that is meant for a new table gets that one, once."""
        own = uploads.c.key == (key if is_key(key) else "")
        with self._database.writing() as connection:
            row = connection.execute(sa.select(uploads).where(own).with_for_update()).first()
            if row is None:
                raise NotFound(say("That file is no longer held here. Pick it again."))
            found = connection.execute(sa.select(tables).where(tables.c.id == row.table_id)).first()
            table = Table._make(found) if found else None
            if start_table and not table:
                table = insert_table(connection)
                connection.execute(uploads.update().where(own), {"table_id": table.id})
        return table, gzip.decompress(row.content)

    def release(self, key: str) -> None:
        with self._database.writing() as connection:
            connection.execute(uploads.delete().where(uploads.c.key == key))

    def _stored(self, table: Table | None, uids: list[str]) -> dict[str, sa.Row[Any]]:
        if table is None:
            return {}
        query = sa.select(games).where(games.c.table_id == table.id, games.c.uid.in_(uids))
        with self._database.reading() as connection:
            return {row.uid: row for row in connection.execute(query)}

    def _is_unused(self, table: Table) -> bool:
        with self._database.reading() as connection:
            has_games = connection.scalar(
                sa.select(sa.exists().where(games.c.table_id == table.id))
            )
        return not (table.name or has_games)


def _add(
    table: Table, series: dict[str, str], some: Sequence[Arrival], connection: sa.Connection
) -> dict[int, int]:
    new = [a.game._replace(row=a.game.row | {"series": series[a.chain]}) for a in some]
    return dict.fromkeys(insert_games(connection, table.id, new), ADDED)
