"""The three ways to play a game, and the one place that picks among them."""

from scorepad.play.record import Record
from scorepad.play.ways.hands import Hands
from scorepad.play.ways.stacks import FinalStacks
from scorepad.play.ways.turns import Turns
from scorepad.play.ways.way import Way


def way_of(record: Record) -> Way:
    if "rounds" in record.document:
        return Hands(record)
    return Turns(record) if "moves" in record.document else FinalStacks(record)
