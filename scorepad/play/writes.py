"""What is entered during play, and the one place that decides whether it is taken.

A phone's outbox, the plain forms and the API each turn their request into a `Write`. `decide` says
whether the game has changed under it, and whose hand it is. Whether it has arrived before is for
`Editor.perform` to say.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace

from scorepad.errors import Conflict, Refusal
from scorepad.play import claims
from scorepad.play.checks.finding import open_checks
from scorepad.play.editor import NOTHING, Author, Edit, Editor
from scorepad.play.parts import Move, Parts, entry_part, name_part
from scorepad.play.questions import Question, find_question
from scorepad.play.record import Record
from scorepad.play.telling import Teller
from scorepad.play.ways import as_entered, as_hands, as_turns, with_rounds
from scorepad.play.ways.turns import BOARD
from scorepad.play.ways.way import Cell
from scoring.cards.counted import read_count
from scoring.players import as_shown
from scoring.reading import MAX_CARDS, read_int
from scoring.text import say

UNKNOWN = object()  # in place of `over`: the author saw something other than what is stored
_NOT_ASKED = say("That question was answered meanwhile, or the entry has changed.")


class OthersEntry(Conflict):
    """The entry is another phone's, and the author has not agreed to take it over."""


class Write(ABC):
    """One entry, count, claim or run of moves, with what its author saw in its place."""

    @abstractmethod
    def edit(self, editor: Editor) -> Edit:
        """Give the edit that stores this write, whatever is there now."""

    def is_as_seen(self, editor: Editor) -> bool:
        """Say whether what this write replaces is still what its author saw."""
        return True

    def is_stored(self, editor: Editor) -> bool:
        """Say whether the game holds the same already, as when two people enter it."""
        return False

    def conflict(self, editor: Editor) -> Conflict:
        """Give the refusal for a write that is neither as seen nor stored."""
        return Conflict(say("This game was changed meanwhile."))

    def objection(self, editor: Editor, author: Author) -> OthersEntry | None:
        """Give the refusal for a write that would replace another phone's entry unasked."""
        return None


def decide(editor: Editor, write: Write, author: Author) -> Edit:
    """Give the edit for a write, or raise a `Conflict` that its author must be asked about."""
    if write.is_as_seen(editor):
        refusal: Conflict | None = write.objection(editor, author)
    else:
        refusal = write.conflict(editor)
    if refusal is None:
        return write.edit(editor)
    if write.is_stored(editor):
        return NOTHING
    raise refusal


def check_player(editor: Editor, player: int) -> None:
    """Refuse a write for a player who was removed, by name if the log still has it."""
    if player in editor.record.seat_ids:
        return
    if name := editor.log.last_known(name_part(player)):
        raise Refusal(say("%(name)s is no longer in this game.", name=as_shown(name)))
    raise Refusal(say("That player is no longer in this game."))


def _changed_elsewhere(record: Record, player: int) -> Conflict:
    name = record.name_of(player)
    return Conflict(say("The entry for %(name)s was changed elsewhere meanwhile.", name=name))


@dataclass(frozen=True)
class EntryWrite(Write):
    """A hand or a player's final stacks, tapped or typed as a total."""

    cell: Cell
    entry: object
    over: object  # the entry that its author saw
    takes_over: bool = False  # its author has agreed to replace another phone's entry

    def edit(self, editor: Editor) -> Edit:
        return as_entered(editor.record).put(self.cell, self._updated(editor).entry)

    def is_as_seen(self, editor: Editor) -> bool:
        if self.over is UNKNOWN:
            return False
        return as_entered(editor.record).holds(self.cell, self._updated(editor).over)

    def is_stored(self, editor: Editor) -> bool:
        return as_entered(editor.record).holds(self.cell, self._updated(editor).entry)

    def conflict(self, editor: Editor) -> Conflict:
        cause = editor.log.latest_of(entry_part(*self.cell))
        if cause is None or cause.kind == "entry" or self.over is UNKNOWN:
            return _changed_elsewhere(editor.record, self.cell.player)
        # The two versions alone would not show that a hand has gone to someone else.
        told = Teller(editor.record, editor.log).describe(cause)
        return Conflict(say("Meanwhile: %(told)s", told=told))

    def objection(self, editor: Editor, author: Author) -> OthersEntry | None:
        record = editor.record
        writer = record.writers.get(entry_part(*self.cell))
        is_free = writer is None or as_entered(record).is_blank(self.cell)
        if is_free or self.takes_over or not author.is_page or author.is_called(writer):
            return None
        name = record.name_of(self.cell.player)
        return OthersEntry(say("Another phone has entered %(whose)s", whose=name))

    def _updated(self, editor: Editor) -> "EntryWrite":
        """Give this write with the claims and counts that were added since its author looked."""
        if self.over is UNKNOWN:
            return self
        entry, over = as_entered(editor.record).with_additions(self.cell, self.entry, self.over)
        return replace(self, entry=entry, over=over)


