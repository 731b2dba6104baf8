"""Sushizock from each player's final stacks."""

from dataclasses import replace
from typing import Any, cast

from scorepad.play.checks.check import dismissing, key_of_warning
from scorepad.play.editor import Edit
from scorepad.play.log import Log
from scorepad.play.parts import ENTRIES, PADDING, Parts, entry_part
from scorepad.play.record import Record
from scorepad.play.ways.entered import Entered
from scorepad.play.ways.way import Cell
from scoring.sushizock import wording
from scoring.sushizock.game import TileGame
from scoring.sushizock.stacks import Stacks, read_stacks
from scoring.text import say
from scoring.words import commas, semicolons, signed


class FinalStacks(Entered):
    name = "stacks"

    @property
    def game(self) -> TileGame:
        return cast(TileGame, self.record.game)

    def read(self, entry: object, cell: Cell) -> Stacks | None:
        return read_stacks(entry, wording.stacks_of(self.record.name_of(cell.player)))

    def entry(self, cell: Cell) -> Stacks | None:
        """Return a player's stacks, or None if nobody entered them.

        A game that is still kept as turns has empty stacks, which do not count as entered.
        """
        found = cast(Stacks | None, super().entry(cell))
        return found if entry_part(*cell) in self.record.parts else None

    def describe(self, entry: object) -> str:
        return describe_stacks(entry)

    def _details(self, cell: Cell) -> dict[str, Any]:
        stacks = self.entry(cell)
        return {"matched": len(stacks.matched) if stacks else 0}

    def switch(self) -> Edit:
        """Switch to turn by turn, with the moves that were kept aside if there are any."""
        sets: Parts = {entry_part(*cell): None for cell in self.cells(1)}
        sets |= {PADDING: None, "ended": None, "shelved": None, "moves": []}
        return Edit("to-turns", sets | self.record.parts.get("shelved", {}), reads=(ENTRIES,))

    @property
    def is_from_moves(self) -> bool:
        """Say whether these stacks began as moves, which are now kept aside."""
        return bool(self.record.shelved.get("moves"))

    def finish(self, rounds: int) -> Edit:
        """End the game. Stacks that the moves left empty are known, and so score 0."""
        edit = super().finish(rounds)
        if not self.is_from_moves:
            return edit
        empty = [cell for cell in self.missing(1) if self.entry(cell) and self.is_blank(cell)]
        sets = edit.sets | {entry_part(*cell): {"done": True} for cell in empty}
        return replace(edit, sets=sets | excusing_shortfalls(self.record.with_parts(sets)))

    def play_on(self, log: Log) -> Edit:
        """Take an early finish back.

        If it stopped the turns, their moves return, unless the stacks were corrected since.
        """
        endings = [change.kind for change in log.changes if change.kind in ("finish", "stop")]
        has_stopped_turns = self.game.ended and endings[-1:] != ["finish"]
        if not (has_stopped_turns and self.is_from_moves) or self.missing(1):
            return super().play_on(log)
        asked_again = dict.fromkeys(excusing_shortfalls(self.record))
        to_turns = self.switch()
        moved = cast(TileGame, self.record.with_parts(to_turns.sets).game)
        if [own and own._replace(done=True) for own in moved.stacks] == list(self.game.stacks):
            return replace(to_turns, kind="play-on", sets=to_turns.sets | asked_again)
        reopened = {entry_part(*c): (self.plain(c) or {}) | {"done": False} for c in self.cells(1)}
        return Edit("play-on", reopened | asked_again | {"ended": None})

    def _on_entering(self) -> Parts:
        return {PADDING: 1, "moves": None}

    def _on_reseating(self, gone: int | None = None) -> Parts:
        """Drop the moves that are kept aside, if the player who is `gone` took part in them."""
        moves = self.record.parts.get("shelved", {}).get("moves", [])
        is_needed = gone and any(gone in (move["player"], move.get("from")) for move in moves)
        return {"shelved": None} if is_needed else {}


def excusing_shortfalls(stopped: Record) -> Parts:
    """Give the parts that keep a stopped game from asking about the tiles left in its rows."""
    sets: Parts = {}
    for warning in cast(TileGame, stopped.game).shortfalls():
        sets |= dismissing(key_of_warning(stopped, warning))
    return sets


def describe_stacks(entry: object) -> str:
    """Describe a player's stacks, such as "blue 5, 1; red −2"."""
    if (stacks := read_stacks(entry, "")) is None:
        return say("not entered")
    if stacks.total is not None:
        return say("total %(points)s", points=signed(stacks.total))
    found = []
    if stacks.blue:
        # Translators: The values of a player's blue tiles (sushi), as in "blue 5, 1".
        found.append(say("blue %(values)s", values=commas(stacks.blue)))
    if stacks.red:
        # Translators: The values of a player's red tiles (fish bones), as in "red −2, −1".
        found.append(say("red %(values)s", values=commas(map(signed, stacks.red))))
    if stacks.points is not None:
        found.append(say("own sum %(points)s", points=signed(stacks.points)))
    return semicolons(found) if found else say("nothing")
