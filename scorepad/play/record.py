"""A stored game: its document, and what phones need to share it."""

import re
import secrets
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from typing import Any

from scorepad.jsonfile import MAX_DOCUMENT, compact, too_large
from scorepad.play.parts import Parts, State, join, seat_of, split
from scorepad.play.seats import Seat, seats_of
from scorepad.play.taps import Taken, with_names
from scoring import PlayerResult, Result
from scoring.document import Game, read, read_and_tidy, read_time
from scoring.players import as_shown

KEY = re.compile("[0-9a-f]{32}")  # what `new_key` makes


def new_key() -> str:
    """Return a random key of 128 bits for a link.

    It is in hex, so that it survives chat apps and never starts like a command-line flag.
    """
    return secrets.token_hex(16)


def written_time(time: datetime) -> str:
    """Return a time as a document writes it, such as "2026-03-14T19:30:00Z"."""
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


@dataclass(frozen=True)
class Record:
    """One version of a stored game. It never changes: its `with_` methods return copies."""

    key: str
    document: dict[str, Any]
    revisions: list[list[int]]  # by round and seat, for the API
    seat_ids: list[int]  # a player keeps their id when the seats change
    series: str  # shared by a game and its rematches
    table_id: int = 0
    version: int = 1
    deleted: bool = False
    shelved: dict[str, Any] = field(default_factory=dict)  # the moves, while stacks are entered
    phones: dict[str, int] = field(default_factory=dict)  # the player that each one picked
    count_revisions: list[int] = field(default_factory=list)  # by seat; empty while all are 0
    writers: dict[str, str] = field(default_factory=dict)  # the phone that last wrote each entry
    taken: Taken = field(default_factory=dict)  # the taps that have arrived
    dismissed: list[str] = field(default_factory=list)  # the keys of checks that are answered
    noted: dict[str, Any] = field(
        default_factory=dict
    )  # what checks remember about counts and totals
    # The imported games that this one is, by uid, each with its checksum if that is known.
    sources: dict[str, str] = field(default_factory=dict)

    @classmethod
    def start(cls, document: object, zone: tzinfo = UTC) -> "Record":
        """Make the record of a new game, and give it a uid and a time if the document has none."""
        now = written_time(datetime.now(zone))
        game, tidied = _checked(document)
        if not tidied.keys() >= {"uid", "played_at"}:
            game, tidied = _checked({"uid": str(uuid.uuid4()), "played_at": now} | tidied)
        seat_ids = list(range(1, len(game.players) + 1))
        revisions = [[0] * len(seat_ids) for _ in game.rounds]
        return cls(new_key(), tidied, revisions, seat_ids, series=uuid.uuid4().hex)._read_as(game)

    def __hash__(self) -> int:
        """Hash the key and version, so that a record can be a cache key. Equality compares all."""
        return hash((self.key, self.version))

    @cached_property
    def game(self) -> Game:
        return read(self.document)

    @cached_property
    def result(self) -> Result:
        return self.game.score()

    @cached_property
    def parts(self) -> Parts:
        return split(
            State(
                self.document, self.seat_ids, self.shelved, self.deleted, self.dismissed, self.noted
            )
        )

    @cached_property
    def seats(self) -> list[Seat]:
        looks = self.document.get("looks") or [None] * len(self.seat_ids)
        return seats_of(self.seat_ids, self.document["players"], looks)

    @property
    def winners(self) -> list[PlayerResult]:
        return [player for player in self.result.players if player.place == 1]

    @property
    def played_at(self) -> datetime:
        return read_time(self.document["played_at"])

    def local_time(self, zone: tzinfo | None) -> datetime:
        """Return when the game began on the players' clock. A time in UTC is shown in `zone`."""
        written = datetime.fromisoformat(self.document["played_at"])
        with suppress(OverflowError):
            return written if written.utcoffset() else self.played_at.astimezone(zone)
        return self.played_at

    @property
    def counted_revisions(self) -> list[int]:
        """Return the revision of each seat's count at the end, also while all are 0."""
        return self.count_revisions or [0] * len(self.seat_ids)

    def seat_of(self, player: int) -> int:
        return seat_of(player, self.seat_ids)

    def name_of(self, player: int) -> str:
        return as_shown(self.document["players"][self.seat_of(player) - 1])

    def with_parts(self, parts: Parts) -> "Record":
        """Return the game as it would be with these parts set, or refuse if that is invalid."""
        state = join(self.parts | parts)
        game, tidied = _checked(state.document)
        return replace(self, **state._replace(document=tidied)._asdict())._read_as(game)

    def with_taken(self, names: Sequence[str]) -> "Record":
        """Give the same game, noting that the taps with these names have arrived."""
        return replace(self, taken=with_names(self.taken, names))._read_as(self.game)

    def _read_as(self, game: Game) -> "Record":
        """Fill the cache of `game`, so that a document which was just read is not read again."""
        vars(self)["game"] = game
        return self


def _checked(document: object) -> tuple[Game, dict[str, Any]]:
    """Validate a document and its size, and return it as a game and in its tidy form."""
    game, tidied = read_and_tidy(document)
    if len(compact(tidied).encode()) > MAX_DOCUMENT:
        raise too_large(MAX_DOCUMENT)
    return game, tidied
