"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from scorepad.errors import Unavailable
from scorepad.store.news import News

MIGRATIONS = Path(__file__).with_name("migrations")
PATIENCE = 5  # seconds to wait for a lock or a connection


class Database:
    def __init__(self, location: str, journal: str = "WAL") -> None:
        url = _url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        self.engine = _sqlite(url, journal) if self.is_sqlite else _postgresql(url)
        self.news = News()
        # SQLite's own wait for the write lock sleeps in long steps. Threads queue here instead.
        self._one_writer = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (DBAPIError, sa.exc.TimeoutError) as error:
            raise _unavailable(error) from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is on disk when the block ends."""
        with self._one_writer, self.reading() as connection, connection.begin():
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            self.news.take(connection)  # that of a transaction which failed
            yield connection
            notices = self.news.take(connection)
            if not self.is_sqlite:
                self.news.tell_others(connection, notices)
        self.news.tell(notices)

    def follow_others(self) -> None:
        """Hear PostgreSQL's other processes, for as long as this one runs."""
        while not self.is_sqlite:
            with suppress(Exception), closing(self.engine.raw_connection()) as connection:
                driver = connection.driver_connection
                connection.detach()
                self.news.relay(driver)
            time.sleep(1)

    def lock(self, connection: sa.Connection, name: str) -> None:
        """Take turns with other processes until the transaction ends, as SQLite's writers do."""
        if not self.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))

    def migrate(self) -> None:
        """A database that is up to date is only read."""
        if self._is_up_to_date():
            return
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
                command.upgrade(config, "head")
            except CommandError:
                raise Unavailable("It was written by a newer Sushi Score.") from None

    def _is_up_to_date(self) -> bool:
        """A migration's file starts with its revision, and they count up."""
        newest = max(path.name for path in MIGRATIONS.glob("versions/*.py")).partition("_")[0]
        with self.reading() as connection:
            if not sa.inspect(connection).has_table("alembic_version"):
                return False
            found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        return bool(found == newest)

    def back_up(self, target: Path) -> None:
        """A consistent copy of a SQLite database, even while it is being written."""
        with self.reading() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))


def _url(location: str) -> sa.URL:
    if "://" not in location:
        return sa.URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = sa.make_url(location)
    except (ArgumentError, ValueError):
        raise Unavailable("Its URL cannot be read.") from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unavailable("Give the path of a SQLite file, or a postgresql:// URL.")
    return url


def _sqlite(url: sa.URL, journal: str) -> sa.Engine:
    try:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(f"Its folder cannot be made: {error.strerror}.") from None
    arguments = {"timeout": PATIENCE, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=arguments, hide_parameters=True)
    sa.event.listen(engine, "connect", lambda connection, _: _prepare_sqlite(connection, journal))
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, journal: str) -> None:
    deadline = time.monotonic() + PATIENCE
    with closing(connection.cursor()) as cursor:
        while True:
            try:
                cursor.execute(f"PRAGMA journal_mode = {journal}")
                break
            except sqlite3.OperationalError as error:
                # This one ignores the busy timeout when two processes open a new file at once.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
        # FULL, since a power cut is harsher than a killed process.
        for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            cursor.execute(f"PRAGMA {pragma}")


def _postgresql(url: sa.URL) -> sa.Engine:
    timeouts = {"connect_timeout": str(PATIENCE), "tcp_user_timeout": str(PATIENCE * 2000)}
    options = f"-c lock_timeout={PATIENCE}s {url.query.get('options', '')}"
    url = url.set(query={**timeouts, **url.query, "options": options})
    try:
        return sa.create_engine(
            url, pool_pre_ping=True, pool_timeout=PATIENCE, hide_parameters=True
        )
    except ImportError:
        raise Unavailable('PostgreSQL needs its driver: pip install ".[postgresql]"') from None


def _unavailable(error: Exception) -> Unavailable:
    cause = (str(getattr(error, "orig", error)).strip() or "no answer").splitlines()[0]
    return Unavailable(f"{cause[0].upper()}{cause[1:].rstrip('.')}.")
