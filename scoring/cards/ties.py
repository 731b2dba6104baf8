"""What tied players get. The editions differ here more than anywhere else."""

from typing import NamedTuple

from scoring.cards.wording import reasons, rules
from scoring.text import Text


class Ties(NamedTuple):
    split: bool  # or else each gets the whole prize
    cancel_lower_places: bool

    @property
    def rule(self) -> Text:
        return rules.TIES_SPLIT if self.split else rules.TIES_IN_FULL

    def share(self, prize: int, ways: int) -> tuple[int, Text]:
        """What each of several tied players gets, and why."""
        if not self.split:
            return prize, reasons.in_full(prize)
        each = int(prize / ways)  # toward zero, so that a penalty shrinks too
        if prize % ways:
            return each, reasons.split_with_remainder(prize, ways)
        return each, reasons.split(prize, ways)


SPLIT = Ties(split=True, cancel_lower_places=True)
IN_FULL = Ties(split=False, cancel_lower_places=False)
