"""Connections, transactions and migrations: all that differs between SQLite and PostgreSQL."""

import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from scorepad.errors import Damaged, DiskFull, Unavailable
from scorepad.store import sqlite
from scorepad.store.file import File
from scorepad.store.joint import Joint, Spoilt
from scorepad.store.news import News
from scorepad.store.sqlite import PATIENCE
from scorepad.store.statement import driver_of
from scorepad.store.turns import Turns

MIGRATIONS = Path(__file__).with_name("migrations")
READ_ONLY, IN_MEMORY = "read only", "in memory"  # in place of a journal
_FULL = "The disk is full."


class Database:
    def __init__(self, location: str, journal: str = "WAL") -> None:
        url = _url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        self.news = News()
        self.log: Callable[[str], None] = lambda cause: None  # hears once of each thing that fails
        self._logged: set[str] = set()
        self._damage: str | None = None
        self._file: File | None = None
        self._turns = Turns()
        self._joint: dict[int, Joint] = {}  # by thread
        self._one_writer = self._turns if self.is_sqlite else nullcontext()
        self.engine = self._sqlite(journal) if self.is_sqlite else _postgresql(url)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                try:
                    yield connection
                finally:
                    if self._is_stopgap(connection):  # the next one may find room again
                        connection.invalidate()
        except (DBAPIError, sqlite3.Error, sa.exc.TimeoutError) as error:
            raise self._noted(_unavailable(error)) from error
        except Unavailable as error:
            self._noted(error)
            raise

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """A transaction that is on disk when the block ends, or when `together` does."""
        if joint := self._joint.get(threading.get_ident()):
            return joint.part()
        return self._transaction()

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that this thread writes meanwhile waits for the disk once. It is all or nothing."""
        with self._transaction() as connection:
            joint = self._joint[threading.get_ident()] = Joint(connection)
            try:
                yield
            finally:
                del self._joint[threading.get_ident()]
            if joint.is_spoilt:
                raise Spoilt

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._one_writer:
            self._check()
            with self.reading() as connection, connection.begin():
                if self._is_stopgap(connection):
                    raise DiskFull(_FULL)
                if self.is_sqlite:
                    driver_of(connection).execute("BEGIN IMMEDIATE")
                self.news.take(connection)  # that of a transaction which failed
                yield connection
                notices = self.news.take(connection)
                if not self.is_sqlite:
                    self.news.tell_others(connection, notices)
            if self._file:
                self._file.wrote()
            self._logged.clear()
        self.news.tell(notices)

    @contextmanager
    def stepping(self) -> Iterator[sa.Connection]:
        """One of the many transactions of a long job."""
        with self._turns.giving_way(), self.writing() as connection:
            yield connection

    def check(self) -> None:
        """Refuse if what is written now could be lost."""
        with self._one_writer:
            self._check(with_wal=True)

    def examine(self) -> None:
        """Read a whole SQLite file, for damage that no query has met yet."""
        with self.reading() as connection:
            if self.is_sqlite and not sqlite.is_sound(driver_of(connection)):
                raise Damaged(sqlite.DAMAGED)

    def forget_deleted(self) -> None:
        """SQLite overwrites what is deleted, but older copies of it lie in `-wal`."""
        with self._one_writer:
            if self._file:
                self._file.empty_wal()

    def follow_others(self) -> None:
        """Hear PostgreSQL's other processes, or watch SQLite's file, as long as this one runs."""
        while True:
            if self._file:
                with suppress(Unavailable), self._one_writer:
                    self._check(with_wal=True)
                    self._file.tidy()
            else:
                with suppress(Exception), closing(self.engine.raw_connection()) as connection:
                    driver = connection.driver_connection
                    connection.detach()
                    self.news.relay(driver)
            time.sleep(1)

    def close(self) -> None:
        """Leaves SQLite as one whole file, if no other process has it open."""
        with self._one_writer:
            self.engine.dispose()
            if self._file:
                self._file.close()

    def lock(self, connection: sa.Connection, name: str) -> None:
        """Take turns with other processes until the transaction ends, as SQLite's writers do."""
        if not self.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))

    def migrate(self, to: str | None = None) -> None:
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

    def revision(self) -> str | None:
        """None for a database that is new."""
        with self.reading() as connection:
            if not sa.inspect(connection).has_table("alembic_version"):
                return None
            return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    def require_unicode(self) -> None:
        """SQL_ASCII keeps whatever bytes it is given."""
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
        path = Path(self.name)
        if journal == IN_MEMORY:
            return _engine(sqlite.in_memory, sa.StaticPool)
        if journal == READ_ONLY:
            return _engine(partial(sqlite.to_read, path), sa.StaticPool)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Unavailable(f"Its folder cannot be made: {error.strerror}.") from None
        if journal != "WAL":
            return _engine(partial(sqlite.to_write, path, journal), sa.QueuePool)
        self._file = File(path, self._hang_up)
        return _engine(self._file.connect, sa.QueuePool)

    def _hang_up(self) -> bool:
        if cast(sa.QueuePool, self.engine.pool).checkedout():
            return False
        self.engine.dispose()
        return True

    def _is_stopgap(self, connection: sa.Connection) -> bool:
        if not self._file or connection.invalidated:
            return False
        return isinstance(connection.connection.dbapi_connection, sqlite.Stopgap)

    def _check(self, with_wal: bool = False) -> None:
        try:
            if self._damage:  # writing to it could spoil what can still be read
                raise Damaged(self._damage)
            if self._file:
                self._file.check(with_wal)
        except sqlite3.Error as error:
            raise self._noted(_unavailable(error)) from error
        except Unavailable as error:
            self._noted(error)
            raise

    def _noted(self, error: Unavailable) -> Unavailable:
        if isinstance(error, Damaged):
            self._damage = self._damage or str(error)
        if str(error) not in self._logged:
            self._logged.add(str(error))
            self.log(str(error))
        return error


