"""Defines a check: a question to the players about an unlikely entry, with its likely causes."""

import hashlib
from typing import Any, Literal, NamedTuple

from scorepad.play.parts import DISMISSED, Parts, entry_part, present
from scorepad.play.record import Record
from scoring.cards.dish import Hand
from scoring.result import GameWarning
from scoring.text import say


class Place(NamedTuple):
    """A screen on which something is corrected."""

    screen: Literal["pad", "counts", "tiles", "stacks"]
    round: int | None = None
    player: int | None = None


class Answer(NamedTuple):
    """One likely cause. Picking it sets parts of the game, or else opens a place."""

    name: str
    label: str
    detail: str = ""
    sets: Parts | None = None
    place: Place | None = None


class Check(NamedTuple):
    """A question about an unlikely entry. `round` and `player` say whose it is, if anyone's."""

    key: str  # outlasts a change of name or seat, and changes with the numbers in question
    text: str
    answers: list[Answer]
    round: int | None = None
    player: int | None = None
    is_prompt: bool = False  # the pad asks it, and does not leave it to the sheet
    is_about_kept: bool = False  # its answer changes the desserts that later rounds start with


def key_of(kind: str, facts: object) -> str:
    """Return a check's key, which is a hash of its kind and of the numbers that it asks about."""
    return hashlib.sha256(f"{kind} {facts}".encode()).hexdigest()[:12]


def player_of(record: Record, warning: GameWarning) -> int | None:
    """Return the id of the player whom a warning names, if it names one."""
    players = dict(zip(record.game.players, record.seat_ids, strict=True))
    return players.get(warning.facts.get("name", ""))


def key_of_warning(record: Record, warning: GameWarning) -> str:
    """Give a warning's key. Stored games hold such keys, so the recipe must not change."""
    facts = warning.facts | {"name": player_of(record, warning)}
    return key_of(warning.code, sorted(facts.items()))


def dismissing(key: str) -> Parts:
    """Return the part that marks a check as answered, so that it is not asked again."""
    return {DISMISSED + key: True}


def as_played(key: str, detail: str = "") -> Answer:
    """Return the answer "We played it that way", which changes nothing and dismisses the check."""
    return Answer("as-played", say("We played it that way"), detail, dismissing(key))


def opening(label: str, place: Place, detail: str = "") -> Answer:
    """Return an answer that changes nothing, and opens the screen on which to correct the entry."""
    return Answer("-".join(map(str, place)), label, detail, place=place)


def changing_hand(number: int, player: int, hand: Hand | None, **changes: Any) -> Parts:
    """Give the part that stores a hand with some keys changed. None removes a key."""
    written = hand.written() if hand else {"done": False}
    return {entry_part(number, player): present(written | changes)}
