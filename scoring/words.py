"""The bits of English that reasons and messages are made of."""

from collections.abc import Sequence

Noun = tuple[str, str]  # singular, plural


def counted(count: int, noun: Noun) -> str:
    return f"{count} {noun[0] if count == 1 else noun[1]}"


def listed(items: Sequence[object], joint: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joint} {last}" if first else last


_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def spelt(number: int) -> str:
    """A small number as a word, to set it apart from the points beside it."""
    return _SPELT[number]


def signed(points: int) -> str:
    """With a real minus sign, which is easier to see than a hyphen."""
    return str(points).replace("-", "−")


_ORDINALS = ("1st", "2nd", "3rd")


def ordinal(number: int) -> str:
    """Good up to 20, which is more than any row or table holds."""
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else f"{number}th"


def ladder(steps: Sequence[int]) -> str:
    """The points for one, two, three and so on, as short as they can be written."""
    return "·".join(map(signed, steps))
