"""Lists, numbers and runs of sentences, as each language writes them."""

from collections.abc import Iterable, Sequence

from scoring.text import Text, joined, say, say_as

_COMMA = say_as("between the items of a list", ", ")
_SEMICOLON = say_as("between items that hold commas", "; ")
# Translators: Only what stands between the two is used, and that may be nothing.
_SPACE = say_as("two sentences", "%(first)s %(second)s", first="", second="")


def commas(items: Iterable[object]) -> Text:
    return joined(_COMMA, items)


def semicolons(items: Iterable[object]) -> Text:
    return joined(_SEMICOLON, items)


def listed(items: Sequence[object]) -> Text:
    """Join items as in "Ana, Ben and Cy"."""
    if len(items) < 2:
        return commas(items)
    first = commas(items[:-1]) if len(items) > 2 else items[0]
    return say("%(first)s and %(last)s", first=first, last=items[-1])


def either(items: Sequence[object]) -> Text:
    """Join items as in "Ana, Ben or Cy"."""
    if len(items) < 2:
        return commas(items)
    return say("%(first)s or %(last)s", first=commas(items[:-1]), last=items[-1])


def sentences(*texts: str | None) -> Text:
    """Join sentences, leaving out those that are empty."""
    return joined(_SPACE, filter(None, texts))


def signed(points: int) -> str:
    """Write a number with a real minus sign, which is easier to see than a hyphen."""
    return str(points).replace("-", "−")


def ladder(steps: Sequence[int]) -> str:
    """Write the points for one, two, three and so on as briefly as possible: "1·3·6"."""
    return "·".join(map(signed, steps))
