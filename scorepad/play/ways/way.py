"""What every way to play offers, and the operations on players that they share.

An operation changes nothing by itself: it gives an `Edit`, or refuses.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import count
from typing import Any, ClassVar, NamedTuple

from scorepad.errors import Refusal
from scorepad.play.editor import Edit
from scorepad.play.log import Log
from scorepad.play.parts import Parts, name_part
from scorepad.play.record import Record
from scoring.document import MOST_PLAYERS
from scoring.players import is_placeholder, person


class Place(NamedTuple):
    """Where an entry goes."""

    number: int  # of the round
    player: int


class Way(ABC):
    name: ClassVar[str]  # also the folder of its templates
    has_rounds: ClassVar[bool] = False
    has_entries: ClassVar[bool] = False  # each player's hand or stacks, entered on the pad
    board_template: ClassVar[str | None] = None  # the part of its pad that the server draws

    def __init__(self, record: Record) -> None:
        self.record = record

    def template(self, page: str) -> str:
        return f"{self.name}/{page}.html"

    @property
    def is_secret(self) -> bool:
        """Whether the standings are hidden for now."""
        return False

    @property
    def people(self) -> list[str]:
        """The players' names, without a dummy."""
        return list(self.record.game.players)

    @property
    def starter(self) -> int | None:
        """The seat that began, where that is known."""
        return None

    def view(self, peek: bool) -> dict[str, Any]:
        """All that the pad's scripts know of the game, so that they need no rule."""
        record = self.record
        return {
            "version": record.version,
            "shape": self.name,
            "finished": record.game.is_finished(),
            "ended": record.game.ended,
            "players": [
                seat._asdict() | {"taken": seat.id in record.phones.values()}
                for seat in record.seats
            ],
        }

    @abstractmethod
    def describe(self, entry: object) -> str:
        """An entry that this game has or once had, in words."""

    @abstractmethod
    def has_played(self, player: int) -> bool: ...

    @abstractmethod
    def is_open_to_newcomers(self) -> bool: ...

    def can_add(self) -> bool:
        return self.is_open_to_newcomers() and len(self.people) < self.record.game.box.seats[-1]

    def can_remove(self, player: int) -> bool:
        is_spare = len(self.record.seat_ids) > self.record.game.box.seats[0]
        return is_spare and not self.has_played(player)

    def rename(self, names: dict[int, str]) -> Edit:
        """`names` are by player. A blank one becomes a numbered player."""
        sets: Parts = {}
        for player, name in names.items():
            seat = self.record.seat_of(player)
            others = [n for s, n in enumerate(self.record.game.players, 1) if s != seat]
            sets[name_part(player)] = name.strip() or _numbered(seat, [*others, *sets.values()])
        return Edit("players", sets)

    def add(self, name: str, log: Log) -> Edit:
        if not self.is_open_to_newcomers():
            raise Refusal("Players can join only before the first round is scored.")
        record, people = self.record, self.people
        # The log and the version keep the new id clear of those that removed players had.
        highest = max(map(max, [record.seat_ids, *log.seatings()]))
        player = max(MOST_PLAYERS + record.version, highest + 1)
        seats = [*record.seat_ids[: len(people)], player]
        name = name.strip() or _numbered(len(seats), people)
        return Edit("players", {"seats": seats, name_part(player): name} | self._on_reseating())

    def remove(self, player: int) -> Edit:
        name = self.record.name_of(player)
        if not self.can_remove(player):
            raise Refusal(f"{name} cannot be removed: they have played, or too few would be left.")
        seats = [other for other in self.record.seat_ids if other != player]
        return Edit("players", {"seats": seats} | self._on_reseating(player))

    def rematch(self) -> Record:
        """The same players and options, from the start."""
        old = self.record
        heading = {"game": old.document["game"], "players": old.document["players"]}
        heading["looks"] = old.document.get("looks")
        new = Record.start(heading | self._fresh())
        return replace(new, table_id=old.table_id, series=old.series, seat_ids=old.seat_ids)

    def _on_reseating(self, gone: int | None = None) -> Parts:
        """What else changes when a player joins or goes."""
        return {}

    def _fresh(self) -> dict[str, Any]:
        """The rest of a rematch's document."""
        return {}


def _numbered(seat: int, others: list[str]) -> str:
    taken = {person(name) for name in others if is_placeholder(name)}
    return next(name for n in count(seat) if person(name := f"Player {n}") not in taken)
