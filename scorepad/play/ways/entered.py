"""What hands and final stacks share: each player has one entry in each round."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from scorepad.errors import NotFound, Refusal
from scorepad.play.checks.finding import view_of_checks
from scorepad.play.editor import Edit
from scorepad.play.log import Log
from scorepad.play.parts import ENTRIES, Parts, entry_part
from scorepad.play.ways.way import Cell, Way
from scoring import InvalidGame
from scoring.cards.dish import Hand
from scoring.sushizock.stacks import Stacks
from scoring.text import say

Entry = Hand | Stacks
Plain = dict[str, Any]  # an entry in the one form that the pad edits, however it was written
EVERYONE = 0  # the player of a phone that goes round the table
# The fields of an entry that stay when a typed total replaces its cards. The view tells the pad.
KEPT_BESIDE_TOTAL = ("done", "tokens", "prizes")


class Standing(NamedTuple):
    """Points that no other player's entry can change, and the dishes that still wait for those."""

    points: int
    pending: list[str]


class Entered(Way):
    """A way in which each player has an entry in each round: a hand, or final stacks."""

    has_entries = True

    @abstractmethod
    def read(self, entry: object, cell: Cell) -> Entry | None:
        """Parse an entry as a document writes it, or raise `InvalidGame`."""

    @abstractmethod
    def _details(self, cell: Cell) -> dict[str, Any]:
        """Return what the pad shows of an entry, besides its points."""

    def cell(self, number: int, seat: int) -> Cell:
        """Return the cell of a round and a seat, or raise `NotFound`."""
        self.check_round(number)
        if not 1 <= seat <= len(self.record.seat_ids):
            raise NotFound(say("This game has no seat %(number)s.", number=seat))
        return Cell(number, self.record.seat_ids[seat - 1])

    def check_round(self, number: int) -> None:
        if not 1 <= number <= len(self.record.revisions):
            raise NotFound(say("This game has no round %(number)s.", number=number))

    def cells(self, number: int) -> list[Cell]:
        return [Cell(number, player) for player in self.record.seat_ids]

    @property
    def scored_numbers(self) -> range:
        """Return the numbers of the rounds that count towards the result."""
        return range(1, len(self.record.game.scored_rounds) + 1)

    def entry(self, cell: Cell) -> Entry | None:
        self.check_round(cell.number)
        return self.record.game.rounds[cell.number - 1][self.record.seat_of(cell.player) - 1]

    def plain(self, cell: Cell) -> Plain | None:
        """Return a cell's entry in the one form that the pad edits."""
        return None if (entry := self.entry(cell)) is None else entry.written()

    def is_blank(self, cell: Cell) -> bool:
        return (entry := self.entry(cell)) is None or entry.is_blank

    def is_done(self, cell: Cell) -> bool:
        return (entry := self.entry(cell)) is not None and entry.done

    def sits_out(self, cell: Cell) -> bool:
        return False

    def holds(self, cell: Cell, entry: object) -> bool:
        """Say whether the stored entry means the same as this one, in any order or spelling."""
        stored = self.entry(cell)
        if entry == self.record.parts.get(entry_part(*cell)):
            return True
        try:
            return self.read(entry, cell) == stored
        except InvalidGame:
            return False

    def acceptable_part(self, entry: object, cell: Cell) -> Plain | None:
        """Return what this game would accept of an entry that it refuses, if anything."""
        return None

    def view(self, peek: bool) -> dict[str, Any]:
        rounds = [list(map(self._state, self.cells(number))) for number in self.scored_numbers]
        totals = {player: self.running_total(player) for player in self.record.seat_ids}
        shown = {"rounds": rounds, "totals": totals, "checks": view_of_checks(self.record)}
        shown |= {"writers": self.writers, "keptBesideTotal": KEPT_BESIDE_TOTAL}
        return super().view(peek) | shown

    @property
    def writers(self) -> dict[str, str]:
        """Return the phone that last wrote each entry, by "round/player"."""
        return {part.removeprefix(ENTRIES): phone for part, phone in self.record.writers.items()}

    def _state(self, cell: Cell) -> dict[str, Any]:
        """Return one cell as the pad's view has it."""
        points, pending = self.standing(cell)
        shown = {"entry": self.plain(cell), "points": points, "pending": pending}
        return shown | self._details(cell)

    def standing(self, cell: Cell) -> Standing:
        """Return the points that a cell has for sure, and the dishes that wait for other hands."""
        return Standing(self.record.result.players[self.record.seat_of(cell.player) - 1].total, [])

    def running_total(self, player: int) -> Standing:
        """Return a player's final total, or until the game is finished their rounds so far."""
        if self.record.game.is_finished():
            return Standing(self.record.result.players[self.record.seat_of(player) - 1].total, [])
        rounds = [self.standing(Cell(number, player)) for number in self.scored_numbers]
        pending = dict.fromkeys(dish for standing in rounds for dish in standing.pending)
        return Standing(sum(standing.points for standing in rounds), list(pending))

    # How far the game has got.

    @property
    def is_being_tapped(self) -> bool:
        return any(not (entry.done or entry.is_blank) for _, entry in self._entries())

    def missing(self, number: int) -> list[Cell]:
        """Return the cells of a round whose entries are not done."""
        return [cell for cell in self.cells(number) if not self.is_done(cell)]

    def open_rounds(self) -> list[int]:
        """Return the numbers of the rounds that still wait for an entry."""
        if self.record.game.is_played():
            return []
        return [number for number in self.scored_numbers if self.missing(number)]

    def next_entry(self, own: int | None, within: int | None = None) -> Cell | None:
        """Return the next open cell for the phone of player `own`, in round `within` if given.

        A phone that has picked no seat is not led to the seats that other phones have picked.
        """
        picked = self.record.phones.values() if own is None else ()
        numbers = [number for number in self.open_rounds() if within in (None, number)]
        cells = (cell for number in numbers for cell in self.missing(number))
        return next(
            (p for p in cells if own in (None, EVERYONE, p.player) and p.player not in picked), None
        )

    def last_begun(self) -> int:
        """Return the number of the last scored round that has an entry, or 0."""
        begun = (cell.number for cell, entry in self._entries() if entry.is_entry)
        return max((number for number in begun if number in self.scored_numbers), default=0)

    def _entries(self) -> Iterator[tuple[Cell, Entry]]:
        for number, entries in enumerate(self.record.game.rounds, 1):
            for cell, entry in zip(self.cells(number), entries, strict=True):
                if entry:
                    yield cell, entry

    def has_played(self, player: int) -> bool:
        return any(p.player == player and not entry.is_blank for p, entry in self._entries())

    def is_open_to_newcomers(self) -> bool:
        return 1 in self.open_rounds()

    def can_remove(self, player: int) -> bool:
        """Say whether a player can be removed. Until round 1 is scored, one with an entry can."""
        is_spare = len(self.record.seat_ids) > self.record.game.box.seats[0]
        return is_spare and (self.is_open_to_newcomers() or not self.has_played(player))

    # Operations.

    def put(self, cell: Cell, entry: object) -> Edit:
        """Store an entry. If that makes it done, the edit `closes` its run of taps."""
        was_done, read = self.is_done(cell), self.read(entry, cell)
        closes = not was_done and read is not None and read.done
        about = self._about(cell) | {"closes": closes}
        return Edit("entry", {entry_part(*cell): entry} | self._on_entering(), about)

    def with_additions(self, cell: Cell, entry: object, over: object) -> tuple[object, object]:
        """Give a write's entry and the one it replaces, with what others have added meanwhile."""
        return entry, over

    def takers(self, cell: Cell) -> list[Cell]:
        """Return the cells of the players to whom this entry can be given."""
        if self.entry(cell) is None or self.sits_out(cell):
            return []
        return [p for p in self.cells(cell.number) if p != cell and not self.sits_out(p)]

    def give(self, cell: Cell, player: int, log: Log) -> Edit:
        """Give an entry to the player it belongs to, and take theirs in return."""
        other = Cell(cell.number, player)
        names = [self.record.name_of(p.player) for p in (cell, other)]
        if other not in self.takers(cell):
            raise Refusal(
                say(
                    "%(name)s has no entry that %(other)s can take in that round.",
                    name=names[0],
                    other=names[1],
                )
            )
        sets = {
            entry_part(*cell): self._handed_over(other, cell, log),
            entry_part(*other): self._handed_over(cell, other, log),
        }
        return Edit("give", sets, self._about(cell) | {"to": names[1]})

    def _handed_over(self, giver: Cell, taker: Cell, log: Log) -> object:
        """Give the entry that `taker` has once it gets that of `giver`."""
        return self.record.parts.get(entry_part(*giver))

    def finish(self, rounds: int) -> Edit:
        """End the game after some rounds. Their entries stay as they stand, or missing."""
        self.check_round(rounds)
        if not any(p.number <= rounds and entry.is_entry for p, entry in self._entries()):
            raise Refusal(say("Nothing is entered, so this game has no result."))
        sets = {"ended": True} | self._on_finishing(rounds)
        return Edit("finish", sets, {"round": rounds}, reads=(ENTRIES, "seats"))

    def can_play_on(self) -> bool:
        """Say whether the game was finished early, so that this can be taken back."""
        game = self.record.game
        return game.ended or len(game.scored_rounds) < len(game.rounds)

    def play_on(self, log: Log) -> Edit:
        """Take an early finish back. Entries that were corrected since stay as they are."""
        reopened: Parts = {}
        untraced = {n: part for n, part in self.record.parts.items() if n.startswith(ENTRIES)}
        for change in reversed(log.changes):
            for name, (before, after) in change.parts.items():
                if name in untraced and untraced[name] == after:
                    if change.kind == "finish":
                        reopened[name] = untraced[name] = before
                    elif change.kind not in ("undo", "go-back"):  # these enter nothing new
                        del untraced[name]
        return Edit("play-on", reopened | {"ended": None} | self._on_finishing(None))

    def with_total(self, cell: Cell, total: int) -> Plain:
        """Return a cell's entry with a typed total, which drops tapped cards and keeps the rest.

        Claims, tokens and the counts beside an earlier total stay.
        """
        plain, entry = self.plain(cell) or {}, self.entry(cell)
        if entry is None or entry.total is None:
            plain = {key: plain[key] for key in KEPT_BESIDE_TOTAL if key in plain}
        return plain | {"total": total, "done": True}

    def _about(self, cell: Cell) -> dict[str, Any]:
        """Return the round and the name that the log needs to describe a change to a cell."""
        return {"round": cell.number, "name": self.record.name_of(cell.player)}

    def _on_entering(self) -> Parts:
        """Return the other parts to set whenever an entry is stored."""
        return {}

    def _on_finishing(self, rounds: int | None) -> Parts:
        """Return the other parts to set when a game ends after `rounds`, or goes on if None."""
        return {}
