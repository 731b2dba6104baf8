"""A game's record as a row of the database, and back."""

import json
from typing import Any

import sqlalchemy as sa

from scorepad.jsonfile import compact
from scorepad.play.record import KEY, Record
from scorepad.store.schema import games

_COLUMNS = ("key", "table_id", "version", "deleted", "series")
_SHARING = ("revisions", "seat_ids", "shelved", "cut_short")


def is_key(text: str) -> bool:
    return KEY.fullmatch(text) is not None


def to_record(row: sa.Row[Any]) -> Record:
    columns = {name: getattr(row, name) for name in _COLUMNS}
    return Record(document=json.loads(row.document), **columns, **json.loads(row.sharing))


def to_row(record: Record) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _COLUMNS} | {
        "uid": record.document["uid"],
        "game": record.document["game"],
        "playing": not record.game.is_finished(),
        "played_at": record.played_at.replace(tzinfo=None),
        "sharing": compact({name: getattr(record, name) for name in _SHARING}),
        "document": compact(record.document),
    }


_UPDATE = games.update().where(games.c.id == sa.bindparam("row"))


def save(connection: sa.Connection, row: sa.Row[Any], record: Record) -> None:
    """Write what changed since the record was read from `row`, as a new version."""
    changed = {name: new for name, new in to_row(record).items() if new != getattr(row, name)}
    if changed:
        record.version += 1
        connection.execute(_UPDATE, changed | {"row": row.id, "version": record.version})
