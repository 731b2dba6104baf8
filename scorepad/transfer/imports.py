"""Taking a file's games into a table: what that would do, and doing it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Any, NamedTuple

from scorepad.errors import Conflict
from scorepad.play.editor import RESTORE, Edit, Editor
from scorepad.play.record import Record, new_key
from scorepad.store.batches import Batch, Rows, Work
from scorepad.store.rows import Prepared, to_record
from scorepad.store.showings import is_somebody
from scorepad.store.store import Store
from scorepad.store.tables import Table
from scorepad.transfer.documents import Arriving, Counts, differences, replacement
from scoring.document import TEXTS
from scoring.players import person
from scoring.text import say

ALL = "1"  # in place of the games' keys
Scores = tuple[tuple[str, int], ...]


class Arrival(NamedTuple):
    game: Prepared
    is_dated: bool
    chain: str
    is_foreign: bool
    is_totals: bool
    day: str  # as its file has it
    scores: Scores

    @property
    def document(self) -> Any:
        return json.loads(self.game.row["document"])


def prepare(arriving: Iterable[Arriving]) -> list[Arrival]:
    """Score the games, which takes longest, before anything is locked."""
    found = []
    for record, is_dated, chain, is_foreign in arriving:
        facts = "totals" in record.document, record.document["played_at"][:10], _scores(record)
        found.append(Arrival(Prepared.of(record), is_dated, chain, is_foreign, *facts))
    return found


def _scores(record: Record) -> Scores:
    """Those of the named players, or of all if none has a name. None until it is finished."""
    players = record.result.players if record.game.is_finished() else ()
    named = [p for seat, p in enumerate(players, 1) if is_somebody(record.game, seat)]
    return tuple(sorted((person(p.name) if named else "", p.total) for p in named or players))


def _matches(arrivals: list[Arrival], rows: Rows, zone: tzinfo | None) -> dict[str, Any]:
    """Find the arrivals' stored rows: by uid, or else one for one by day and scores."""
    stored = {row.uid: row for row in rows}
    found = {uid: stored.pop(uid) for a in arrivals if (uid := a.game.row["uid"]) in stored}
    left = [own for own in arrivals if own.scores and own.game.row["uid"] not in found]
    # Two of our own documents are the same game only by uid, unless just one has the cards.
    kinds = {(own.game.row["game"], own.is_foreign or own.is_totals) for own in left}
    wanted, taken = {own.day for own in left}, set()
    alike: defaultdict[tuple[str, str, Scores], Rows] = defaultdict(list)
    for row in sorted(stored.values(), key=lambda row: not row.deleted) if left else ():
        record = to_record(row)
        days = {str(at.date()) for at in (record.played_at, record.local_time(zone))} & wanted
        if (row.game, True) in kinds or "totals" in record.document:
            for day in days:
                alike[row.game, day, _scores(record)].append(row)
    for own in left:
        candidates = alike.get((own.game.row["game"], own.day, own.scores), [])
        while candidates and own.game.row["uid"] not in found:
            row = candidates.pop()
            is_other_kind = own.is_totals != ("totals" in json.loads(row.document))
            if row.id not in taken and (own.is_foreign or is_other_kind):
                found[own.game.row["uid"]] = row
                taken.add(row.id)
    return found


def _differs(row: Any, arrival: Arrival) -> bool:
    stored = json.loads(row.document)
    if arrival.is_totals and "totals" not in stored:
        return False  # final scores never replace a game that has its cards
    if arrival.is_foreign:  # the labels are ours by now
        is_same_win = _winners(arrival.document) in (set(), _winners(stored))
        is_same = _scores(to_record(row)) == arrival.scores and is_same_win
        return row.game == arrival.game.row["game"] and not is_same
    return bool(differences(stored, arrival.document, arrival.is_dated))


def _winners(document: Any) -> set[str]:
    return {person(document["players"][seat - 1]) for seat in document.get("winners", ())}


def _with_labels(row: Any, arrival: Arrival) -> Arrival:
    """Another app's play keeps the note and place that it was given here, if it has none."""
    kept = {k: v for k, v in json.loads(row.document).items() if k in TEXTS and arrival.is_foreign}
    own = arrival.game.row | {"document": json.dumps(kept | arrival.document)}
    return arrival._replace(game=arrival.game._replace(row=own))


class Choices(NamedTuple):
    """What was picked in a preview. Games go by their keys."""

    replace: Collection[str] = ()  # of those that differ
    seen: str = ""  # the stamp of the plan in which they were picked
    leave: Collection[str] = ()  # of those that are deleted here


@dataclass
class Plan:
    new: list[Arrival] = field(default_factory=list)
    deleted: Rows = field(default_factory=list)  # games that come back
    same: int = 0
    different: list[tuple[Any, Arrival]] = field(default_factory=list)  # each with its stored row
    series: dict[str, str] = field(default_factory=dict)  # by chain

    @classmethod
    def of(cls, arrivals: list[Arrival], rows: Rows, zone: tzinfo | None = None) -> "Plan":
        plan, stored = cls(), _matches(arrivals, rows, zone)
        for arrival in arrivals:
            if (row := stored.get(arrival.game.row["uid"])) is None:
                plan.new.append(arrival)
                plan.series.setdefault(arrival.chain, arrival.game.row["series"])
                continue
            plan.series[arrival.chain] = row.series
            if _differs(row, arrival):
                plan.different.append((row, _with_labels(row, arrival)))
            elif row.deleted:
                plan.deleted.append(row)
            else:
                plan.same += 1
        return plan

    @property
    def stamp(self) -> str:
        """Changes with any game that would be replaced."""
        versions = [(row.key, row.version) for row, _ in self.different]
        return hashlib.sha256(str(versions).encode()).hexdigest()[:16]

    def replacing_all(self) -> Choices:
        return Choices([ALL], self.stamp)


def take_in(
    store: Store,
    table: Table,
    name: str,
    arrivals: list[Arrival],
    choices: Choices,
    key: str | None = None,
    zone: tzinfo | None = None,
) -> Batch:
    """Import all or none."""

    def work(rows: Rows) -> Work:
        plan = Plan.of(arrivals, rows, zone)
        if choices.replace and choices.seen != plan.stamp:
            raise Conflict(say("A game that this would replace has changed since. Look again."))
        chosen = [(r, own) for r, own in plan.different if {r.key, ALL} & {*choices.replace}]
        back = [row for row in plan.deleted if not {row.key, ALL} & {*choices.leave}]
        replaced = {row.key: own for row, own in chosen}

        def edit(editor: Editor) -> Edit:
            own = replaced.get(editor.record.key)
            return replacement(editor.record, own.document, own.is_dated) if own else RESTORE

        alone = len(plan.different) - len(chosen)
        counts = Counts(len(plan.new) + len(back), plan.same, alone, len(chosen))
        about: dict[str, Any] = {"kind": "import", "counts": counts}
        if name and not (table.name or rows):  # one with games of its own is not the file's table
            about["name"] = name
        new = [a.game._replace(row=a.game.row | {"series": plan.series[a.chain]}) for a in plan.new]
        return Work(new, back + [row for row, _ in chosen], edit, lambda _: about)

    return store.batches.run(table, key or new_key(), work)
