"""What hands and final stacks share: each player has one entry in each round."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from scorepad.errors import Conflict, NotFound, Refusal
from scorepad.play.editor import NOTHING, Edit
from scorepad.play.log import Log
from scorepad.play.parts import ENTRIES, Parts, entry_part
from scorepad.play.ways.way import Place, Way
from scoring import InvalidGame
from scoring.cards.dish import Hand
from scoring.sushizock.stacks import Stacks
from scoring.text import say

Entry = Hand | Stacks
Plain = dict[str, Any]  # an entry in the one form that the pad edits, however it was written
EVERYONE = 0  # the player of a phone that goes round the table
_STANDING = itemgetter("points", "pending")


class Standing(NamedTuple):
    """Points that no other player's entry can change, and the dishes that still wait for those."""

    points: int
    pending: list[str]


class EntryView(dict[str, Any]):
    """One that is remembered keeps its JSON too, by language."""

    def __init__(self, shown: dict[str, Any]) -> None:
        super().__init__(shown)
        self.texts: dict[str, str] = {}


def _summed(rounds: Iterable[tuple[int, list[str]]]) -> Standing:
    total, pending = 0, []
    for points, dishes in rounds:
        total += points
        pending += dishes
    return Standing(total, list(dict.fromkeys(pending)))


