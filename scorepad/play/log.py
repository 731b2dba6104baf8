"""A game's latest changes. Each keeps the parts that it touched, as they were before it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from scorepad.errors import NotFound
from scorepad.play.parts import PADDING, Parts
from scoring.text import say

MOST_CHANGES = 200
MOST_CHARACTERS = 4_000_000  # real games stay far below this, and padded ones must not slow a tap


class Change(NamedTuple):
    """One entry of the log: an edit that was applied, or a run of taps."""

    number: int  # the game's version after it, or after the first tap of a run
    version: int  # the same, after the last tap
    at: float  # seconds since 1970
    kind: str
    about: dict[str, Any]  # what `telling.py` needs to describe it
    parts: dict[str, list[Any]]  # each part that it changed, as [before, after]
    phone: str = ""  # for taps, which join up into a run
    receipts: dict[str, int] = {}  # noqa: RUF012  the version that each idempotency key made
    size: int = 0  # of its parts, in characters

    @property
    def before(self) -> Parts:
        return {name: before for name, (before, _) in self.parts.items()}

    @property
    def after(self) -> Parts:
        return {name: after for name, (_, after) in self.parts.items()}

    @property
    def is_void(self) -> bool:
        """Say whether it changed nothing, as with a run of taps that ended where it began."""
        return all(old == new for name, (old, new) in self.parts.items() if name != PADDING)

    def touches(self, prefixes: Iterable[str]) -> bool:
        """Say whether it changed any of these parts.

        A name that ends in a slash, or is empty, stands for every part that starts with it.
        """
        return any(
            name == prefix or (prefix[-1:] in "/" and name.startswith(prefix))
            for prefix in prefixes
            for name in self.parts
        )


@dataclass
class Log:
    horizon: int  # every change after this version is here
    changes: list[Change]  # oldest first

    def get(self, number: int) -> Change:
        """Return the change with this number, or raise `NotFound`."""
        if change := self.find(number):
            return change
        raise NotFound(
            say("That change is not among this game's last %(number)s.", number=MOST_CHANGES)
        )

    def find(self, number: int) -> Change | None:
        return next((change for change in self.changes if change.number == number), None)

    def made_by(self, idempotency_key: str) -> Change | None:
        """Return the change that the request with this idempotency key made, if any."""
        return next((change for change in self.changes if idempotency_key in change.receipts), None)

    def since(self, version: int) -> list[Change]:
        return [change for change in self.changes if change.version > version]

    def last_known(self, part: str) -> Any:
        """Return a part as it was before its latest change, such as a removed player's name."""
        return change.parts[part][0] if (change := self.latest_of(part)) else None

    def latest_of(self, part: str) -> Change | None:
        """Return the latest change to a part, if the log has one."""
        return next((change for change in reversed(self.changes) if part in change.parts), None)

    def seatings(self) -> list[list[int]]:
        """Return the players' ids in the order in which they sat before each change of seats."""
        return [change.before["seats"] for change in self.changes if "seats" in change.parts]

    def keep(self, change: Change) -> None:
        """Add a change, or replace the run that it extends, and drop the oldest past the limits."""
        others = [other for other in self.changes if other.number != change.number]
        self.changes = sorted([*others, change], key=lambda kept: kept.number)
        while len(self.changes) > MOST_CHANGES or (
            len(self.changes) > 1 and sum(kept.size for kept in self.changes) > MOST_CHARACTERS
        ):
            self.horizon = max(self.horizon, self.changes.pop(0).version)
