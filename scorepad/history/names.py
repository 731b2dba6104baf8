"""Merging a misspelt name into the right one."""

from scorepad.errors import Refusal
from scorepad.play import seating
from scorepad.play.record import Record
from scoring.players import person


def merge(wrong: str, right: str, record: Record) -> bool:
    """Rewrite the name in one game, so that exports carry the merge too."""
    seats = {person(name): seat for seat, name in enumerate(record.document["players"], 1)}
    if person(wrong) not in seats:
        return False
    if person(right) != person(wrong) and person(right) in seats:
        raise Refusal(f"{wrong} and {right} played in the same game, so they are two people.")
    seating.rename(record, {seats[person(wrong)]: right})
    return True
