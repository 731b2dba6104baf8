"""Sushizock from each player's final stacks."""

from scorepad.play.ways.way import Way


class FinalStacks(Way):
    name = "stacks"
