"""Reading the values that people type, and saying what is wrong with the ones we cannot read."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any

from scoring.text import say, say_as, say_n
from scoring.words import either, listed, sentences

MAX_NAME = 40
MAX_CARDS = 100
MAX_NUMBER = 999
MAX_MOVES = 500

_FILLER = re.compile(r"[\s\-_!\ufeff\u200b\u2010-\u2015]+")
_NUMERAL = re.compile(r"\s*[-−+]?[0-9]{1,12}\s*")
_QUOTED = 30  # characters of a bad value that a message repeats
_HUGE = say_as("a wrong value", "a huge number")
_OBJECT = say_as("a wrong value", "an object")
_LIST = say_as("a wrong value", "a list")
_OTHER = say_as("a wrong value", "that")

# Where a value stands: a `Text` that is a label, such as "The players", or a pair of a place and a
# part of it, such as `(hand, "done")`, which `label` joins only for an error.
Where = str | tuple["Where", str]


class InvalidGame(ValueError):
    """The document cannot be read or scored. The message names the place and the cause."""


def label(place: Where) -> str:
    """Put a place in the document into words, such as "Move 3: the seat"."""
    if isinstance(place, str):
        return place
    # Translators: Says where a mistake is, as in "Move 3: the seat".
    return say("%(place)s: %(part)s", place=label(place[0]), part=place[1])


def spelling(text: str) -> str:
    """Return a word without its case, spaces and hyphens, so that spellings can be compared."""
    return _FILLER.sub("", text).casefold()


def shown(value: object) -> str:
    """Return a value as a message quotes it: short, on one line, and in JSON's words."""
    if isinstance(value, str):
        text = "".join(c if c.isprintable() else "?" for c in value[:_QUOTED])
        return f'"{text}…"' if len(value) > _QUOTED else f'"{text}"'
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return _HUGE if abs(value) >= 10**_QUOTED else str(value)
    return _OBJECT if isinstance(value, dict) else _LIST if is_list(value) else _OTHER


def is_list(value: object) -> bool:
    return isinstance(value, (list, tuple))


def suggestion(value: object, known: Iterable[str]) -> str:
    """Return the sentence to add when `value` looks like a slip for something known."""
    close = get_close_matches(value[:_QUOTED].lower(), known) if isinstance(value, str) else []
    return say('Did you mean "%(name)s"?', name=close[0]) if close else ""


def unquoted(value: Any) -> Any:
    """Return a JSON value in which each whole number in quotes has become a number."""
    if isinstance(value, str):
        return int(value.replace("−", "-").strip()) if _NUMERAL.fullmatch(value) else value
    if isinstance(value, dict):
        return {key: unquoted(entry) for key, entry in value.items()}
    return [unquoted(entry) for entry in value] if is_list(value) else value


def read_int(value: object, place: Where, low: int = 0, high: int = MAX_NUMBER) -> int:
    if isinstance(value, str):
        value = unquoted(value)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise InvalidGame(
            # Translators: The place and the value are labels, which cannot be inflected.
            say(
                "%(place)s must be a whole number from %(low)s to %(high)s, not %(value)s.",
                place=label(place),
                low=low,
                high=high,
                value=shown(value),
            )
        )
    return value


def flag(value: object, place: Where) -> bool:
    """Read true or false, and refuse any other value."""
    if not isinstance(value, bool):
        raise InvalidGame(
            # Translators: Keep true and false. The place and the value cannot be inflected.
            say(
                "%(place)s must be true or false, not %(value)s.",
                place=label(place),
                value=shown(value),
            )
        )
    return value


def typed_numbers(entry: dict[str, Any], place: Where) -> tuple[int | None, int | None]:
    """Read the `points` and the `total` of a hand or a stack, which may not have both."""
    if "points" in entry and "total" in entry:
        # Translators: Keep points and total, which are keys in a file. It follows a place.
        raise InvalidGame(label((place, say('write "points" or "total", not both.'))))
    points, total = (
        read_int(entry[key], (place, key), -MAX_NUMBER) if key in entry else None
        for key in ("points", "total")
    )
    return points, total


def sequence(value: Any, place: Where, most: int) -> list[Any]:
    """Read a list of at most `most` items."""
    if not is_list(value):
        raise InvalidGame(
            # Translators: The place and the value are labels, which cannot be inflected.
            say("%(place)s must be a list, not %(value)s.", place=label(place), value=shown(value))
        )
    if len(value) > most:
        raise InvalidGame(
            # Translators: About the length of a list. The place cannot be inflected.
            say(
                "%(place)s may hold %(most)s at most, not %(count)s.",
                place=label(place),
                most=most,
                count=len(value),
            )
        )
    return list(value)


def per_seat(value: object, place: Where, players: int) -> list[Any]:
    """Read a list that has exactly one item for each player."""
    entries = sequence(value, place, MAX_NUMBER)
    if len(entries) != players:
        # Translators: The place is a label, which cannot be inflected.
        problem = say_n(
            "%(place)s must have one entry for the %(num)s player, not %(count)s.",
            "%(place)s must have one entry for each of the %(num)s players, not %(count)s.",
            players,
            place=label(place),
            count=len(entries),
        )
        # Translators: Keep the word null.
        advice = say("Write null for one that is not entered yet.")
        raise InvalidGame(sentences(problem, advice))
    return entries


def _match(value: object, known: Collection[str]) -> str | None:
    if not isinstance(value, str):
        return None
    if value in known:
        return value
    typed = spelling(value)
    return next((name for name in known if typed in (spelling(name), spelling(name) + "s")), None)


def one_of(value: object, place: Where, known: Collection[str]) -> str:
    """Read one of the `known` names, in any spelling, and return it properly spelt."""
    name = _match(value, known)
    if name is None:
        raise InvalidGame(
            # Translators: The place and the value are labels, which cannot be inflected.
            say(
                "%(place)s must be %(known)s, not %(value)s.",
                place=label(place),
                known=either(list(known)),
                value=shown(value),
            )
        )
    return name


def fields(value: object, place: Where, known: Collection[str]) -> dict[str, Any]:
    """Read an object, and return its entries under their properly spelt keys, without nulls."""
    if not isinstance(value, dict):
        raise InvalidGame(
            # Translators: An object in JSON. The place and the value cannot be inflected.
            say(
                "%(place)s must be an object, not %(value)s.",
                place=label(place),
                value=shown(value),
            )
        )
    found = {}
    for typed, entry in value.items():
        key = _match(typed, known)
        if key is None:
            raise InvalidGame(
                # Translators: A key in JSON. The place is a label, which cannot be inflected.
                say(
                    "%(place)s has an unknown key %(key)s. It may have %(known)s.",
                    place=label(place),
                    key=shown(typed),
                    known=listed(list(known)),
                )
            )
        if key in found:
            # Translators: The place is a label, which cannot be inflected.
            raise InvalidGame(say('%(place)s has "%(key)s" twice.', place=label(place), key=key))
        if entry is not None:
            found[key] = entry
    return found
