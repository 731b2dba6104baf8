"""Merging a misspelt name into the right one."""

from dataclasses import replace
from datetime import tzinfo
from itertools import islice
from typing import Any

from scorepad.errors import Refusal
from scorepad.history.twins import twins_after_merge
from scorepad.play.editor import Edit
from scorepad.play.looks import Look
from scorepad.play.parts import look_part
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.batches import NAMED, Rows, Work
from scorepad.store.rows import to_record
from scoring.players import person
from scoring.text import say


class TwoPeople(Refusal):
    """Refuses a merge of two names that played in the same game, which is `record`."""

    def __init__(self, wrong: str, right: str, record: Record) -> None:
        super().__init__(
            say(
                "%(one)s and %(other)s played in the same game, so they are two people.",
                one=wrong,
                other=right,
            )
        )
        self.record = record


def plan_merge(wrong: str, right: str, look: Look | None, zone: tzinfo, stored: list[Rows]) -> Work:
    """Plan a merge in one table. `look` is that of the right person, if they have played here."""
    (rows,) = stored
    equal = list(islice(twins_after_merge(wrong, right, map(to_record, rows), zone), NAMED))

    def about(games: int) -> dict[str, Any]:
        if games:
            found = {"kind": "merge", "wrong": wrong, "right": right, "games": games}
            return found | ({"equal": equal} if equal else {})
        if person(wrong) == person(right):
            raise Refusal(say("%(name)s is spelt so everywhere.", name=right))
        raise Refusal(say("No game here has a %(name)s any more.", name=wrong))

    return Work([[]], rows, lambda editor: rename(wrong, right, editor.record, look), about)


def rename(wrong: str, right: str, record: Record, look: Look | None = None) -> Edit | None:
    """Rewrite the name in one game, so that exports carry the merge too."""
    players = dict(zip(map(person, record.document["players"]), record.seat_ids, strict=True))
    if person(wrong) not in players or record.name_of(players[person(wrong)]) == right:
        return None
    if person(right) != person(wrong) and person(right) in players:
        if record.deleted:  # it counts in no history, and keeps both names
            return None
        raise TwoPeople(wrong, right, record)
    way, player = way_of(record), players[person(wrong)]
    edit = way.rename({player: right})
    if not (look and look_part(player) in record.parts):
        return edit
    is_free = all({*look}.isdisjoint(own) for other, own in way.looks.items() if other != player)
    return replace(edit, sets=edit.sets | {look_part(player): look.text if is_free else None})
