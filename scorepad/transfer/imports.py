"""Taking a file's games into a table: what that would do, and doing it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scorepad.errors import Conflict
from scorepad.play.editor import RESTORE, Edit, Editor
from scorepad.play.record import new_key
from scorepad.store.batches import Batch, Rows, Work
from scorepad.store.rows import Prepared
from scorepad.store.store import Store
from scorepad.store.tables import Table
from scorepad.transfer.documents import Arriving, Counts, differences, replacement
from scoring.text import say


class Arrival(NamedTuple):
    game: Prepared
    is_dated: bool
    chain: str

    @property
    def document(self) -> Any:
        return json.loads(self.game.row["document"])


def prepare(arriving: Iterable[Arriving]) -> list[Arrival]:
    """Score the games, which takes longest, before anything is locked."""
    return [Arrival(Prepared.of(record), is_dated, chain) for record, is_dated, chain in arriving]


@dataclass
class Plan:
    new: list[Arrival] = field(default_factory=list)
    deleted: Rows = field(default_factory=list)  # games that come back
    same: int = 0
    different: list[tuple[Any, Arrival]] = field(default_factory=list)  # each with its stored row
    series: dict[str, str] = field(default_factory=dict)  # by chain

    @classmethod
    def of(cls, arrivals: list[Arrival], rows: Rows) -> "Plan":
        plan, stored = cls(), {row.uid: row for row in rows}
        for arrival in arrivals:
            if (row := stored.get(arrival.game.row["uid"])) is None:
                plan.new.append(arrival)
                plan.series.setdefault(arrival.chain, arrival.game.row["series"])
                continue
            plan.series[arrival.chain] = row.series
            if differences(json.loads(row.document), arrival.document, arrival.is_dated):
                plan.different.append((row, arrival))
            elif row.deleted:
                plan.deleted.append(row)
            else:
                plan.same += 1
        return plan

    def counts(self, replace: bool) -> Counts:
        added, different = len(self.new) + len(self.deleted), len(self.different)
        return Counts(added, self.same, 0 if replace else different, different if replace else 0)

    @property
    def stamp(self) -> str:
        """Changes with any game that would be replaced."""
        versions = [(row.key, row.version) for row, _ in self.different]
        return hashlib.sha256(str(versions).encode()).hexdigest()[:16]


def take_in(
    store: Store,
    table: Table,
    name: str,
    arrivals: list[Arrival],
    replaces: str | None,
    key: str | None = None,
) -> Batch:
    """Import all or none. Games that differ are replaced if `replaces` is their plan's stamp."""

    def work(rows: Rows) -> Work:
        plan = Plan.of(arrivals, rows)
        if replaces not in (None, plan.stamp):
            raise Conflict(say("A game that this would replace has changed since. Look again."))
        replaced = {row.key: (row, own) for row, own in plan.different if replaces}

        def edit(editor: Editor) -> Edit:
            if editor.record.key not in replaced:
                return RESTORE
            _, arrival = replaced[editor.record.key]
            return replacement(editor.record, arrival.document, arrival.is_dated)

        about: dict[str, Any] = {"kind": "import", "counts": plan.counts(bool(replaces))}
        if name and not (table.name or rows):  # one with games of its own is not the file's table
            about["name"] = name
        new = [a.game._replace(row=a.game.row | {"series": plan.series[a.chain]}) for a in plan.new]
        edited = plan.deleted + [row for row, _ in replaced.values()]
        return Work(new, edited, edit, lambda _: about)

    return store.batches.run(table, key or new_key(), work)