@dataclass(frozen=True)
class AnswerWrite(Write):
    """A player's answer to one question of a round, or of the end."""

    round: int | None
    player: int
    key: str
    amounts: dict[str, int]  # by the question's items
    over: object  # the amounts that its author saw as given, or None
    basis: object  # the question's `basis`, as its author saw it

    def edit(self, editor: Editor) -> Edit:
        if (question := self._question(editor)) is None:
            return NOTHING  # the hand has been tapped since, so its cards answer it
        if {*self.amounts} != {item.name for item in question.items}:
            raise Refusal(say("This game was changed meanwhile."))
        amounts = tuple(
            read_int(self.amounts[item.name], item.label, high=1 if item.prize else MAX_CARDS)
            for item in question.items
        )
        return as_hands(editor.record).put_counts(self.round, {question: amounts})

    def is_as_seen(self, editor: Editor) -> bool:
        question = self._question(editor)
        return question is None or (question.given, question.basis) == (self.over, self.basis)

    def is_stored(self, editor: Editor) -> bool:
        question = self._question(editor)
        return question is not None and question.given == self.amounts

    def conflict(self, editor: Editor) -> Conflict:
        return _changed_elsewhere(editor.record, self.player)

    def _question(self, editor: Editor) -> Question | None:
        way = with_rounds(editor.record)
        if self.round is not None:
            way.check_round(self.round)
        return find_question(editor.record, self.round, self.player, self.key)


@dataclass(frozen=True)
class CountWrite(Write):
    """A write that replaces a player's whole count of desserts and tokens, as the API sends it."""

    player: int
    count: object
    is_current: bool  # its author saw the count that is stored

    def edit(self, editor: Editor) -> Edit:
        return as_hands(editor.record).put_count(self.player, self.count)

    def is_as_seen(self, editor: Editor) -> bool:
        return self.is_current

    def is_stored(self, editor: Editor) -> bool:
        record = editor.record
        game = as_hands(record).game
        wanted = read_count(self.count, game.box, record.name_of(self.player))
        return wanted == game.count(record.seat_of(self.player))

    def conflict(self, editor: Editor) -> Conflict:
        return _changed_elsewhere(editor.record, self.player)


@dataclass(frozen=True)
class ClaimWrite(Write):
    """A write that gives a player an uramaki prize.

    It is refused if that prize is no longer the one on offer, as when another phone was quicker.
    """

    cell: Cell
    prize: int
    is_level: bool  # the player ties with whoever has claimed this prize already

    def edit(self, editor: Editor) -> Edit:
        with_rounds(editor.record).check_round(self.cell.number)
        return claims.claim(editor.record, *self.cell, self.prize, self.is_level)


@dataclass(frozen=True)
class CheckWrite(Write):
    """The answer to a check. Its key stands for the numbers that were shown."""

    key: str
    answer: str

    def edit(self, editor: Editor) -> Edit:
        if (sets := self._sets(editor)) is None:
            raise Refusal(_NOT_ASKED)
        record = editor.record
        names = {str(player): record.name_of(player) for player in record.seat_ids}
        return Edit("answer", sets, {"check": self.key, "answer": self.answer, "names": names})

    def is_as_seen(self, editor: Editor) -> bool:
        return self._sets(editor) is not None

    def is_stored(self, editor: Editor) -> bool:
        given = [c.about["answer"] for c in editor.log.changes if c.about.get("check") == self.key]
        return given[-1:] == [self.answer]

    def conflict(self, editor: Editor) -> Conflict:
        return Conflict(_NOT_ASKED)

    def _sets(self, editor: Editor) -> Parts | None:
        """Return the parts that the answer sets, or None if the check is no longer asked."""
        asked = [check for check in open_checks(editor.record) if check.key == self.key]
        return next((a.sets for c in asked for a in c.answers if a.name == self.answer), None)


@dataclass(frozen=True)
class MovesWrite(Write):
    """Sushizock moves that follow the first `keep`. With none to add, it takes moves back."""

    base: int | None  # the version that its author saw; None if they are sure to have seen all
    keep: int
    add: list[Move] = field(default_factory=list)

    def edit(self, editor: Editor) -> Edit:
        return as_turns(editor.record).play(self.keep, self.add)

    def is_as_seen(self, editor: Editor) -> bool:
        return self.base is None or not editor.is_stale(self.base, BOARD)

    def is_stored(self, editor: Editor) -> bool:
        turns = as_turns(editor.record)
        return turns.holds(self.keep, self.add) if self.add else len(turns.moves) == self.keep

    def conflict(self, editor: Editor) -> Conflict:
        number = self.keep + 1
        if self.add:
            return Conflict(
                say("The game changed elsewhere before move %(number)s arrived.", number=number)
            )
        return Conflict(
            say("The game changed elsewhere before move %(number)s was undone.", number=number)
        )


@dataclass(frozen=True)
class UndoWrite(Write):
    """Takes back a logged change, which is named by its number or by the write that made it."""

    change: int | str

    def edit(self, editor: Editor) -> Edit:
        if isinstance(self.change, int):
            return editor.undo(self.change)
        made = editor.log.made_by(self.change)
        return editor.undo(made.number) if made else NOTHING
