"""A stored game: its document, and what phones need to share it."""

import re
import secrets
import uuid
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from typing import Any, cast

from scorepad.jsonfile import MAX_DOCUMENT, compact, too_large
from scorepad.memo import Memo
from scorepad.play.parts import ENTRIES, PADDING, Parts, State, join, seat_of, split
from scorepad.play.seats import Seat, seats_of
from scorepad.play.taps import Taken
from scoring import PlayerResult, Result
from scoring.cards.game import CardGame
from scoring.document import Game, read, read_and_tidy, read_time
from scoring.players import as_shown
from scoring.reading import unquoted

KEY = re.compile("[0-9a-f]{32}")  # what `new_key` makes


def new_key() -> str:
    """128 random bits. In hex, a link survives chat apps and never starts like a flag."""
    return secrets.token_hex(16)


def written_time(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


class Reading:
    """Each phone at a table asks for every change, and they share one reading of it."""

    def __init__(self, game: Game, text: str) -> None:
        self.game, self.text = game, text

    @cached_property
    def result(self) -> Result:
        return self.game.score()


# By the document's whole text, so that none is ever stale, whichever process wrote last.
_readings = Memo[Reading](most=256, largest=8000)


@dataclass(frozen=True)
class Record:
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

    @classmethod
    def start(cls, document: object, zone: tzinfo = UTC) -> "Record":
        now = written_time(datetime.now(zone))
        reading, tidied = _fit(document)
        if not tidied.keys() >= {"uid", "played_at"}:
            reading, tidied = _fit({"uid": str(uuid.uuid4()), "played_at": now} | tidied)
        game = reading.game
        seat_ids = list(range(1, len(game.players) + 1))
        revisions = [[0] * len(seat_ids) for _ in game.rounds]
        return cls(new_key(), tidied, revisions, seat_ids, series=uuid.uuid4().hex)

    @cached_property
    def _reading(self) -> Reading:
        text = compact(self.document)
        reading = _readings.get(text) or Reading(read(self.document), text)
        return _readings.keep(text, reading, len(text))

    @property
    def text(self) -> str:
        return self._reading.text

    @property
    def game(self) -> Game:
        return self._reading.game

    @property
    def result(self) -> Result:
        return self._reading.result

    @cached_property
    def parts(self) -> Parts:
        return split(State(self.document, self.seat_ids, self.shelved, self.deleted))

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
        """As the players saw it. A time in UTC does not say that, so `zone` stands in."""
        written = datetime.fromisoformat(self.document["played_at"])
        with suppress(OverflowError):
            return written if written.utcoffset() else self.played_at.astimezone(zone)
        return self.played_at

    @property
    def counted_revisions(self) -> list[int]:
        return self.count_revisions or [0] * len(self.seat_ids)

    def seat_of(self, player: int) -> int:
        return seat_of(player, self.seat_ids)

    def name_of(self, player: int) -> str:
        return as_shown(self.document["players"][self.seat_of(player) - 1])

    def with_parts(self, parts: Parts) -> "Record":
        """The game as it would be with these parts. An invalid one is refused."""
        if len(parts) == 1 and (tapped := self._with_hand(*next(iter(parts.items())))):
            return tapped
        state = join(self.parts | parts)
        reading, tidied = _fit(state.document)
        new = replace(self, **state._replace(document=tidied)._asdict())
        return new._with(_reading=reading)

    def _with_hand(self, part: str, entry: object) -> "Record | None":
        """A short way for a tap in a round that has begun, which reads no other hand again."""
        rounds = list(self.document.get("rounds", ()))
        if not (part.startswith(ENTRIES) and entry is not None and PADDING not in self.parts):
            return None
        number, player = map(int, part.removeprefix(ENTRIES).split("/"))
        if not (1 <= number <= len(rounds) and player in self.seat_ids):
            return None
        seat = self.seat_of(player)
        game = cast(CardGame, self.game).with_hand(number, seat, entry)
        hands = rounds[number - 1] = list(rounds[number - 1])
        hands[seat - 1] = unquoted(entry)
        document = self.document | {"rounds": rounds}
        parts = self.parts | {part: hands[seat - 1]}
        return self._with(document=document, parts=parts, _reading=_within_limit(game, document))

    def noting(self, **sharing: object) -> "Record":
        """The same game, with other values for fields that its document does not depend on."""
        return self._with(**sharing)

    def _with(self, **changed: object) -> "Record":
        """Unlike `replace`, this keeps what has been worked out, so that must stay true."""
        new = object.__new__(Record)
        vars(new).update(vars(self), **changed)
        return new


def _fit(document: object) -> tuple[Reading, dict[str, Any]]:
    game, tidied = read_and_tidy(document)
    reading = _within_limit(game, tidied)
    return _readings.keep(reading.text, reading, len(reading.text)), tidied


def _within_limit(game: Game, document: dict[str, Any]) -> Reading:
    text = compact(document)
    if len(text.encode()) > MAX_DOCUMENT:
        raise too_large(MAX_DOCUMENT)
    return Reading(game, text)
