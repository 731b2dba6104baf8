"""What a Sushizock correction asks when it could mean more than one thing.

An operation that meets an open question raises it, and is run again with all answers so far.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scorepad.errors import Refusal
from scoring.sushizock import wording
from scoring.text import Text, say
from scoring.words import sentences, signed

PEEK = "peek"  # the key of the warning that comes before covered tiles are shown


class Meaning(NamedTuple):
    """One thing that a correction could mean, which the page offers as a button."""

    answer: int | None  # None for a tile that only shows where the others lie
    label: str
    detail: str = ""
    holder: str = ""  # the move that has a tile which cannot be picked


class Ambiguity(Refusal):
    """Refuses a correction until its author has picked one of `options`.

    With a `colour`, the options are tiles: either values, or a row from the left.
    """

    def __init__(self, key: str, text: Text, options: list[Meaning], colour: str | None) -> None:
        super().__init__(text)
        self.key, self.options, self.colour = key, options, colour


@dataclass(frozen=True)
class Asker:
    """Asks a correction's questions. Each method returns a given answer or raises `Ambiguity`."""

    answers: Mapping[str, str]  # by the question's key
    name_of: Callable[[int], str]  # gives a player's name
    is_shown: Callable[[int], bool]  # says whether the value of a move's tile may be shown

    def warn_if_covered(self, moves: Iterable[int]) -> None:
        """Ask for a Peek before something gives the tiles of these moves away."""
        if not all(map(self.is_shown, moves)):
            text = say("Going on would show which tiles are covered now.")
            self._ask(PEEK, text, [Meaning(1, say("Peek, and go on"))])

    def which_value(self, number: int, player: int, colour: str, values: Iterable[int]) -> int:
        name = self.name_of(player)
        if colour == "blue":
            text = say(
                "Which blue tile did %(name)s take in move %(number)s?", name=name, number=number
            )
        else:
            text = say(
                "Which red tile did %(name)s take in move %(number)s?", name=name, number=number
            )
        return self._ask("worth", text, [Meaning(v, signed(v)) for v in values], colour)

    def which_tile(self, number: int, player: int, colour: str, row: list[Meaning]) -> int:
        """Return the `answer` of the tile that was picked, or raise `Ambiguity` to ask."""
        name = self.name_of(player)
        text = say("Which tile did %(name)s take in move %(number)s?", name=name, number=number)
        return self._ask(f"tile-{number}", text, row, colour)

    def who_took(
        self, number: int, colour: str, value: int, takers: dict[int, int], may_be_nobody: bool
    ) -> int:
        """Ask which move really took the old tile of move `number`, and return it, or 0 for none.

        `takers` has the player of each move that could have.
        """
        self.warn_if_covered(takers)
        options = [Meaning(n, self.name_of(p), wording.move(n)) for n, p in takers.items()]
        if may_be_nobody:
            options.append(Meaning(0, say("Nobody"), say("Change only this tile")))
        shown = signed(value) if self.is_shown(number) else None
        text = sentences(say("That tile is taken already."), _who_took(colour, shown, number))
        return self._ask("taker", text, options)

    def confirm_steals(self, thieves: dict[int, int]) -> None:
        """Ask for consent that other tiles get stolen. `thieves` has the player of each move."""
        lines = [
            say("%(name)s then steals another tile in move %(number)s.", name=name, number=number)
            for number, name in zip(thieves, map(self.name_of, thieves.values()), strict=True)
        ]
        text = sentences(*lines, say("Is that right?"))
        self._ask("steals", text, [Meaning(1, say("Yes, that is right"))])

    def _ask(self, key: str, text: Text, options: list[Meaning], colour: str | None = None) -> int:
        for option in options:
            if option.answer is not None and str(option.answer) == self.answers.get(key):
                return option.answer
        raise Ambiguity(key, text, options, colour)


def _who_took(colour: str, value: str | None, number: int) -> Text:
    if colour == "blue" and value:
        return say("Who really took the blue %(value)s?", value=value)
    if colour == "blue":
        return say("Who really took the blue tile of move %(number)s?", number=number)
    if value:
        return say("Who really took the red %(value)s?", value=value)
    return say("Who really took the red tile of move %(number)s?", number=number)
