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
from scorepad.store.statement import Statement
from scoring.document import GAMES

_COLUMNS = ("key", "table_id", "version", "deleted", "series")
_SHARING = ("revisions", "count_revisions", "seat_ids", "shelved", "phones", "writers", "taken")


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
_TAPPED = ("version", "sharing", "document")  # all that most taps change
_TAP = Statement(_UPDATE, *_TAPPED)
_OF_GAME = changes.c.game_id == sa.bindparam("row")
_CHANGES = sa.select(changes.c.change).where(_OF_GAME).order_by(changes.c.number)
_ADD_CHANGE = Statement(changes.insert(), "game_id", "number", "change")
_EXTEND_CHANGE = Statement(
    changes.update().where(_OF_GAME, changes.c.number == sa.bindparam("wanted")), "change"
)
_FORGET_CHANGES = changes.delete().where(_OF_GAME, changes.c.number < sa.bindparam("oldest"))


class Stored(NamedTuple):
    """A game as the database has it."""

    columns: dict[str, Any]
    record: Record
    log: Log

    @classmethod
    def read(cls, connection: sa.Connection, row: sa.Row[Any]) -> "Stored":
        texts = connection.scalars(_CHANGES, {"row": row.id})
        log = Log(row.horizon, [Change(**json.loads(text)) for text in texts])
        return cls(row._asdict(), to_record(row), log)

    def editor(self) -> Editor:
        return Editor(self.record, Log(self.log.horizon, self.log.changes))

    def write(self, connection: sa.Connection, editor: Editor) -> "Stored":
        """What its editor has changed, as a new version."""
        old, row = self.columns, self.columns["id"]
        if editor.record is self.record or editor.record == self.record:
            return self
        if editor.record.version == old["version"]:
            editor.record = replace(editor.record, version=old["version"] + 1)
        record = editor.record
        new = old | to_row(record) | {"horizon": editor.log.horizon}
        changed = {name: value for name, value in new.items() if value != old[name]}
        if changed.keys() == set(_TAPPED):
            _TAP.run(connection, row=row, **changed)
        else:
            connection.execute(_UPDATE, changed | {"row": row})
        tables = [Notice(of_table(table)) for table in {old["table_id"], record.table_id}]
        announce(connection, Notice(record.key, record.version), *tables)
        if not (old["playing"] and new["playing"]):
            show_again(connection, row, record)
        self._write_log(connection, editor.log)
        return Stored(new, record, editor.log)

    def _write_log(self, connection: sa.Connection, log: Log) -> None:
        row, known = self.columns["id"], [change.number for change in self.log.changes]
        for change in log.since(self.record.version):
            text = compact(change._asdict())
            if change.number in known:
                _EXTEND_CHANGE.run(connection, change=text, row=row, wanted=change.number)
            else:
                _ADD_CHANGE.run(connection, change=text, game_id=row, number=change.number)
        if known and known[0] < log.changes[0].number:
            connection.execute(_FORGET_CHANGES, {"row": row, "oldest": log.changes[0].number})


@contextmanager
def editing(connection: sa.Connection, row: sa.Row[Any]) -> Iterator[Editor]:
    stored = Stored.read(connection, row)
    yield (editor := stored.editor())
    stored.write(connection, editor)
