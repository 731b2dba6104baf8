"""A game's record and its changes as rows of the database, and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from scorepad.jsonfile import compact
from scorepad.play.editor import Editor
from scorepad.play.log import Change, Log
from scorepad.play.record import KEY, Record
from scorepad.store.schema import changes, games

_COLUMNS = ("key", "table_id", "version", "deleted", "series")
_SHARING = ("revisions", "seat_ids", "shelved", "phones")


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
_OF_GAME = changes.c.game_id == sa.bindparam("row")
_CHANGES = sa.select(changes.c.change).where(_OF_GAME).order_by(changes.c.number)
_ADD_CHANGE = changes.insert()
_EXTEND_CHANGE = changes.update().where(_OF_GAME, changes.c.number == sa.bindparam("wanted"))
_FORGET_CHANGES = changes.delete().where(_OF_GAME, changes.c.number < sa.bindparam("oldest"))


def to_editor(connection: sa.Connection, row: sa.Row[Any]) -> Editor:
    texts = connection.scalars(_CHANGES, {"row": row.id})
    return Editor(to_record(row), Log(row.horizon, [Change(**json.loads(text)) for text in texts]))


@contextmanager
def editing(connection: sa.Connection, row: sa.Row[Any]) -> Iterator[Editor]:
    """Write what the block changed, as a new version."""
    editor = to_editor(connection, row)
    record, known = editor.record, {change.number for change in editor.log.changes}
    yield editor
    if editor.record == record:
        return
    if editor.record.version == row.version:
        editor.record = replace(editor.record, version=row.version + 1)
    columns = to_row(editor.record) | {"horizon": editor.log.horizon}
    changed = {name: new for name, new in columns.items() if new != getattr(row, name)}
    connection.execute(_UPDATE, changed | {"row": row.id})
    for change in editor.log.since(row.version):
        text = {"change": compact(vars(change))}
        if change.number in known:
            connection.execute(_EXTEND_CHANGE, text | {"row": row.id, "wanted": change.number})
        else:
            connection.execute(_ADD_CHANGE, text | {"game_id": row.id, "number": change.number})
    if known - {change.number for change in editor.log.changes}:
        connection.execute(_FORGET_CHANGES, {"row": row.id, "oldest": editor.log.changes[0].number})
