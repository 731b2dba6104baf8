"""A card game: a hand for each player in each round."""

from scorepad.play.ways.way import Way


class Hands(Way):
    name = "hands"
    has_rounds = True
