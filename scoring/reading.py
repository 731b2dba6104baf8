"""Reading the values that people type, and saying what is wrong with the ones we cannot read."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any

from scoring.words import either, listed

MAX_NAME = 40
MAX_CARDS = 100
MAX_NUMBER = 999
MAX_MOVES = 500

_FILLER = re.compile(r"[\s\-_!\ufeff\u200b\u2010-\u2015]+")
_NUMERAL = re.compile(r"\s*[-−+]?[0-9]{1,12}\s*")
_QUOTED = 30  # characters of a bad value that a message repeats


class InvalidGame(ValueError):
    """The document cannot be read or scored. The message names the place and the cause."""


def spelling(text: str) -> str:
    """What is left of a word without its case, spaces and hyphens."""
    return _FILLER.sub("", text).casefold()


def shown(value: object) -> str:
    """A value as a message quotes it: short, on one line, and in JSON's words."""
    if isinstance(value, str):
        text = "".join(c if c.isprintable() else "?" for c in value[:_QUOTED])
        return f'"{text}…"' if len(value) > _QUOTED else f'"{text}"'
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return "a huge number" if abs(value) >= 10**_QUOTED else str(value)
    return "an object" if isinstance(value, dict) else "a list" if is_list(value) else "that"


def is_list(value: object) -> bool:
    return isinstance(value, (list, tuple))


def suggestion(value: object, known: Iterable[str]) -> str:
    """The sentence to add when `value` looks like a slip for something known."""
    close = get_close_matches(value[:_QUOTED].lower(), known) if isinstance(value, str) else []
    return f' Did you mean "{close[0]}"?' if close else ""


def unquoted(value: Any) -> Any:
    """The same value, with each whole number that stands in quotes as a number."""
    if isinstance(value, str):
        return int(value.replace("−", "-").strip()) if _NUMERAL.fullmatch(value) else value
    if isinstance(value, dict):
        return {key: unquoted(entry) for key, entry in value.items()}
    return [unquoted(entry) for entry in value] if is_list(value) else value


def whole(value: object, place: str, low: int = 0, high: int = MAX_NUMBER) -> int:
    if isinstance(value, str):
        value = unquoted(value)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise InvalidGame(
            f"{place} must be a whole number from {low} to {high}, not {shown(value)}."
        )
    return value


def flag(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidGame(f"{place} must be true or false, not {shown(value)}.")
    return value


def own_sum(entry: dict[str, Any], place: str) -> int | None:
    """The `points` of a hand or a stack."""
    if "points" not in entry:
        return None
    return whole(entry["points"], f"{place}: points", -MAX_NUMBER)


def sequence(value: Any, place: str, most: int) -> list[Any]:
    if not is_list(value):
        raise InvalidGame(f"{place} must be a list, not {shown(value)}.")
    if len(value) > most:
        raise InvalidGame(f"{place} may hold {most} at most, not {len(value)}.")
    return list(value)


def per_seat(value: object, place: str, players: int) -> list[Any]:
    entries = sequence(value, place, MAX_NUMBER)
    if len(entries) != players:
        raise InvalidGame(
            f"{place} must have one entry for each of the {players} players, not {len(entries)}."
            " Write null for one that is not entered yet."
        )
    return entries


def _match(value: object, known: Collection[str]) -> str | None:
    if not isinstance(value, str):
        return None
    if value in known:
        return value
    typed = spelling(value)
    return next((name for name in known if typed in (spelling(name), spelling(name) + "s")), None)


def one_of(value: object, place: str, known: Collection[str]) -> str:
    name = _match(value, known)
    if name is None:
        raise InvalidGame(f"{place} must be {either(list(known))}, not {shown(value)}.")
    return name


def fields(value: object, place: str, known: Collection[str]) -> dict[str, Any]:
    """An object's entries under their proper keys. A null is the same as no entry."""
    if not isinstance(value, dict):
        raise InvalidGame(f"{place} must be an object, not {shown(value)}.")
    found = {}
    for typed, entry in value.items():
        key = _match(typed, known)
        if key is None:
            raise InvalidGame(
                f"{place} has an unknown key {shown(typed)}. It may have {listed(list(known))}."
            )
        if key in found:
            raise InvalidGame(f'{place} has "{key}" twice.')
        if entry is not None:
            found[key] = entry
    return found
