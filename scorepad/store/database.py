"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from scorepad.errors import Damaged, DiskFull, Misplaced, Unavailable
from scorepad.store import sqlite
from scorepad.store.notifier import Notifier
from scorepad.store.sqlite import TIMEOUT

MIGRATIONS = Path(__file__).with_name("migrations")
READ_ONLY, IN_MEMORY = "read only", "in memory"  # in place of a journal


class Database:
    """Lends connections to a SQLite file or a PostgreSQL database.

    SQLite has one connection, which threads use in turn, so never nest `reading` or `writing`
    blocks. `journal` is a SQLite journal mode, `READ_ONLY` or `IN_MEMORY`.
    """

    def __init__(self, location: str, journal: str = "DELETE") -> None:
        url = _url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        self.notifier = Notifier()
        self.log: Callable[[str], None] = lambda cause: None  # called once for each kind of failure
        self._logged: set[str] = set()
        self._damage: str | None = None
        self._file: os.stat_result | None = None
        self.engine = self._sqlite(journal) if self.is_sqlite else _postgresql(url)

    @contextmanager
    def reading(self, is_writing: bool = False) -> Iterator[sa.Connection]:
        """Lend a connection, and turn the driver's errors into `Unavailable`."""
        try:
            with self.engine.connect() as connection:
                if is_writing and self._damage:  # a write could spoil what can still be read
                    raise Damaged(self._damage)
                if self._file:
                    sqlite.check_in_place(Path(self.name), self._file, is_writing)
                yield connection
        except (DBAPIError, sqlite3.Error, sa.exc.TimeoutError) as error:
            raise self._report(_unavailable(error)) from error
        except Unavailable as error:
            self._report(error)
            raise

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Run one transaction, which is on disk when the block ends."""
        # Not an option of the connection, which PgBouncer would refuse.
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else f"SET LOCAL lock_timeout = '{TIMEOUT}s'"
        with self.reading(is_writing=True) as connection, connection.begin():
            connection.exec_driver_sql(begin)
            self.notifier.pop_pending(connection)  # drop what a failed transaction left
            yield connection
            topics = self.notifier.pop_pending(connection)
            if not self.is_sqlite:
                self.notifier.notify_other_processes(connection, topics)
        self._logged.clear()
        self.notifier.notify(topics)

    def rows(self, query: sa.Executable) -> list[Any]:
        """Read all of a query's rows at once, since a reader keeps SQLite's writers waiting."""
        with self.reading() as connection:
            return list(connection.execute(query))

    def check_integrity(self) -> None:
        """Read a whole SQLite file, and raise `Damaged` if any part of it is."""
        if self.is_sqlite and self.rows(sa.text("PRAGMA integrity_check(1)")) != [("ok",)]:
            raise self._report(Damaged(sqlite.DAMAGED))

    def close(self) -> None:
        self.engine.dispose()

    def lock(self, connection: sa.Connection, name: str) -> None:
        """Hold a named lock across all processes until the transaction ends.

        SQLite needs none, since it allows only one writer at a time.
        """
        if not self.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))

    def migrate(self, to: str | None = None) -> None:
        """Upgrade the schema to revision `to`, or to the newest, in one transaction."""
        # Alembic takes longer to import than all the rest, which a phone would feel at every start.
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            self.lock(connection, "migrate")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, to or "head")
            except CommandError:
                raise Unavailable("It was written by a newer Sushi Score.") from None
        self._file = self._file and os.stat(self.name)  # a new one is no longer empty

    def revision(self) -> str | None:
        """Return the schema's Alembic revision, or None if the database is new."""
        with self.reading() as connection:
            if not sa.inspect(connection).has_table("alembic_version"):
                return None
            return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    def require_unicode(self) -> None:
        """Refuse a PostgreSQL database whose encoding cannot hold every name.

        SQL_ASCII is accepted, since it keeps whatever bytes it is given.
        """
        if self.is_sqlite:
            return
        with self.reading() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise Unavailable(
                f"Its encoding, {encoding}, cannot hold every name."
                " Make one with `createdb -E UTF8 -T template0 --locale C`."
            )

    def _sqlite(self, journal: str) -> sa.Engine:
        """Make an engine with a single connection, creating the file if it is to be written."""
        path = Path(self.name)
        connect: Callable[[], sqlite3.Connection]
        if journal == IN_MEMORY:
            connect = partial(sqlite3.connect, ":memory:", isolation_level=None)
        elif journal == READ_ONLY:
            connect = partial(sqlite.connect, path, None)
        else:
            self._file = sqlite.create(path)
            connect = partial(sqlite.connect, path, journal)
        single = {"pool_size": 1, "max_overflow": 0, "pool_timeout": TIMEOUT}
        return sa.create_engine(
            "sqlite://", creator=connect, poolclass=sa.QueuePool, hide_parameters=True, **single
        )

    def _report(self, error: Unavailable) -> Unavailable:
        """Log an error unless it was just logged, and return it. Damage stops all later writes."""
        if isinstance(error, Damaged):
            self._damage = self._damage or str(error)
        if str(error) not in self._logged:
            self._logged.add(str(error))
            self.log(str(error))
        return error


