"""A game's record and its changes as rows of the database, and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.history.showings import showings_of
from scorepad.jsonfile import compact
from scorepad.play.editor import Editor
from scorepad.play.log import Change, Log
from scorepad.play.record import KEY, Record
from scorepad.store.news import Notice, announce, of_table
from scorepad.store.schema import DISH_SLOTS, changes, games, showings
from scoring.document import GAMES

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
        "document": record.text,
    }


def to_showings(record: Record) -> list[tuple[Any, ...]]:
    """The values of `SHOWN`, for each person. A game that has no result has none."""
    if record.deleted or not record.game.is_finished():
        return []
    found = showings_of(record.game, record.result)
    game, at = record.document["game"], int(record.played_at.timestamp())
    lineup = compact(sorted((own.person, own.place) for own in found))
    looks = dict(zip(record.game.players, record.document.get("looks", ()), strict=False))
    slots = (*GAMES[game].scoring_dishes, *[""] * DISH_SLOTS)[:DISH_SLOTS]
    return [
        (
            *(game, own.person, at, int(own is found[0]), own.total, int(own.place == 1)),
            *(own.score, own.best_round, own.total if own.dishes else None),
            *map((own.dishes or {}).get, slots),
            *(own.name, looks.get(own.name), lineup),
        )
        for own in found
    ]


SHOWN = [name for name in showings.c.keys() if name not in ("table_id", "game_id")]  # noqa: SIM118
_SHOW = showings.insert()
_UNSHOW = showings.delete().where(showings.c.game_id == sa.bindparam("row"))


class Prepared(NamedTuple):
    """A new game, with all the scoring done that storing it needs."""

    row: dict[str, Any]
    showings: list[tuple[Any, ...]]

    @classmethod
    def of(cls, record: Record) -> "Prepared":
        return cls(to_row(record), to_showings(record))


def insert_games(connection: sa.Connection, table_id: int, new: list[Prepared]) -> list[int]:
    connection.execute(games.insert(), [game.row | {"table_id": table_id} for game in new])
    keys = [game.row["key"] for game in new]
    ids = dict(
        connection.execute(sa.select(games.c.key, games.c.id).where(games.c.key.in_(keys))).all()
    )
    show(connection, table_id, {ids[game.row["key"]]: game.showings for game in new})
    announce(connection, Notice(of_table(table_id)))
    return list(ids.values())


def show(
    connection: sa.Connection, table_id: int, by_game: dict[int, list[tuple[Any, ...]]]
) -> None:
    rows = [
        dict(zip(SHOWN, values, strict=True), table_id=table_id, game_id=game_id)
        for game_id, own in by_game.items()
        for values in own
    ]
    if rows:
        connection.execute(_SHOW, rows)


def show_again(connection: sa.Connection, game_id: int, record: Record) -> None:
    connection.execute(_UNSHOW, {"row": game_id})
    show(connection, record.table_id, {game_id: to_showings(record)})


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
def editing(
    connection: sa.Connection, row: sa.Row[Any], last: Editor | None = None
) -> Iterator[Editor]:
    """Write what the block changed, as a new version. `last` is an edit that was committed."""
    if last and (last.record.version, last.record.text) == (row.version, row.document):
        editor = Editor(last.record, replace(last.log))
    else:
        editor = to_editor(connection, row)
    record, known = editor.record, {change.number for change in editor.log.changes}
    yield editor
    if editor.record is record or editor.record == record:
        return
    if editor.record.version == row.version:
        editor.record = replace(editor.record, version=row.version + 1)
    columns = to_row(editor.record) | {"horizon": editor.log.horizon}
    changed = {name: new for name, new in columns.items() if new != getattr(row, name)}
    connection.execute(_UPDATE, changed | {"row": row.id})
    tables = (Notice(of_table(table)) for table in (row.table_id, editor.record.table_id))
    announce(connection, Notice(row.key, editor.record.version), *tables)
    if not (row.playing and columns["playing"]):
        show_again(connection, row.id, editor.record)
    for change in editor.log.since(row.version):
        text = {"change": compact(vars(change))}
        if change.number in known:
            connection.execute(_EXTEND_CHANGE, text | {"row": row.id, "wanted": change.number})
        else:
            connection.execute(_ADD_CHANGE, text | {"game_id": row.id, "number": change.number})
    if known - {change.number for change in editor.log.changes}:
        connection.execute(_FORGET_CHANGES, {"row": row.id, "oldest": editor.log.changes[0].number})
