"""What every way to play offers, and the operations on players that they share.

An operation changes nothing by itself: it gives an `Edit`, or refuses.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from itertools import count
from typing import Any, ClassVar, NamedTuple

from scorepad.errors import Refusal
from scorepad.play.editor import EVERYTHING, NOTHING, Edit
from scorepad.play.log import Log
from scorepad.play.looks import COLOURS, DRAWINGS, Look, Regular, looks_at_table
from scorepad.play.parts import Parts, State, look_part, name_part, split
from scorepad.play.record import Record, written_time
from scoring.cards.counted import Missing
from scoring.document import MOST_PLAYERS
from scoring.players import is_placeholder, person
from scoring.text import say


class Cell(NamedTuple):
    """One player's entry in one round: a cell of the score sheet."""

    number: int  # of the round
    player: int


class Way(ABC):
    """One way to keep a game's score, wrapped round a game. Views and templates ask it."""

    name: ClassVar[str]  # also the folder of its templates
    has_rounds: ClassVar[bool] = False
    has_entries: ClassVar[bool] = False  # each player's hand or stacks, entered on the pad
    board_template: ClassVar[str | None] = None  # the part of its pad that the server draws

    def __init__(self, record: Record) -> None:
        self.record = record

    def template(self, page: str) -> str:
        """Return the path of this way's template for a page."""
        return f"{self.name}/{page}.html"

    @property
    def is_secret(self) -> bool:
        """Say whether the standings are hidden for now."""
        return False

    @property
    def uncounted(self) -> list[Missing]:
        """Return what the table must count now, because all the hands that it needs are in."""
        return []

    @property
    def names_to_count(self) -> list[str]:
        """Return who must count, for the earliest round that waits or else for the end."""
        seats = [seat for seat, number, _ in self.uncounted if number == self.uncounted[0].round]
        return [self.record.game.players[seat - 1] for seat in dict.fromkeys(seats)]

    @property
    def is_being_tapped(self) -> bool:
        """Say whether someone has begun an entry and not finished it."""
        return False

    def tie_breaks(self) -> dict[int, str]:
        """Return, for each total that players were level on, how the tie-break decided."""
        return {}

    @property
    def people(self) -> list[str]:
        """Return the players' names, without a dummy."""
        return list(self.record.game.players)

    @property
    def starter(self) -> int | None:
        """Return the seat that began, if that is known."""
        return None

    def view(self, peek: bool) -> dict[str, Any]:
        """Return the pad's view: all that the scripts know of a game, so that they need no rule.

        `taken` says which taps have arrived, and a player's `isPicked` that a phone has chosen that
        seat.
        """
        record = self.record
        return {
            "version": record.version,
            "shape": self.name,
            "finished": record.game.is_finished(),
            "ended": record.game.ended,
            "taken": record.taken,
            "players": [
                seat._asdict() | {"isPicked": seat.id in record.phones.values()}
                for seat in record.seats
            ],
        }

    def describe(self, entry: object) -> str:
        """Describe in words an entry that this game has or once had."""
        return ""

    @abstractmethod
    def has_played(self, player: int) -> bool:
        """Say whether anything has been entered for a player."""

    @abstractmethod
    def is_open_to_newcomers(self) -> bool:
        """Say whether it is still early enough for a player to join."""

    def can_add(self) -> bool:
        return self.is_open_to_newcomers() and len(self.people) < self.record.game.box.seats[-1]

    def can_remove(self, player: int) -> bool:
        is_spare = len(self.record.seat_ids) > self.record.game.box.seats[0]
        return is_spare and not self.has_played(player)

    def can_move_up(self, player: int) -> bool:
        """Say whether a player can change seats with the one before. A dummy stays last."""
        return player in self.record.seat_ids[1 : len(self.people)]

    @property
    def looks(self) -> dict[int, Look]:
        return {seat.id: Look(seat.colour, seat.drawing) for seat in self.record.seats}

    def rename(self, names: dict[int, str], regulars: Sequence[Regular] = ()) -> Edit:
        """Rename players, who are given by id. A blank name becomes one such as "Player 2".

        A numbered player who turns out to be one of the `regulars` gets that person's look.
        """
        sets: Parts = {}
        looks, known = self.looks, {person(regular.name) for regular in regulars}
        for player, name in names.items():
            seat = self.record.seat_of(player)
            others = [n for s, n in enumerate(self.record.document["players"], 1) if s != seat]
            sets[name_part(player)] = name.strip() or _numbered(seat, [*others, *sets.values()])
            if is_placeholder(self.record.name_of(player)) and person(name) in known:
                del looks[player]
                (looks[player],) = looks_at_table([name], regulars, [*looks.values()])
        return Edit("players", sets | (_look_parts(looks) if looks != self.looks else {}))

    def add(self, name: str, log: Log, regulars: Sequence[Regular] = ()) -> Edit:
        """Add a player in the last seat."""
        if not self.is_open_to_newcomers():
            raise Refusal(say("Players can join only before the first round is scored."))
        record, people = self.record, self.people
        # The log and the version keep the new id clear of those that removed players had.
        highest = max(map(max, [record.seat_ids, *log.seatings()]))
        player = max(MOST_PLAYERS + record.version, highest + 1)
        seats = [*record.seat_ids[: len(people)], player]
        name = name.strip() or _numbered(len(seats), people)
        looks = {other: self.looks[other] for other in seats[:-1]}
        if len(seats) <= MOST_PLAYERS:  # one more is refused when the game is read
            (looks[player],) = looks_at_table([name], regulars, [*looks.values()])
        sets = {"seats": seats, name_part(player): name} | _look_parts(looks)
        return Edit("players", sets | self._on_reseating())

    def remove(self, player: int) -> Edit:
        name = self.record.name_of(player)
        if not self.can_remove(player):
            raise Refusal(
                say(
                    "%(name)s cannot be removed: they have played, or too few would be left.",
                    name=name,
                )
            )
        seats = [other for other in self.record.seat_ids if other != player]
        looks = {other: self.looks[other] for other in seats}
        return Edit("players", {"seats": seats} | _look_parts(looks) | self._on_reseating(player))

    def move_up(self, player: int) -> Edit:
        """Change seats with the player before. What each has entered moves with them."""
        name, seats = self.record.name_of(player), list(self.record.seat_ids)
        if not self.can_move_up(player):
            raise Refusal(say("%(name)s cannot move up.", name=name))
        index = seats.index(player)
        seats.insert(index - 1, seats.pop(index))
        about = {"name": name, "other": self.record.name_of(seats[index])}
        return Edit("seats", {"seats": seats} | _look_parts(self.looks), about)

    def set_look(self, player: int, look: Look) -> Edit:
        """Change a player's look. Whoever had that colour or drawing gets the old one in return."""
        self.record.seat_of(player)
        if look.colour not in COLOURS or look.drawing not in DRAWINGS:
            raise Refusal(say("Pick one of the colours and one of the drawings."))
        before = self.looks
        old = before[player]
        if look == old:
            return NOTHING
        looks = {player: look} | {
            other: Look(
                old.colour if colour == look.colour else colour,
                old.drawing if drawing == look.drawing else drawing,
            )
            for other, (colour, drawing) in before.items()
            if other != player
        }
        changed = [[self.record.name_of(p), *new] for p, new in looks.items() if new != before[p]]
        return Edit("look", _look_parts(looks), {"looks": changed})

    def replace_with(self, document: dict[str, Any], kind: str) -> Edit:
        """Replace the whole document. A player keeps their id by name, or else by seat."""
        old = self.record
        by_name = dict(zip(map(person, old.document["players"]), old.seat_ids, strict=True))
        kept = [by_name.get(person(name)) for name in document["players"]]
        fresh = max(MOST_PLAYERS + old.version, *old.seat_ids) + 1
        by_seat = dict(enumerate(player if player not in kept else None for player in old.seat_ids))
        ids = [player or by_seat.get(index) or fresh + index for index, player in enumerate(kept)]
        parts = split(State(document, ids, shelved={}, deleted=False, dismissed=[], noted={}))
        return Edit(kind, dict.fromkeys(old.parts) | parts, reads=EVERYTHING)

    def rematch(self, zone: tzinfo) -> Record:
        """Return a new game with the same players and options."""
        old = self.record
        heading = {"game": old.document["game"], "players": old.document["players"]}
        heading |= {key: old.document.get(key) for key in ("looks", "place")}
        # An import orders a chain by its times, so a misdated game must not pass its rematch.
        heading["played_at"] = written_time(max(datetime.now(zone), old.played_at))
        new = Record.start(heading | self._rematch_keys())
        return replace(new, table_id=old.table_id, series=old.series, seat_ids=old.seat_ids)

    def _on_reseating(self, gone: int | None = None) -> Parts:
        """Return the other parts to set when a player joins, or when player `gone` is removed."""
        return {}

    def _rematch_keys(self) -> dict[str, Any]:
        """Return the keys that a rematch's document needs besides its heading."""
        return {}


def _look_parts(looks: dict[int, Look]) -> Parts:
    """Return the parts that write these looks into the document.

    A look that the document lacks follows from the seat, and would jump when seats change.
    """
    return {look_part(player): look.text for player, look in looks.items()}


def _numbered(seat: int, others: list[str]) -> str:
    """Return the first name such as "Player 3" that is free, counting up from the seat."""
    taken = {person(name) for name in others if is_placeholder(name)}
    return next(name for n in count(seat) if person(name := f"Player {n}") not in taken)
