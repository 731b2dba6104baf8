"""Merging a misspelt name into the right one."""

from scorepad.errors import Refusal
from scorepad.play.editor import Edit
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scoring.players import person
from scoring.text import say


class TwoPeople(Refusal):
    def __init__(self, wrong: str, right: str, record: Record) -> None:
        super().__init__(
            say(
                "%(one)s and %(other)s played in the same game, so they are two people.",
                one=wrong,
                other=right,
            )
        )
        self.record = record


def merge(wrong: str, right: str, record: Record) -> Edit | None:
    """Rewrite the name in one game, so that exports carry the merge too."""
    players = dict(zip(map(person, record.document["players"]), record.seat_ids, strict=True))
    if person(wrong) not in players or record.name_of(players[person(wrong)]) == right:
        return None
    if person(right) != person(wrong) and person(right) in players:
        if record.deleted:  # it counts in no history, and keeps both names
            return None
        raise TwoPeople(wrong, right, record)
    return way_of(record).rename({players[person(wrong)]: right})
