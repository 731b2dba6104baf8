"""A player as the pages show them: a look, and a name that stays distinct if it is cut."""

from collections.abc import Sequence
from os.path import commonprefix
from typing import NamedTuple

from scorepad.play.looks import COLOURS, DRAWINGS, looks_of
from scoring.players import as_shown

BRIEF = 12  # letters


class Seat(NamedTuple):
    id: int
    name: str
    colour: str
    drawing: str
    brief: str = ""  # for a pad, where even wrapped and shrunk the name has no room


def seats_of(ids: Sequence[int], names: Sequence[str], looks: Sequence[str | None]) -> list[Seat]:
    """Return the players of one game as the pages show them."""
    return [
        Seat(player, as_shown(name), *look, _brief(name, names))
        for player, name, look in zip(ids, names, looks_of(looks), strict=True)
    ]


def seats_of_people(looks: dict[str, str | None]) -> list[Seat]:
    """Return a `Seat` for each name, for History, where people need not have played together.

    Someone who has no look gets one by their position in `looks`.
    """
    found = []
    for index, (name, own) in enumerate(looks.items()):
        usual = f"{COLOURS[index % len(COLOURS)]} {DRAWINGS[index % len(DRAWINGS)]}"
        found.append(Seat(index, name, *looks_of([f"{own or ''} {usual}"])[0]))
    return found


def _brief(name: str, names: Sequence[str]) -> str:
    """Shorten a long name to its start and the letters that set it apart from the most similar."""
    if len(name) <= BRIEF:
        return as_shown(name)
    half = BRIEF // 2
    shared = max(len(commonprefix([name, other])) for other in names if other != name)  # noqa: RUF071
    start = min(shared, len(name) - half)
    return f"{name[: half - 1]}…{name[start:][:half]}" if shared >= half else f"{name[:BRIEF]}…"
