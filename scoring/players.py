"""Players' names: which are allowed, and when two of them are the same person."""

import re
import unicodedata
from functools import lru_cache

from scoring.reading import MAX_NAME, MAX_NUMBER, InvalidGame, per_seat, sequence, shown
from scoring.text import say

# Control characters and halves of a UTF-16 pair cannot be stored or shown.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_PLACEHOLDER = re.compile(r"player ?\d+")
_UNNAMED = re.compile("Player ([0-9]+)")


@lru_cache(maxsize=1024)
def person(name: str) -> str:
    """Equal for names that differ only in case, or in spaces at the ends or doubled."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_placeholder(name: str) -> bool:
    return _PLACEHOLDER.fullmatch(person(name)) is not None


@lru_cache(maxsize=1024)
def as_shown(name: str) -> str:
    """The same name. That of an unnamed seat can be translated, though no document's ever is."""
    unnamed = _UNNAMED.fullmatch(name)
    return say("Player %(number)s", number=unnamed[1]) if unnamed else name


def read_name(value: object, place: str, most: int = MAX_NAME) -> str:
    if not isinstance(value, str):
        raise InvalidGame(f"{place} must be text, not {shown(value)}.")
    name = " ".join(value.replace("\ufeff", "").split())
    if len(name) > most:
        raise InvalidGame(f"{place} may have {most} characters at most, not {len(name)}.")
    if _NOT_TEXT.search(name):
        raise InvalidGame(f"{place} holds a character that is not text.")
    return name


def read_players(value: object, title: str, seats: range) -> tuple[str, ...]:
    typed = sequence(value, "The players", MAX_NUMBER)
    if len(typed) not in seats:
        raise InvalidGame(f"{title} is for {seats[0]} to {seats[-1]} players, not {len(typed)}.")
    names = []
    taken: dict[str, int] = {}
    for seat, entry in enumerate(typed, 1):
        name = read_name(entry, f"The name of player {seat}") or f"Player {seat}"
        first = taken.setdefault(person(name), seat)
        if first != seat:
            raise InvalidGame(
                f"Players {first} and {seat} are both called {shown(name)}."
                " Add a letter to tell them apart."
            )
        names.append(as_shown(name))
    return tuple(names)


def read_looks(value: object, players: int) -> None:
    """How an app draws each player. They are kept, and mean nothing to the rules."""
    for seat, look in enumerate(per_seat(value, "The looks", players), 1):
        if look is not None:
            read_name(look, f"The look of player {seat}")
