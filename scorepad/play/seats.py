"""A player as the pages show them: with a look, and a name that stays distinct when it is cut."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, takewhile
from typing import NamedTuple
from unicodedata import east_asian_width

from scorepad.play.looks import COLOURS, DRAWINGS, looks_of
from scoring.languages import Language
from scoring.players import as_shown
from scoring.text import Text, translated

ALIKE = 3  # letters that two names must share before a cut could make them the same
TELLING = 3  # letters kept from where they begin to differ
_NUMBERED = re.compile("([^0-9]+)([0-9]+)(.*)")


class Seat(NamedTuple):
    id: int
    name: str
    colour: str
    drawing: str
    # The name's start, the letters that tell it from a similar one, and the rest. The middle is
    # never cut: Alexander and Alexandra become "Al…er" and "Al…ra".
    pieces: tuple[str, str, str]

    def short(self, letters: int) -> str:
        """For where a style sheet cannot cut it, as in a chart. Wide letters count double."""
        return _cut_by(partial(_short, letters), *self.pieces)


class _Cut(Text):
    """Cut anew in each language, from what its arguments are there."""

    __slots__ = ()

    def put_in(self, language: Language) -> str:
        return str(self.template(*translated(self.arguments, language)))


def _cut_by(cut: Callable[..., str], *texts: str) -> Text:
    text = _Cut(cut(*texts))
    text.template, text.arguments = cut, texts
    return text


def seats_of(ids: Sequence[int], names: Sequence[str], looks: Sequence[str | None]) -> list[Seat]:
    return [
        Seat(player, as_shown(name), *look, _pieces(name, names))
        for player, name, look in zip(ids, names, looks_of(looks), strict=True)
    ]


def crowd(looks: dict[str, str | None]) -> list[Seat]:
    """People who need not have played together, in the order of their names."""
    names, found = list(looks), []
    for index, name in enumerate(names):
        usual = f"{COLOURS[index % len(COLOURS)]} {DRAWINGS[index % len(DRAWINGS)]}"
        [look] = looks_of([f"{looks[name] or ''} {usual}"])
        found.append(Seat(index, name, *look, _pieces(name, names[max(index - 1, 0) : index + 2])))
    return found


def _pieces(name: str, names: Sequence[str]) -> tuple[str, str, str]:
    if isinstance(shown := as_shown(name), Text):
        start, number, rest = (_cut_by(partial(_around_number, n), shown) for n in range(3))
        return start, number, rest
    shared = max((_alike(name, other) for other in names if other != name), default=0)
    if shared < ALIKE or shared == len(name):
        return name, "", ""
    return name[:shared], name[shared : shared + TELLING], name[shared + TELLING :]


def _around_number(piece: int, name: str) -> str:
    """Unnamed seats differ only in their number. One that comes first outlasts any cut."""
    numbered = _NUMBERED.fullmatch(name)
    return (numbered.groups() if numbered else (name, "", ""))[piece]


def _short(letters: int, start: str, telling: str, rest: str) -> str:
    if _width(name := f"{start}{telling}{rest}") <= letters or not telling:
        return _cut(name, letters)
    end = telling + ("…" if rest else "")
    return _cut(start, max(letters - _width(end), 2)) + end


def _alike(name: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False))))


def _widths(text: str) -> list[int]:
    return list(accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in text))


def _width(text: str) -> int:
    return max(_widths(text), default=0)


def _cut(text: str, letters: int) -> str:
    if _width(text) <= letters:
        return text
    return text[: sum(width < letters for width in _widths(text))] + "…"
