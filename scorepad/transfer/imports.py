"""Plans what a file's games would do to their tables, and does it in one transaction."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Any, NamedTuple

from scorepad.errors import Conflict
from scorepad.play.editor import RESTORE, Edit, Editor
from scorepad.play.record import new_key
from scorepad.store.batches import Batch, Rows, Work
from scorepad.store.rows import Prepared, Sources
from scorepad.store.store import Store
from scorepad.store.tables import Table
from scorepad.transfer.documents import Counts, FileGame, replacement
from scorepad.transfer.matching import corrected, differs, matches
from scorepad.transfer.scored import ScoredGame
from scoring.text import say

# What a file's game is to its table.
NEW, SAME, DELETED, DIFFERENT = "new", "same", "deleted", "different"
# What can be done with it. `TAKE` adds a new game, or brings back a deleted one.
TAKE, LEAVE, REPLACE, ADD_BESIDE = "take", "leave", "replace", "beside"
CHANGED = say("A game that this would replace has changed since. Look again.")


def prepare(file_games: Iterable[FileGame]) -> list[ScoredGame]:
    """Score a file's games. That takes longest, so it is done before anything is locked."""
    return [ScoredGame.of(own, number) for number, own in enumerate(file_games)]


class Step(NamedTuple):
    """One of a file's games, with what it is to its table."""

    scored: ScoredGame
    kind: str
    row: Any = None  # of the stored game
    is_near: bool = False

    @property
    def actions(self) -> tuple[str, ...]:
        """Return what the person may choose to do with this game."""
        if self.kind == DIFFERENT:
            return (LEAVE, REPLACE, ADD_BESIDE) if self.is_near else (LEAVE, REPLACE)
        return (LEAVE,) if self.kind == SAME else (LEAVE, TAKE)


class Choices(NamedTuple):
    """What was picked in a preview."""

    picks: Mapping[int, str] = {}  # an action, by the game's number
    seen: str = ""  # the stamp of the plan in which replacements were picked
    restores: bool = True  # whether deleted games come back by default

    def action(self, step: Step) -> str:
        """Return the action that was picked for a game, or else its default."""
        if (picked := self.picks.get(step.scored.number)) in step.actions:
            return str(picked)
        is_usual = step.kind == NEW or (step.kind == DELETED and self.restores)
        return TAKE if is_usual and not step.scored.doubt else LEAVE


@dataclass
class Plan:
    """What each of a file's games is to its table: new, the same, deleted or different."""

    steps: list[Step] = field(default_factory=list)

    @classmethod
    def of(cls, scored_games: list[ScoredGame], rows: Rows, zone: tzinfo | None = None) -> "Plan":
        """Compare a file's games with the `rows` of one table."""
        plan, found = cls(), matches(scored_games, rows, zone)
        for scored in scored_games:
            if match := found.get(scored.uid):
                row, named = match.stored.row, scored.renamed(match.names)
                kind = DIFFERENT if differs(match, named) else DELETED if row.deleted else SAME
                plan.steps.append(Step(named, kind, row, match.is_near))
            else:
                plan.steps.append(Step(scored, NEW))
        return plan

    @classmethod
    def joined(cls, plans: Iterable["Plan"]) -> "Plan":
        return cls([step for plan in plans for step in plan.steps])

    def of_kind(self, kind: str) -> list[Step]:
        return [step for step in self.steps if step.kind == kind]

    @property
    def stamp(self) -> str:
        """Hash the games that could be replaced, so that a change to any of them shows."""
        versions = [(step.row.key, step.row.version) for step in self.of_kind(DIFFERENT)]
        return hashlib.sha256(str(versions).encode()).hexdigest()[:16]

    def replacing_all(self) -> Choices:
        """Return the choices that replace every game that differs."""
        picks = {step.scored.number: REPLACE for step in self.of_kind(DIFFERENT)}
        return Choices(picks, self.stamp)

    def counts(self, choices: Choices) -> Counts:
        """Count the games that these choices would add, leave and replace."""
        done = Counter((step.kind, choices.action(step)) for step in self.steps)
        added = done[NEW, TAKE] + done[DELETED, TAKE] + done[DIFFERENT, ADD_BESIDE]
        return Counts(added, done[SAME, LEAVE], done[DIFFERENT, LEAVE], done[DIFFERENT, REPLACE])

    def new_games(self, choices: Choices) -> list[Prepared]:
        """Prepare the games that are added, each in its chain of rematches."""
        series = {step.scored.chain: step.row.series for step in self.steps if step.row}
        new = []
        for step in self.steps:
            own, action = step.scored, choices.action(step)
            if action == ADD_BESIDE:
                new.append(own.to_store(own.game.row["series"]))
            elif (step.kind, action) == (NEW, TAKE):
                new.append(own.to_store(series.setdefault(own.chain, own.game.row["series"])))
        return new

    def sources(self, choices: Choices) -> Sources:
        """Return what each matched stored game is to remember of the file's game."""
        return {
            step.row.id: step.scored.sources
            for step in self.steps
            if step.row and (step.scored.is_foreign or step.scored.uid != step.row.uid)
            if step.kind != DIFFERENT or choices.action(step) == REPLACE
        }


class Delivery(NamedTuple):
    """The games that go to one table."""

    table: Table | None  # none for a new one
    name: str  # for a table that is new, or has neither a name nor games
    scored_games: list[ScoredGame]


def take_in(
    store: Store, table: Table, name: str, scored_games: list[ScoredGame], choices: Choices
) -> Batch:
    """Import games into one table, all or none."""
    return deliver(store, [Delivery(table, name, scored_games)], choices, new_key(), None)


def deliver(
    store: Store, deliveries: Sequence[Delivery], choices: Choices, key: str, zone: tzinfo | None
) -> Batch:
    """Import games into any number of tables, all or none. The same key runs once."""

    def work(stored: list[Rows]) -> Work:
        pairs = zip(deliveries, stored, strict=True)
        plans = [Plan.of(own.scored_games, rows, zone) for own, rows in pairs]
        plan = Plan.joined(plans)
        if choices.seen and choices.seen != plan.stamp:
            raise Conflict(CHANGED)
        edited = {
            s.row.key: s for s in plan.steps if s.row and choices.action(s) in (TAKE, REPLACE)
        }

        def edit(editor: Editor) -> Edit:
            record, step = editor.record, edited[editor.record.key]
            if step.kind == DELETED:
                return RESTORE
            document = corrected(record.document, step.scored)
            return replacement(record, document, step.scored.is_dated)

        about: dict[str, Any] = {"kind": "import", "counts": plan.counts(choices)}
        table, name, _ = deliveries[0]
        if name and table and not (table.name or stored[0]):  # an unused table takes the name
            about["name"] = name
        new = [own.new_games(choices) for own in plans]
        rows = [step.row for step in edited.values()]
        return Work(new, rows, edit, lambda _: about, plan.sources(choices))

    return store.batches.run([own.table or own.name for own in deliveries], key, work)
