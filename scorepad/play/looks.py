"""Each player's colour and drawing, by which a child who cannot read finds her row."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.players import person

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink")
DRAWINGS = (
    *("cat", "fish", "frog", "rooster", "octopus", "crab", "panda", "rabbit"),
    *("dumpling", "tempura", "pudding", "icecream"),
)
DRAWING_NAMES = {name: name for name in DRAWINGS} | {"icecream": "ice cream"}


class Look(NamedTuple):
    colour: str
    drawing: str

    @property
    def text(self) -> str:
        """As the document has it."""
        return f"{self.colour} {self.drawing}"

    @property
    def words(self) -> str:
        return f"{self.colour} {DRAWING_NAMES[self.drawing]}"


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
    """For players who sit down beside the `seated`. A regular gets their look, if it is free."""
    known = {person(one.name): one.look.text for one in regulars}
    wishes = [*(look.text for look in seated), *(known.get(person(name)) for name in names)]
    return looks_of(wishes, known.values())[len(seated) :]


def looks_of(wishes: Sequence[str | None], elsewhere: Iterable[str | None] = ()) -> list[Look]:
    """No two are alike in one game: the earlier seat gets its wish.

    A player with none gets what is rarest `elsewhere` at their table.
    """
    words = [(wish or "").split() for wish in wishes]
    used = Counter(word for look in elsewhere for word in (look or "").split())
    return list(map(Look, _shared_out(COLOURS, words, used), _shared_out(DRAWINGS, words, used)))


def _shared_out(choices: Sequence[str], wishes: list[list[str]], used: Counter[str]) -> list[str]:
    given: list[str | None] = []
    for words in wishes:
        given.append(next((word for word in words if word in choices and word not in given), None))
    free = iter(sorted((choice for choice in choices if choice not in given), key=used.__getitem__))
    return [own or next(free) for own in given]