def newest_revision() -> str:
    """A migration's file starts with its revision, and they count up."""
    return max(path.name for path in MIGRATIONS.glob("versions/*.py")).partition("_")[0]


@contextmanager
def naming(location: str) -> Iterator[None]:
    """Says which database a failure is about, without the password that a URL may hold."""
    try:
        yield
    except Unavailable as error:
        name = "" if "://" in location else f" {location}"
        with suppress(Unavailable):
            url = _url(location).set(query={})
            name = f" {url.database if url.drivername == 'sqlite' else url.render_as_string()}"
        raise type(error)(f"The database{name} cannot be used. {error}") from error


def _url(location: str) -> sa.URL:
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


def _engine(connect: Callable[[], sqlite3.Connection], pool: type[sa.Pool]) -> sa.Engine:
    return sa.create_engine("sqlite://", creator=connect, poolclass=pool, hide_parameters=True)


def _postgresql(url: sa.URL) -> sa.Engine:
    timeouts = {"connect_timeout": str(PATIENCE), "tcp_user_timeout": str(PATIENCE * 2000)}
    options = f"-c lock_timeout={PATIENCE}s {url.query.get('options', '')}"
    url = url.set(query={**timeouts, **url.query, "options": options, "client_encoding": "utf8"})
    try:
        return sa.create_engine(
            url, pool_pre_ping=True, pool_timeout=PATIENCE, hide_parameters=True
        )
    except ImportError:
        raise Unavailable('PostgreSQL needs its driver: pip install ".[postgresql]"') from None


def _unavailable(error: Exception) -> Unavailable:
    own = getattr(error, "orig", error)
    if sqlite.is_damage(own):
        return Damaged(sqlite.DAMAGED)
    if sqlite.is_lack_of_room(own) or getattr(own, "sqlstate", "") == "53100":
        return DiskFull(_FULL)
    cause = (str(own).strip() or "no answer").splitlines()[0]
    return Unavailable(f"{cause[0].upper()}{cause[1:].rstrip('.')}.")
