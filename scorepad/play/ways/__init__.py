"""The ways to keep a game's score, and the one place that picks among them.

A game is kept as hands, as final stacks, turn by turn, or by its final scores alone. Each `as_`
function returns one of these ways, and refuses a game that cannot be kept like that.
"""

from scorepad.errors import NotFound, Refusal
from scorepad.play.record import Record
from scorepad.play.ways.entered import Entered
from scorepad.play.ways.hands import Hands
from scorepad.play.ways.scores import FinalScores
from scorepad.play.ways.stacks import FinalStacks
from scorepad.play.ways.turns import Turns
from scorepad.play.ways.way import Way
from scoring.document import ONLY_SCORES
from scoring.text import say


def way_of(record: Record) -> Way:
    """Return the way in which a game is kept, which follows from the keys of its document."""
    if "totals" in record.document:
        return FinalScores(record)
    if "rounds" in record.document:
        return Hands(record)
    return Turns(record) if "moves" in record.document else FinalStacks(record)


def as_hands(record: Record) -> Hands:
    if not isinstance(way := _with_entries(record), Hands):
        raise NotFound(say("%(game)s has stacks or moves, not hands.", game=record.game.box.title))
    return way


def with_rounds(record: Record) -> Hands:
    """Give a card game's hands, for an address that names a round."""
    if not way_of(record).has_rounds:
        raise NotFound(say("This game has no rounds."))
    return as_hands(record)


def as_stacks(record: Record) -> FinalStacks:
    """Return a game as final stacks. One kept turn by turn qualifies while it is still empty."""
    way = _of_tiles(record)
    if isinstance(way, Turns) and (way.moves or way.rows):
        raise Refusal(say("This game is followed turn by turn. Switch it to final stacks first."))
    return FinalStacks(record)


def as_turns(record: Record) -> Turns:
    """Return a game as turns. One kept as final stacks qualifies while it is still empty."""
    way = _of_tiles(record)
    if isinstance(way, FinalStacks) and any(way.game.stacks):
        raise Refusal(say("This game is entered as final stacks, so it takes no moves."))
    return Turns(record)


def as_entered(record: Record, to_look: bool = False) -> Entered:
    """Return a game as hands or as final stacks.

    With `to_look`, a game that was switched to turns is not refused, so that a form can be shown
    again with what was typed before the switch.
    """
    if isinstance(way := _with_entries(record), Entered):
        return way
    return FinalStacks(record) if to_look else as_stacks(record)


def _of_tiles(record: Record) -> Way:
    """Return the way of a Sushizock game, and refuse any other game."""
    if isinstance(way := _with_entries(record), Hands):
        raise NotFound(say("%(game)s has hands, not stacks or moves.", game=record.game.box.title))
    return way


def _with_entries(record: Record) -> Way:
    """Return a game's way, and refuse a game that has only its final scores."""
    if isinstance(way := way_of(record), FinalScores):
        raise NotFound(ONLY_SCORES)
    return way