def newest_revision() -> str:
    """Return the newest migration's revision from the files' names, without loading Alembic."""
    return max(path.name for path in MIGRATIONS.glob("versions/*.py")).partition("_")[0]


@contextmanager
def name_in_errors(location: str) -> Iterator[None]:
    """Add the database's name, without any password, to an `Unavailable` raised in the block."""
    try:
        yield
    except Unavailable as error:
        name = "" if "://" in location else f" {location}"
        with suppress(Unavailable):
            url = _url(location).set(query={})
            name = f" {url.database if url.drivername == 'sqlite' else url.render_as_string()}"
        raise type(error)(f"The database{name} cannot be used. {error}") from error


def _url(location: str) -> sa.URL:
    """Turn a path or URL, as the user gave it, into SQLAlchemy's URL."""
    if "://" not in location:
        try:
            return sa.URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
        except RuntimeError:
            raise Unavailable("There is no such home folder.") from None
    try:
        url = sa.make_url(location)
    except (ArgumentError, ValueError):
        raise Unavailable("Its URL cannot be read.") from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unavailable("Give the path of a SQLite file, or a postgresql:// URL.")
    return url


def _postgresql(url: sa.URL) -> sa.Engine:
    """Make an engine that times out, and that reconnects after the server was away."""
    timeouts = {"connect_timeout": str(TIMEOUT), "tcp_user_timeout": str(TIMEOUT * 2000)}
    try:
        return sa.create_engine(
            url.set(query={**timeouts, **url.query, "client_encoding": "utf8"}),
            connect_args={"prepare_threshold": None},  # a pooler may lend another connection
            pool_pre_ping=True,
            pool_timeout=TIMEOUT,
            hide_parameters=True,
        )
    except ImportError:
        raise Unavailable('PostgreSQL needs its driver: pip install ".[postgresql]"') from None


def _unavailable(error: Exception) -> Unavailable:
    """Turn a driver's error into one of ours, with a cause that a user can read."""
    own = getattr(error, "orig", error)
    code = sqlite.error_code(own) or getattr(own, "sqlstate", None) or ""
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return Damaged(sqlite.DAMAGED)
    if code == "SQLITE_READONLY_DBMOVED":
        return Misplaced(sqlite.MISPLACED)
    if code in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "53100"):  # the second, at a quota or limit
        return DiskFull("The disk is full.")
    if isinstance(error, sa.exc.TimeoutError):
        return Unavailable("It is busy.")
    cause = (str(own).strip() or "no answer").splitlines()[0]
    return Unavailable(f"{cause[0].upper()}{cause[1:].rstrip('.')}.")
