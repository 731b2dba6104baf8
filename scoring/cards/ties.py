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

    def share(self, prize: int, ways: int) -> int:
        """Return what each tied player gets, rounded toward zero so that a penalty shrinks."""
        return int(prize / ways) if self.split else prize

    def reason(self, prize: int, ways: int) -> Text:
        if not self.split:
            return reasons.in_full(prize)
        return (reasons.split_with_remainder if prize % ways else reasons.split)(prize, ways)


SPLIT = Ties(split=True, cancel_lower_places=True)
IN_FULL = Ties(split=False, cancel_lower_places=False)
