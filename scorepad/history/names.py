"""Merging a misspelt name into the right one."""

from scorepad.errors import Refusal
from scorepad.play.editor import Edit
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring.players import person


def merge(wrong: str, right: str, record: Record) -> Edit | None:
    """Rewrite the name in one game, so that exports carry the merge too."""
    players = dict(zip(map(person, record.document["players"]), record.seat_ids, strict=True))
    if person(wrong) not in players:
        return None
    if person(right) != person(wrong) and person(right) in players:
        raise Refusal(f"{wrong} and {right} played in the same game, so they are two people.")
    return way_of(record).rename({players[person(wrong)]: right})