class Entered(Way):
    has_entries = True

    @abstractmethod
    def read(self, entry: object, place: Place) -> Entry | None: ...

    @abstractmethod
    def _details(self, place: Place) -> dict[str, Any]:
        """What the pad shows of an entry, besides its points."""

    def place(self, number: int, seat: int) -> Place:
        self.check_round(number)
        if not 1 <= seat <= len(self.record.seat_ids):
            raise NotFound(say("This game has no seat %(number)s.", number=seat))
        return Place(number, self.record.seat_ids[seat - 1])

    def check_round(self, number: int) -> None:
        if not 1 <= number <= len(self.record.revisions):
            raise NotFound(say("This game has no round %(number)s.", number=number))

    def places(self, number: int) -> list[Place]:
        return [Place(number, player) for player in self.record.seat_ids]

    @property
    def scored_numbers(self) -> range:
        return range(1, len(self.record.game.scored_rounds) + 1)

    def entry(self, place: Place) -> Entry | None:
        self.check_round(place.number)
        return self.record.game.rounds[place.number - 1][self.record.seat_of(place.player) - 1]

    def plain(self, place: Place) -> Plain | None:
        return None if (entry := self.entry(place)) is None else entry.written()

    def is_blank(self, place: Place) -> bool:
        return (entry := self.entry(place)) is None or entry.is_blank

    def is_done(self, place: Place) -> bool:
        return (entry := self.entry(place)) is not None and entry.done

    def sits_out(self, place: Place) -> bool:
        return False

    def holds(self, place: Place, entry: object) -> bool:
        """Whether the stored entry means the same, in whatever order or spelling."""
        stored = self.entry(place)
        if entry == self.record.parts.get(entry_part(*place)):
            return True
        try:
            return self.read(entry, place) == stored
        except InvalidGame:
            return False

    def rest_of(self, entry: object, place: Place) -> Plain | None:
        """What this game would take of an entry that it refuses."""
        return None

    def view(self, peek: bool) -> dict[str, Any]:
        rounds = [self._round(number) for number in self.scored_numbers]
        totals = {
            player: _summed(map(_STANDING, states))
            for player, *states in zip(self.record.seat_ids, *rounds, strict=True)
        }
        if self.record.game.is_finished():
            totals = {player: self.running_total(player) for player in totals}
        return super().view(peek) | {"rounds": rounds, "totals": totals, "writers": self.writers}

    @property
    def writers(self) -> dict[str, str]:
        """The phone that last wrote each entry, by "round/player"."""
        return {part.removeprefix(ENTRIES): phone for part, phone in self.record.writers.items()}

    def _round(self, number: int) -> list[EntryView]:
        return [self._state(place) for place in self.places(number)]

    def _state(self, place: Place) -> EntryView:
        points, pending = self.standing(place)
        shown = {"entry": self.plain(place), "points": points, "pending": pending}
        return EntryView(shown | self._details(place))

    def standing(self, place: Place) -> Standing:
        return Standing(self.record.result.players[self.record.seat_of(place.player) - 1].total, [])

    def running_total(self, player: int) -> Standing:
        """The result's total once the game is finished. Until then, the rounds so far."""
        if self.record.game.is_finished():
            return Standing(self.record.result.players[self.record.seat_of(player) - 1].total, [])
        return _summed([self.standing(Place(number, player)) for number in self.scored_numbers])

    # How far the game has got.

    def missing(self, number: int) -> list[Place]:
        return [place for place in self.places(number) if not self.is_done(place)]

    def open_rounds(self) -> list[int]:
        if self.record.game.is_played():
            return []
        return [number for number in self.scored_numbers if self.missing(number)]

    def next_entry(self, own: int | None, within: int | None = None) -> Place | None:
        """A phone's own. One with no seat is not led to those that other phones have picked."""
        taken = self.record.phones.values() if own is None else ()
        numbers = [number for number in self.open_rounds() if within in (None, number)]
        places = (place for number in numbers for place in self.missing(number))
        return next(
            (p for p in places if own in (None, EVERYONE, p.player) and p.player not in taken), None
        )

    def last_begun(self) -> int:
        """The last scored round with an entry, or 0."""
        begun = (place.number for place, entry in self._entries() if entry.is_entry)
        return max((number for number in begun if number in self.scored_numbers), default=0)

    def _entries(self) -> Iterator[tuple[Place, Entry]]:
        for number, entries in enumerate(self.record.game.rounds, 1):
            for place, entry in zip(self.places(number), entries, strict=True):
                if entry:
                    yield place, entry

    def has_played(self, player: int) -> bool:
        return any(p.player == player and not entry.is_blank for p, entry in self._entries())

    def is_open_to_newcomers(self) -> bool:
        return 1 in self.open_rounds()

    def can_remove(self, player: int) -> bool:
        """Until the first round is scored, a player can go with their entry."""
        is_spare = len(self.record.seat_ids) > self.record.game.box.seats[0]
        return is_spare and (self.is_open_to_newcomers() or not self.has_played(player))

    # Operations.

    def put(self, place: Place, entry: object) -> Edit:
        was_done, read = self.is_done(place), self.read(entry, place)
        closes = not was_done and read is not None and read.done
        about = self._about(place) | {"closes": closes}
        return Edit("entry", {entry_part(*place): entry} | self._on_entering(), about)

    def put_over(self, place: Place, entry: object, over: object) -> Edit:
        """Write an entry, if the one that its author saw is still there."""
        if self.holds(place, entry):
            return NOTHING
        if not self.holds(place, over):
            raise self.changed_meanwhile(place)
        return self.put(place, entry)

    def changed_meanwhile(self, place: Place) -> Conflict:
        name = self.record.name_of(place.player)
        return Conflict(say("The entry for %(name)s was changed elsewhere meanwhile.", name=name))

    def takers(self, place: Place) -> list[Place]:
        """Who an entry can be given to."""
        if self.entry(place) is None or self.sits_out(place):
            return []
        return [p for p in self.places(place.number) if p != place and not self.sits_out(p)]

    def give(self, place: Place, player: int) -> Edit:
        """Give an entry to the player it belongs to, and take theirs in return."""
        other = Place(place.number, player)
        names = [self.record.name_of(p.player) for p in (place, other)]
        if other not in self.takers(place):
            raise Refusal(
                say(
                    "%(name)s has no entry that %(other)s can take in that round.",
                    name=names[0],
                    other=names[1],
                )
            )
        one, two, parts = entry_part(*place), entry_part(*other), self.record.parts
        about = self._about(place) | {"to": names[1]}
        return Edit("give", {one: parts.get(two), two: parts.get(one)}, about)

    def finish(self, rounds: int, counts: Parts) -> Edit:
        """End the game after some rounds. Their entries stay as they stand, or missing."""
        self.check_round(rounds)
        if not any(p.number <= rounds and entry.is_entry for p, entry in self._entries()):
            raise Refusal(say("Nothing is entered, so this game has no result."))
        sets = {"ended": True} | self._on_finishing(rounds) | counts
        return Edit("finish", sets, {"round": rounds}, reads=(ENTRIES, "seats"))

    def can_play_on(self) -> bool:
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

    def with_total(self, place: Place, total: int) -> Plain:
        """The entry with this total. What was tapped is put aside, and what was counted stays."""
        plain, entry = self.plain(place) or {}, self.entry(place)
        if entry is None or entry.total is None:
            plain = {key: plain[key] for key in plain.keys() & {"tokens"}}
        return plain | {"total": total, "done": True}

    def _about(self, place: Place) -> dict[str, Any]:
        return {"round": place.number, "name": self.record.name_of(place.player)}

    def _on_entering(self) -> Parts:
        return {}

    def _on_finishing(self, rounds: int | None) -> Parts:
        return {}
