"""Export, backup and salvage: getting games out of a database without writing to it."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import Damaged, Refusal, Unavailable
from scorepad.play.record import new_key
from scorepad.store.database import IN_MEMORY, READ_ONLY, Database, name_in_errors, newest_revision
from scorepad.store.schema import changes, games, tables
from scorepad.store.store import Store

Row = dict[str, Any]
_ESSENTIAL = ("settings", "tables", "games")
_UNDO = ("changes", "batches", "effects")  # needed to take back an interrupted import
LONGEST_GAP = 20_000  # unreadable ids in a row, after which no more are looked for


class Salvaged(NamedTuple):
    games: int
    lost: int | None  # None where even their number cannot be read
    new_tables: list[str]  # the keys of the tables that stand in for lost ones


@contextmanager
def store_to_read(location: str) -> Iterator[Store]:
    """Open a store without changing its database. An older one is migrated as a copy in memory."""
    with _source(location) as source:
        if (revision := source.revision()) == newest_revision():
            yield Store(source)
            return
        with closing(Database("copy", IN_MEMORY)) as copy:
            _rebuild(copy, revision, partial(_all_rows, source), _ESSENTIAL + _UNDO)
            store = Store(copy)
            store.batches.take_back_interrupted()
            yield store


def back_up(location: str, target: Path) -> tuple[str, int]:
    """Copy a SQLite database to `target`, and return the source's name and its number of games.

    The copy is consistent even while a server writes to the source.
    """
    with _new_file(target) as path, _source(location, sqlite_only=True) as source:
        try:
            with source.reading() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (path,))
        except Damaged:
            raise
        except Unavailable as error:
            raise Refusal(f"{target} cannot be written. {error}") from error
        with closing(Database(path, READ_ONLY)) as copy:
            return source.name, _count(copy, ~games.c.deleted)


def salvage(location: str, target: Path) -> Salvaged:
    """Copy what can still be read of a damaged SQLite database to `target`.

    Games keep their links. Their lists of changes, which could have holes, start anew.
    """
    with (
        _new_file(target) as path,
        _source(location, sqlite_only=True) as source,
        closing(Database(path, "MEMORY")) as copy,
    ):
        revision, expected = None, None
        with suppress(Damaged):
            revision = source.revision()
        with suppress(Damaged):
            expected = _count(source)
        _rebuild(copy, revision, partial(_readable_rows, source), _ESSENTIAL)
        with copy.writing() as connection:
            connection.execute(changes.delete())
            connection.execute(games.update().values(horizon=games.c.version))
            connection.execute(tables.update().values(figured=""))
            unnamed = tables.c.key.like("lost %")
            found = {
                own: new_key() for own in connection.scalars(sa.select(tables.c.id).where(unnamed))
            }
            for own, key in found.items():
                connection.execute(tables.update().where(tables.c.id == own), {"key": key})
        if not (saved := _count(copy)):
            raise Refusal(f"No game in {source.name} can be read. Restore a backup.")
        return Salvaged(saved, expected and expected - saved, list(found.values()))


@contextmanager
def _source(location: str, sqlite_only: bool = False) -> Iterator[Database]:
    """Open a database for reading, and refuse one that is missing or new."""
    with name_in_errors(location), closing(Database(location, READ_ONLY)) as source:
        if sqlite_only and not source.is_sqlite:
            raise Refusal("This is for SQLite. Back up PostgreSQL with pg_dump.")
        path = Path(source.name)
        if source.is_sqlite and not path.exists():
            raise Refusal(f"There is no database at {source.name}.")
        with source.reading() as connection:
            if not sa.inspect(connection).has_table("games"):
                raise Refusal(f"The database {source.name} is new, and holds no games.")
        yield source


@contextmanager
def _new_file(target: Path) -> Iterator[str]:
    """Yield the path of an empty file, which becomes `target` once it is whole and on disk.

    So not even a kill leaves half a copy under that name. Only its owner may read it.
    """
    _refuse_existing(target)
    try:
        handle, unfinished = tempfile.mkstemp(".unfinished", "sushi-score-", target.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    try:
        os.close(handle)
        yield unfinished
        with open(unfinished, "rb+") as file:
            os.fsync(file.fileno())
        _refuse_existing(target)
        os.rename(unfinished, target)
    finally:
        Path(unfinished).unlink(missing_ok=True)
    _sync_folder(target.parent)


def _refuse_existing(target: Path) -> None:
    if os.path.lexists(target):
        raise Refusal(f"{target} exists already. Give the copy a new name.")


def _sync_folder(folder: Path) -> None:
    """Put a folder's list of names on disk, where the system allows that. Windows does not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _rebuild(
    copy: Database,
    revision: str | None,
    rows: Callable[[sa.Table], Iterable[Row]],
    names: Iterable[str],
) -> None:
    """Fill an empty database with the rows of the named SQL tables, and migrate it to the newest.

    The rows go into the schema of `revision`, for which they were written. A game whose table is
    lost gets a stand-in table.
    """
    copy.migrate(revision)
    with copy.writing() as connection:
        (schema := sa.MetaData()).reflect(connection)
        own_tables, known = schema.tables["tables"], set()
        for name in filter(schema.tables.__contains__, names):
            for row in rows(schema.tables[name]):
                if name == "tables":
                    known.add(row["id"])
                elif name == "games" and (own := row["table_id"]) not in known:
                    known.add(own)
                    stand_in = {"id": own, "key": f"lost {own}", "name": ""}
                    if "watch_key" in own_tables.c:
                        stand_in["watch_key"] = new_key()
                    connection.execute(own_tables.insert(), stand_in)
                connection.execute(schema.tables[name].insert(), row)
    copy.migrate()


def _all_rows(source: Database, table: sa.Table) -> Iterator[Row]:
    return (row._asdict() for row in source.rows(sa.select(table)))


def _readable_rows(source: Database, table: sa.Table) -> Iterator[Row]:
    """Yield a SQL table's intact rows, reading one at a time to step over damaged pages."""
    place = sa.literal_column("rowid", sa.Integer)
    query = sa.select(place.label("place"), table).where(place >= sa.bindparam("first"))
    query, first, gap = query.order_by(place).limit(1), 0, 0
    with source.reading() as connection:
        while gap < LONGEST_GAP:
            try:
                if not (found := connection.execute(query, {"first": first}).mappings().first()):
                    return
                row = dict(found)
                first = max(first, row.pop("place"))
                for text in (row[name] for name in ("document", "sharing") if name in row):
                    json.loads(text)
            except (sa.exc.DBAPIError, TypeError, ValueError):
                first, gap = first + 1, gap + 1
                continue
            first, gap = first + 1, 0
            if all(row[column.name] is not None for column in table.c if not column.nullable):
                yield row


def _count(database: Database, *where: sa.ColumnElement[bool]) -> int:
    """Count the games that meet these conditions."""
    with database.reading() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(games).where(*where)) or 0
