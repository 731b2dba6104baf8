"""The ways to play a game, and the one place that picks among them."""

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
    """A game of moves that has none yet can still go this way."""
    way = _of_tiles(record)
    if isinstance(way, Turns) and (way.moves or way.rows):
        raise Refusal(say("This game is followed turn by turn. Switch it to final stacks first."))
    return FinalStacks(record)


def as_turns(record: Record) -> Turns:
    """A game of final stacks that has none yet can still go this way."""
    way = _of_tiles(record)
    if isinstance(way, FinalStacks) and any(way.game.stacks):
        raise Refusal(say("This game is entered as final stacks, so it takes no moves."))
    return Turns(record)


def as_entered(record: Record, to_look: bool = False) -> Entered:
    """`to_look` is for showing a form again, with what was typed before the game was switched."""
    if isinstance(way := _with_entries(record), Entered):
        return way
    return FinalStacks(record) if to_look else as_stacks(record)


def _of_tiles(record: Record) -> Way:
    if isinstance(way := _with_entries(record), Hands):
        raise NotFound(say("%(game)s has hands, not stacks or moves.", game=record.game.box.title))
    return way


def _with_entries(record: Record) -> Way:
    if isinstance(way := way_of(record), FinalScores):
        raise NotFound(ONLY_SCORES)
    return way
