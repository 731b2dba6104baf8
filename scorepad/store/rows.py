"""Converts between a game's record and its rows in the database. Every write of a game is here."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import compress
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from scorepad.errors import NotFound
from scorepad.jsonfile import compact
from scorepad.play.editor import Editor
from scorepad.play.log import Change, Log
from scorepad.play.record import KEY, Record
from scorepad.play.showings import showings_of
from scorepad.store.notifier import announce, table_topic
from scorepad.store.schema import DISH_SLOTS, changes, games, showings, tables
from scoring.document import GAMES
from scoring.text import say

ERASED = say("This table was erased, with all its games.")
_COLUMNS = ("key", "table_id", "version", "deleted", "series")
_SHARING = [field.name for field in fields(Record) if field.name not in (*_COLUMNS, "document")]

Item = TypeVar("Item")


def chunks(items: Sequence[Item], size: int = 500) -> Iterator[Sequence[Item]]:
    """Split a long list into slices, since a SQL statement takes only so many values."""
    return (items[start : start + size] for start in range(0, len(items), size))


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


def to_showings(record: Record) -> list[tuple[Any, ...]]:
    """Return a game's rows for History, one for each person, with the columns of `SHOWN`.

    A game that is deleted or unfinished has none.
    """
    if record.deleted or not record.game.is_finished():
        return []
    found = showings_of(record.game, record.result)
    game, at = record.document["game"], int(record.played_at.timestamp())
    named = {own.name: own.person for own in found}  # unnamed players stay in the lineup as ""
    lineup = compact(sorted((named.get(p.name, ""), p.place) for p in record.result.players))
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


class Prepared(NamedTuple):
    """Holds a game's row and showings, so that it can be scored before a transaction begins."""

    row: dict[str, Any]
    showings: list[tuple[Any, ...]]

    @classmethod
    def of(cls, record: Record) -> "Prepared":
        return cls(to_row(record), to_showings(record))


def lock_table(connection: sa.Connection, table_id: int) -> None:
    """Refuse a table that is erased, and keep an erasure waiting until this transaction ends.

    Call it before locking any of the table's games. An erasure locks in that order, and the other
    order would deadlock with it.
    """
    query = sa.select(tables.c.erased).where(tables.c.id == table_id)
    if connection.scalar(query.with_for_update(key_share=True)):
        raise NotFound(ERASED)


def insert_games(connection: sa.Connection, table_id: int, new: list[Prepared]) -> list[int]:
    """Add games and their showings to a table, and return their ids."""
    lock_table(connection, table_id)
    added: list[int] = []
    for some in chunks(new):
        rows = [{"chained_at": game.row["played_at"]} | game.row for game in some]
        connection.execute(games.insert(), [row | {"table_id": table_id} for row in rows])
        own = games.c.key.in_([game.row["key"] for game in some])
        ids = dict(connection.execute(sa.select(games.c.key, games.c.id).where(own)).all())
        _insert_showings(connection, [(table_id, ids[g.row["key"]], g.showings) for g in some])
        added += ids.values()
    announce(connection, table_topic(table_id))
    return added


GameShowings = tuple[int, int, list[tuple[Any, ...]]]  # a table's id, a game's id, and its showings


def _insert_showings(connection: sa.Connection, shown: list[GameShowings]) -> None:
    """Insert games' showings, leaving out the columns that are empty in all of them.

    For games with only final scores, that saves two thirds of the columns.
    """
    found = [(table_id, game_id, *values) for table_id, game_id, own in shown for values in own]
    are_used = [column.count(None) < len(found) for column in zip(*found, strict=True)]
    names = list(compress(["table_id", "game_id", *SHOWN], are_used))
    rows = [dict(zip(names, compress(values, are_used), strict=True)) for values in found]
    _execute_many(connection, showings.insert(), rows)


def replace_showings(connection: sa.Connection, shown: list[GameShowings]) -> None:
    _execute_many(connection, _DELETE_SHOWINGS, [{"row": game_id} for _, game_id, _ in shown])
    _insert_showings(connection, shown)


def _execute_many(connection: sa.Connection, statement: sa.Executable, rows: list[Any]) -> None:
    if rows:
        connection.execute(statement, rows)


