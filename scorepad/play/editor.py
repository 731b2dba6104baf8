"""The one place that every change to a game passes through.

An operation only says which parts it wants to set. Here a repeat is recognised, a stale change is
held back, and the state before is kept, so that Undo is the same for all of them.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from scorepad.errors import Conflict, Refusal
from scorepad.jsonfile import compact
from scorepad.play import counts, taps
from scorepad.play.log import Change, Log
from scorepad.play.parts import ENTRIES, PADDING, Parts, count_part, difference, entry_part, present
from scorepad.play.record import Record
from scoring import InvalidGame
from scoring.text import say

PAUSE = 120  # seconds without a tap that end a run
MOST_KEYS_PER_RUN = 200  # of one run
MOST_PHONES = 32
EVERYTHING = ("",)
PROGRAM = "api"  # in place of a phone
_ADDITIONS = ("claim", "counts", "answer")  # changes that leave a hand to its writer
_BUILT_ON = say("Later changes build on this one, so it cannot be undone alone.")


@dataclass(frozen=True)
class Edit:
    """What an operation wants."""

    kind: str
    sets: Parts
    about: dict[str, Any] = field(default_factory=dict)
    reads: tuple[str, ...] = ()  # other parts that its author went by


NOTHING = Edit("nothing", {})
DELETE = Edit("delete", {"deleted": True}, reads=EVERYTHING)
RESTORE = Edit("restore", {"deleted": None})


class Author(NamedTuple):
    base: int | None = None  # the version that they saw, unless the caller has checked that
    idempotency_key: str = ""  # the same for a request that is sent again
    phone: str = ""  # none for what the app does by itself
    is_tap: bool = False  # taps on one entry join up into one change
    taps: tuple[str, ...] = ()  # the names of the taps that an outbox's write stands for
    alias: str = ""  # the phone's name in its cookies, by which its forms go

    def is_called(self, name: str | None) -> bool:
        return bool(name) and name in (self.phone, self.alias)

    @property
    def is_page(self) -> bool:
        return self.phone not in ("", PROGRAM)


class Stale(Conflict):
    """The game has changed since the author saw it."""

    def __init__(self, meanwhile: list[Change], wanted: Change, trial: Record) -> None:
        super().__init__(say("This game was changed meanwhile."))
        self.meanwhile, self.wanted, self.trial = meanwhile, wanted, trial


@dataclass
class Editor:
    record: Record
    log: Log

    def perform(
        self, operation: Callable[["Editor"], Edit], author: Author, yields: bool = False
    ) -> Change | None:
        """Give the change that was made, now or by an earlier copy of the request.

        One that `yields` has lost a conflict. It is made and undone, and so can be brought back.
        """
        repeated = self.log.made_by(author.idempotency_key)
        if repeated or (author.taps and taps.is_taken(self.record.taken, author.idempotency_key)):
            return repeated
        made = (self._apply_and_undo if yields else self.apply)(operation(self), author)
        names = author.taps
        if made and author.is_page and not names:
            names = (taps.name_of_form(author.phone, made.number),)
        self.record = self.record.with_taken(names)
        return made

    def _apply_and_undo(self, edit: Edit, author: Author) -> Change | None:
        lost = self.apply(edit, Author(author.base))
        if lost is None:
            return None
        giving_way = replace(self.undo(lost.number), about={"change": lost.number, "yields": True})
        return self.apply(giving_way, Author(idempotency_key=author.idempotency_key))

    def trial(self, edit: Edit, author: Author) -> tuple[Change, Record] | None:
        """Give the change that an edit would make and the game after it, or None if it is none."""
        record = self._as_written_by(author)
        trial = _with_edit(record, edit, author)
        if not (parts := difference(record.parts, trial.parts)):
            return None
        version = self.record.version + 1
        receipts = {author.idempotency_key: version} if author.idempotency_key else {}
        phone = author.phone if author.is_tap else ""
        change = Change(
            version, version, time.time(), edit.kind, edit.about, parts, phone, receipts
        )
        return change, trial

    def _as_written_by(self, author: Author) -> Record:
        """Give the game with the `counted` key that pages add.

        That is not logged as part of a change, or its Undo would remove what later ones rely on.
        """
        return counts.with_counted_key(self.record) if author.is_page else self.record

    def apply(self, edit: Edit, author: Author) -> Change | None:
        if not (tried := self.trial(edit, author)):
            return None
        change, trial = tried
        record, version, parts = self.record, change.version, change.parts
        if author.base is not None and self.is_stale(
            author.base, [*_without_padding(parts), *edit.reads]
        ):
            raise Stale(self.log.since(author.base), change, trial)
        if run := self._run_before(change):
            change = _extended(run, change)
        change = change._replace(size=len(compact(change.parts)))
        self.log.keep(change)
        revised = partial(_revisions, record, trial, self.log)
        self.record = replace(
            trial,
            version=version,
            revisions=[
                revised(row, partial(entry_part, number))
                for number, row in enumerate(record.revisions, 1)
            ],
            count_revisions=revised(record.counted_revisions, count_part),
            writers=record.writers if self._only_adds(edit) else _writers(record, parts, author),
        )
        return change

    def _only_adds(self, edit: Edit) -> bool:
        """Say whether an edit is a claim or a count, or undoes or redoes one."""
        origin: Edit | Change | None = edit
        while origin and origin.kind == "undo":
            origin = self.log.find(origin.about["change"])
        return origin is not None and origin.kind in _ADDITIONS

    def at_version(self, version: int) -> Record | None:
        """Give the game as it was at a version, or None if the log does not reach back to it.

        A run of taps that was under way then is left out whole.
        """
        if not self.log.horizon <= version <= self.record.version:
            return None
        sets: Parts = {}
        for change in reversed(self.log.since(version)):
            sets |= change.before
        return self.record.with_parts(sets) if sets else self.record

    def seat_phone(self, phone: str, player: int) -> None:
        """Note whose phone it is. That changes nothing in the game, so it is not logged."""
        phones = self.record.phones | {phone: player}
        seated = [item for item in phones.items() if item[1] in self.record.seat_ids]
        self.record = replace(self.record, phones=dict(seated[-MOST_PHONES:]))

    def is_stale(self, base: int, parts: Iterable[str]) -> bool:
        if not self.log.horizon <= base <= self.record.version:
            return True
        return any(change.touches(parts) for change in self.log.since(base))

    def undo(self, number: int) -> Edit:
        """Take one change back, and nothing else."""
        change, now = self.log.get(number), self.record.parts
        try:
            undone = self.record.with_parts(change.before).parts
        except (InvalidGame, Refusal):
            raise Conflict(_BUILT_ON) from None
        is_as_left = _without_padding(now) == _without_padding(present(now | change.after))
        if not is_as_left or _without_padding(undone) != _without_padding(
            present(now | change.before)
        ):
            raise Conflict(_BUILT_ON)
        return Edit("undo", change.before, {"change": number})

    def go_back(self, number: int) -> Edit:
        """Take back a change and all that follow it. Runs of taps on different hands commute."""
        first = self.log.get(number)
        sets: Parts = {}
        for change in reversed(self.log.changes[self.log.changes.index(first) :]):
            sets |= change.before
        return Edit("go-back", sets, {"change": number}, reads=EVERYTHING)

    def again(self, number: int) -> Edit:
        """Make an entry, or the moves, what a change once made them."""
        change = self.log.get(number)
        if change.kind not in ("entry", "moves"):
            raise Refusal(say("Only an entry or the moves can be brought back alone."))
        own = ENTRIES if change.kind == "entry" else "moves"
        # What it set on the way, such as the way to score, must not wipe anything newer.
        sets = {
            name: after
            for name, (before, after) in change.parts.items()
            if name.startswith(own) or self.record.parts.get(name) == before
        }
        return Edit("again", sets, {"change": number})

    def _run_before(self, tap: Change) -> Change | None:
        """The run that a tap belongs to. Taps on other hands may have come in between."""
        if not (tap.phone and tap.kind == "entry"):
            return None
        for change in reversed(self.log.changes):
            if change.kind != "entry":
                return None
            if change.touches(_without_padding(tap.parts)):
                is_going_on = not change.about["closes"] and tap.at - change.at < PAUSE
                return change if is_going_on and change.phone == tap.phone else None
        return None


def _with_edit(record: Record, edit: Edit, author: Author) -> Record:
    if not edit.sets:
        return record
    trial = record.with_parts(edit.sets)
    if author.is_page and (carried := counts.carried_over(record, trial)):
        trial = trial.with_parts(carried)
    follows = {
        n: part for n, part in counts.outdating_parts(record, trial).items() if n not in edit.sets
    }
    return trial.with_parts(follows) if follows else trial


def _writers(record: Record, parts: Parts, author: Author) -> dict[str, str]:
    """A program's write frees the entry: programs go by their revisions alone."""
    if not author.phone:
        return record.writers
    written = [name for name in parts if name.startswith(ENTRIES)]
    others = {name: phone for name, phone in record.writers.items() if name not in written}
    return others | dict.fromkeys(written if author.is_page else (), author.phone)


def _without_padding(parts: Parts) -> Parts:
    return {name: part for name, part in parts.items() if name != PADDING}


def _extended(run: Change, tap: Change) -> Change:
    parts = run.parts | {
        name: [run.before.get(name, before), after] for name, (before, after) in tap.parts.items()
    }
    receipts = dict([*(run.receipts | tap.receipts).items()][-MOST_KEYS_PER_RUN:])
    return tap._replace(number=run.number, parts=parts, receipts=receipts)


def _revisions(
    old: Record, new: Record, log: Log, row: list[int], part_of: Callable[[int], str]
) -> list[int]:
    """A write of the API names a seat, and must not land on a player who has moved into it."""
    most_seats = max(map(len, [old.seat_ids, *log.seatings()]))
    revisions = []
    for index, player in enumerate(new.seat_ids):
        is_changed = old.parts.get(part_of(player)) != new.parts.get(part_of(player))
        if old.seat_ids[index : index + 1] == [player]:
            revisions.append(row[index] + is_changed)
        elif index >= most_seats and not is_changed:
            revisions.append(0)
        else:
            revisions.append(old.version)  # above every revision so far
    return revisions
