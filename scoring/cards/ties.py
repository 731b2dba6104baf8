"""What tied players get. The editions differ here more than anywhere else."""

from typing import NamedTuple

from scoring.words import signed, spelt


class Ties(NamedTuple):
    split: bool  # or else each gets the whole prize
    cancel_lower_places: bool
    rule: str

    def share(self, prize: int, ways: int) -> tuple[int, str]:
        """What each of several tied players gets, and why."""
        if not self.split:
            return prize, f"each gets the full {signed(prize)}"
        each = int(prize / ways)  # toward zero, so that a penalty shrinks too
        why = f"{signed(prize)} split {spelt(ways)} ways"
        if each * ways != prize:
            why += " (the rulebook drops the remainder)"
        return each, why


SPLIT = Ties(
    split=True,
    cancel_lower_places=True,
    rule="Tied players split the points, and the remainder is dropped.",
)
IN_FULL = Ties(
    split=False,
    cancel_lower_places=False,
    rule="Tied players each get the points in full.",
)