_ROW = sa.bindparam("row", type_=sa.Integer)
_UPDATE = games.update().where(games.c.id == _ROW)
_DELETE_SHOWINGS = showings.delete().where(showings.c.game_id == _ROW)
_DELETE_CHANGE = changes.delete().where(
    changes.c.game_id == _ROW, changes.c.number == sa.bindparam("old")
)
_CHANGES = sa.select(changes.c.game_id, changes.c.change).order_by(changes.c.number)
_CHANGES = _CHANGES.where(changes.c.game_id.in_(sa.bindparam("ids", expanding=True)))


class Stored(NamedTuple):
    """Holds a game's row, and its logged changes as JSON texts."""

    row: sa.Row[Any]
    changes: list[str]

    def editor(self) -> Editor:
        log = Log(self.row.horizon, [Change(**json.loads(text)) for text in self.changes])
        return Editor(to_record(self.row), log)


def with_changes(connection: sa.Connection, rows: Sequence[sa.Row[Any]]) -> list[Stored]:
    """Load the logged changes of these games."""
    texts = defaultdict(list)
    for some in chunks(rows):
        for game_id, text in connection.execute(_CHANGES, {"ids": [row.id for row in some]}):
            texts[game_id].append(text)
    return [Stored(row, texts[row.id]) for row in rows]


class Update(NamedTuple):
    """Holds all that must be written for a changed game, already scored."""

    old: sa.Row[Any]
    game: Prepared
    logged: dict[int, str]  # the changes that are new or extended, by number
    dropped: list[int]  # the numbers of those that are extended, or have left the log


@contextmanager
def preparing(stored: Stored, updates: list[Update]) -> Iterator[Editor]:
    """Lend a game's editor. If that changes the game, add its next version to `updates`."""
    editor = stored.editor()
    old, known = editor.record, {change.number for change in editor.log.changes}
    yield editor
    if editor.record == old:
        return
    if editor.record.version == old.version:
        editor.record = replace(editor.record, version=old.version + 1)
    game = Prepared.of(editor.record)
    game.row["horizon"] = editor.log.horizon
    logged = {change.number: compact(change._asdict()) for change in editor.log.since(old.version)}
    kept = {change.number for change in editor.log.changes} - logged.keys()
    updates.append(Update(stored.row, game, logged, list(known - kept)))


def update_games(connection: sa.Connection, updates: list[Update]) -> None:
    """Write changed games with their logs and showings, and announce them."""
    _execute_many(connection, _UPDATE, [new.row | {"row": old.id} for old, new, *_ in updates])
    dropped = [{"row": own.old.id, "old": number} for own in updates for number in own.dropped]
    _execute_many(connection, _DELETE_CHANGE, dropped)
    logged = [
        {"game_id": own.old.id, "number": number, "change": text}
        for own in updates
        for number, text in own.logged.items()
    ]
    _execute_many(connection, changes.insert(), logged)
    counting = [(old, new) for old, new, *_ in updates if new.showings or not old.playing]
    replace_showings(connection, [(n.row["table_id"], old.id, n.showings) for old, n in counting])
    for old, new, *_ in updates:
        announce(connection, old.key, *map(table_topic, (old.table_id, new.row["table_id"])))


Sources = dict[int, dict[str, str]]  # by a game's id, what to add to its record's `sources`


def add_sources(connection: sa.Connection, sources: Sources) -> None:
    """Note which imported rows these games were matched with.

    No phone shows that, so the games' versions stay as they are.
    """
    for some in chunks(sorted(sources)):
        query = sa.select(games.c.id, games.c.sharing).where(games.c.id.in_(some))
        changed = []
        for game_id, text in connection.execute(query.order_by(games.c.id).with_for_update()):
            sharing = json.loads(text)
            old = sharing.get("sources", {})
            if (new := old | sources[game_id]) != old:
                changed.append({"row": game_id, "sharing": compact(sharing | {"sources": new})})
        _execute_many(connection, _UPDATE, changed)


@contextmanager
def editing(connection: sa.Connection, row: sa.Row[Any]) -> Iterator[Editor]:
    """Lend a game's editor, and write the game if the block changes it."""
    updates: list[Update] = []
    with preparing(with_changes(connection, [row])[0], updates) as editor:
        yield editor
    update_games(connection, updates)
