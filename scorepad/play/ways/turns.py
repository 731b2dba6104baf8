"""Sushizock, followed move by move."""

from scorepad.play.ways.way import Way


class Turns(Way):
    name = "turns"

    @property
    def is_secret(self) -> bool:
        return not self.record.game.is_finished()
