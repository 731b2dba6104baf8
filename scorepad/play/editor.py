"""The one place that every change to a game passes through.

An operation only says which parts it wants to set. The editor recognises a repeated request,
refuses a stale one, and logs the state before, so that Undo works alike for every operation.

Taps from one phone on one entry are logged together as one change, which is called a run.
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
MOST_KEYS_PER_RUN = 200  # idempotency keys
MOST_PHONES = 32
EVERYTHING = ("",)  # as an edit's `reads`: the prefix of every part
PROGRAM = "api"  # an author's `phone`, if the write came through the API
_ADDITIONS = ("claim", "counts", "answer")  # changes after which a hand keeps its writer
_BUILT_ON = say("Later changes build on this one, so it cannot be undone alone.")


@dataclass(frozen=True)
class Edit:
    """A change that an operation wants, and that is not applied yet."""

    kind: str
    sets: Parts
    about: dict[str, Any] = field(default_factory=dict)  # what `telling.py` needs to describe it
    reads: tuple[str, ...] = ()  # other parts that make it stale if they have changed


NOTHING = Edit("nothing", {})
DELETE = Edit("delete", {"deleted": True}, reads=EVERYTHING)
RESTORE = Edit("restore", {"deleted": None})


class Author(NamedTuple):
    """Who makes a change, and what they had seen of the game."""

    base: int | None = None  # the version that they saw, unless the caller has checked that
    idempotency_key: str = ""  # the same for a request that is sent again
    phone: str = ""  # none for what the app does by itself
    is_tap: bool = False  # taps on one entry join up into one change
    taps: tuple[str, ...] = ()  # the names of the taps that an outbox's write stands for
    alias: str = ""  # the phone's name in its cookies, by which its forms go

    def is_called(self, name: str | None) -> bool:
        """Say whether `name` is this phone's id, in its outbox or in its cookies."""
        return bool(name) and name in (self.phone, self.alias)

    @property
    def is_page(self) -> bool:
        """Say whether a person made the change on a page, and not a program or the app itself."""
        return self.phone not in ("", PROGRAM)


class Stale(Conflict):
    """Refuses an edit because the game has changed since its author saw it.

    `meanwhile` has the changes that they missed, `wanted` the change that they asked for, and
    `trial` the game as it would be with that.
    """

    def __init__(self, meanwhile: list[Change], wanted: Change, trial: Record) -> None:
        super().__init__(say("This game was changed meanwhile."))
        self.meanwhile, self.wanted, self.trial = meanwhile, wanted, trial


@dataclass
class Editor:
    """Applies edits to one game, and keeps its log. The caller stores both afterwards."""

    record: Record
    log: Log

    def perform(
        self, operation: Callable[["Editor"], Edit], author: Author, yields: bool = False
    ) -> Change | None:
        """Run an operation, unless its request has arrived before, and return the change made.

        A repeated request gets the change that its first copy made. With `yields`, the edit has
        lost a conflict: it is applied and undone at once, so that it can be brought back from the
        log.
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
        """Log an edit that lost a conflict, and then its undoing. Return the undoing."""
        lost = self.apply(edit, Author(author.base))
        if lost is None:
            return None
        giving_way = replace(self.undo(lost.number), about={"change": lost.number, "yields": True})
        return self.apply(giving_way, Author(idempotency_key=author.idempotency_key))

    def trial(self, edit: Edit, author: Author) -> tuple[Change, Record] | None:
        """Return the change that an edit would make and the game after it, or None if none."""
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
        """Return the game, with the key `counted` added if the author is on a page.

        The key is not logged as part of the change. If it were, an Undo of that change would remove
        a key that later changes rely on.
        """
        return counts.with_counted_key(self.record) if author.is_page else self.record

    def apply(self, edit: Edit, author: Author) -> Change | None:
        """Apply an edit and log it, or raise `Stale`. Return None if it changes nothing."""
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
        """Say whether any of these parts has changed since version `base`, or may have."""
        if not self.log.horizon <= base <= self.record.version:
            return True
        return any(change.touches(parts) for change in self.log.since(base))

    def undo(self, number: int) -> Edit:
        """Return the edit that takes one change back, or refuse if later changes build on it."""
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
        """Return the edit that takes back a change and all that follow it.

        Runs of taps may overlap in time, but they are on different hands, so their order does not
        matter.
        """
        first = self.log.get(number)
        sets: Parts = {}
        for change in reversed(self.log.changes[self.log.changes.index(first) :]):
            sets |= change.before
        return Edit("go-back", sets, {"change": number}, reads=EVERYTHING)

    def again(self, number: int) -> Edit:
        """Return the edit that sets an entry, or the moves, to what an earlier change made them."""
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
        """Return the run that a tap continues, if any. Taps on other hands may lie in between."""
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
    """Return the game with an edit applied, and with what follows from it for the counts."""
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
    """Return which phone last wrote each entry, after a change to these parts.

    An entry that a program writes belongs to no phone, since programs go by revisions alone.
    """
    if not author.phone:
        return record.writers
    written = [name for name in parts if name.startswith(ENTRIES)]
    others = {name: phone for name, phone in record.writers.items() if name not in written}
    return others | dict.fromkeys(written if author.is_page else (), author.phone)


def _without_padding(parts: Parts) -> Parts:
    return {name: part for name, part in parts.items() if name != PADDING}


def _extended(run: Change, tap: Change) -> Change:
    """Return a run with one more tap joined to it."""
    parts = run.parts | {
        name: [run.before.get(name, before), after] for name, (before, after) in tap.parts.items()
    }
    receipts = dict([*(run.receipts | tap.receipts).items()][-MOST_KEYS_PER_RUN:])
    return tap._replace(number=run.number, parts=parts, receipts=receipts)


def _revisions(
    old: Record, new: Record, log: Log, row: list[int], part_of: Callable[[int], str]
) -> list[int]:
    """Return the API's revision for each seat after a change, given those before it in `row`.

    A revision goes up when its part changes. It also goes up when another player moves into the
    seat, because a write through the API names a seat and must not land on that player.
    """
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
