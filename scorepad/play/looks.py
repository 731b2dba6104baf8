"""A player's look: the colour and drawing by which a child who cannot read finds her row."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.players import person
from scoring.text import say_as

COLOUR_NAMES = {
    "red": say_as("a player's colour", "Red"),
    "blue": say_as("a player's colour", "Blue"),
    "green": say_as("a player's colour", "Green"),
    "yellow": say_as("a player's colour", "Yellow"),
    "purple": say_as("a player's colour", "Purple"),
    "orange": say_as("a player's colour", "Orange"),
    "teal": say_as("a player's colour", "Teal"),
    "pink": say_as("a player's colour", "Pink"),
}
DRAWING_NAMES = {
    "cat": say_as("a player's drawing", "Cat"),
    "fish": say_as("a player's drawing", "Fish"),
    "frog": say_as("a player's drawing", "Frog"),
    "rooster": say_as("a player's drawing", "Rooster"),
    "octopus": say_as("a player's drawing", "Octopus"),
    "crab": say_as("a player's drawing", "Crab"),
    "panda": say_as("a player's drawing", "Panda"),
    "rabbit": say_as("a player's drawing", "Rabbit"),
    "dumpling": say_as("a player's drawing", "Dumpling"),
    "tempura": say_as("a player's drawing", "Tempura"),
    "pudding": say_as("a player's drawing", "Pudding"),
    "icecream": say_as("a player's drawing", "Ice cream"),
}
COLOURS, DRAWINGS = tuple(COLOUR_NAMES), tuple(DRAWING_NAMES)


class Look(NamedTuple):
    colour: str
    drawing: str

    @property
    def text(self) -> str:
        """Return the look as the document writes it, such as "red cat"."""
        return f"{self.colour} {self.drawing}"


class Regular(NamedTuple):
    """Someone who has played at a table, as they last looked."""

    name: str
    colour: str
    drawing: str

    @property
    def look(self) -> Look:
        return Look(self.colour, self.drawing)


def looks_at_table(
    names: Sequence[str], regulars: Sequence[Regular], seated: Sequence[Look] = ()
) -> list[Look]:
    """Choose looks for players who join the `seated`. A regular gets their own, if it is free."""
    known = {person(one.name): one.look.text for one in regulars}
    wishes = [*(look.text for look in seated), *(known.get(person(name)) for name in names)]
    return looks_of(wishes, known.values())[len(seated) :]


def looks_of(wishes: Sequence[str | None], elsewhere: Iterable[str | None] = ()) -> list[Look]:
    """Give each seat a look, so that no colour or drawing is used twice in one game.

    If two wish for the same, the earlier seat gets it. A player who is left without gets what is
    rarest among the looks `elsewhere` at their table.
    """
    words = [(wish or "").split() for wish in wishes]
    used = Counter(word for look in elsewhere for word in (look or "").split())
    return list(map(Look, _shared_out(COLOURS, words, used), _shared_out(DRAWINGS, words, used)))


def _shared_out(choices: Sequence[str], wishes: list[list[str]], used: Counter[str]) -> list[str]:
    """Give each seat a different one of `choices`: its wish, or else the least `used`."""
    given: list[str | None] = []
    for words in wishes:
        given.append(next((word for word in words if word in choices and word not in given), None))
    free = iter(sorted((choice for choice in choices if choice not in given), key=used.__getitem__))
    return [own or next(free) for own in given]
