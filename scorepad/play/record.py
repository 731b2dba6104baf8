"""A stored game: its document, and what phones need to share it."""

import json
import re
import secrets
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from scorepad.errors import NotFound
from scorepad.jsonfile import MAX_DOCUMENT, compact, too_large
from scorepad.memo import Memo
from scoring import PlayerResult, Result
from scoring.cards.game import CardGame
from scoring.document import Game, read, read_and_tidy, read_time
from scoring.sushizock.game import TileGame

KEY = re.compile("[0-9a-f]{32}")  # what `new_key` makes


def new_key() -> str:
    """128 random bits. In hex, a link survives chat apps and never starts like a flag."""
    return secrets.token_hex(16)


class Reading:
    """Each phone at a table asks for every change, and they share one reading of it."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def result(self) -> Result:
        return self.game.score()


_reading_of = Memo(lambda text: Reading(read(json.loads(text))), most=256)


@dataclass
class Record:
    key: str
    document: dict[str, Any]
    revisions: list[list[int]]  # by round and seat
    seat_ids: list[int]  # lets a phone keep its player when another is removed
    series: str  # shared by a game and its rematches
    table_id: int = 0
    version: int = 1
    deleted: bool = False
    shelved: dict[str, Any] = field(default_factory=dict)  # the moves, while stacks are entered
    # What an early finish closed: round, seat id, the entry before, and its revision after.
    cut_short: list[list[Any]] = field(default_factory=list)

    @classmethod
    def start(cls, document: object) -> "Record":
        now = datetime.now(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
        tidied = _fit(document)
        if not tidied.keys() >= {"uid", "played_at"}:
            tidied = _fit({"uid": str(uuid.uuid4()), "played_at": now} | tidied)
        seat_ids = list(range(1, len(tidied["players"]) + 1))
        record = cls(new_key(), tidied, [], seat_ids, series=uuid.uuid4().hex)
        record.revisions = [[0] * len(seat_ids) for _ in record.game.rounds]
        return record

    @cached_property
    def _reading(self) -> Reading:
        return _reading_of(compact(self.document))

    @property
    def game(self) -> Game:
        return self._reading.game

    @property
    def result(self) -> Result:
        return self._reading.result

    @property
    def cards(self) -> CardGame:
        if not isinstance(self.game, CardGame):
            raise NotFound(f"{self.game.box.title} has stacks or moves, not hands.")
        return self.game

    @property
    def tiles(self) -> TileGame:
        if not isinstance(self.game, TileGame):
            raise NotFound(f"{self.game.box.title} has hands, not stacks or moves.")
        return self.game

    @property
    def winners(self) -> list[PlayerResult]:
        return [player for player in self.result.players if player.place == 1]

    @property
    def is_followed(self) -> bool:
        return "moves" in self.document

    @property
    def played_at(self) -> datetime:
        return read_time(self.document["played_at"])

    def change(self, **parts: Any) -> None:
        """Replace parts of the document; None removes one. A refusal changes nothing."""
        self.document = _fit(self.document | parts)
        vars(self).pop("_reading", None)


def _fit(document: object) -> dict[str, Any]:
    game, tidied = read_and_tidy(document)
    text = compact(tidied)
    if len(text.encode()) > MAX_DOCUMENT:
        raise too_large(MAX_DOCUMENT)
    _reading_of.keep(text, Reading(game))
    return tidied
