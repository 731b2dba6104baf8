"""Finds who plays at a table, and what, from its latest games. Nothing else is kept about them."""

import json

from scorepad.play.looks import Regular, looks_of
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.rows import to_record
from scorepad.store.tables import Tables
from scoring.players import is_placeholder, person

LOOK_BACK = 300  # games, so that starting one does not slow down as the history grows


def regulars(tables: Tables, table_id: int) -> list[Regular]:
    """Return a table's named players and their looks: the most recent first, then by seat."""
    found: dict[str, Regular] = {}
    settled: set[str] = set()  # those whose look was written down, and not just their seat's
    for row in tables.latest_rows(table_id, LOOK_BACK):
        document = json.loads(row.document)
        looks = document.get("looks") or [None] * len(document["players"])
        unseen = [
            (index, person(name), look)
            for index, (name, look) in enumerate(zip(document["players"], looks, strict=True))
            if person(name) not in (settled if look else found) and not is_placeholder(name)
        ]
        if not unseen:  # as in most games, which then need no reading
            continue
        record = to_record(row)
        for index, who, look in unseen:
            if index < len(way_of(record).people):
                seat = record.seats[index]
                name = found[who].name if who in found else seat.name
                found[who] = Regular(name, seat.colour, seat.drawing)
                settled |= {who} if look else set()
    return _with_distinct_looks(found, settled)


def last_company(tables: Tables, table_id: int) -> list[str]:
    """Return the players of the latest game in which anyone had a name, with "" for the unnamed."""
    for row in tables.latest_rows(table_id, LOOK_BACK):
        names = ["" if is_placeholder(name) else name for name in way_of(to_record(row)).people]
        if any(names):
            return names
    return []


def last_set_up(tables: Tables, table_id: int, game: str) -> Record | None:
    """Return the latest game of one kind that says how it was set up, as bare scores do not."""
    records = (
        to_record(row) for row in tables.latest_rows(table_id, LOOK_BACK) if row.game == game
    )
    return next(
        (r for r in records if "totals" not in r.document or r.document.get("options")), None
    )


def _with_distinct_looks(found: dict[str, Regular], settled: set[str]) -> list[Regular]:
    """Return the regulars, with another look for each whose default look is in use.

    Without stored looks, everyone who sat first in some game would be the red cat.
    """
    used = [found[who].look for who in settled]
    for who, regular in found.items():
        if who not in settled:
            if regular.look in used:
                (rarest,) = looks_of([None], [look.text for look in used])
                found[who] = Regular(regular.name, *rarest)
            used.append(found[who].look)
    return list(found.values())
