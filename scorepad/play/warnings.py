"""A result's warnings as the table sees them: whose they are, and which were dismissed."""

import hashlib
from typing import NamedTuple

from scorepad.play.editor import Edit
from scorepad.play.parts import DISMISSED
from scorepad.play.record import Record


class Doubt(NamedTuple):
    key: str  # outlasts a change of name or seat, and changes with the numbers that are in doubt
    message: str
    round: int | None
    player: int | None


def doubts(record: Record) -> list[Doubt]:
    """The warnings that nobody has dismissed."""
    ids, found = dict(zip(record.game.players, record.seat_ids, strict=True)), []
    for warning in record.result.warnings:
        player = ids.get(warning.facts.get("name", ""))
        facts = sorted((warning.facts | {"name": player}).items())
        key = hashlib.sha256(f"{warning.code} {facts}".encode()).hexdigest()[:12]
        found.append(Doubt(key, warning.message, warning.facts.get("round"), player))
    return [doubt for doubt in found if doubt.key not in record.dismissed]


def dismiss(record: Record, keys: list[str]) -> Edit:
    return Edit("dismiss", {DISMISSED + d.key: True for d in doubts(record) if d.key in keys})
