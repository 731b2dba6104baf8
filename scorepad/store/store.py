"""The store as a whole: opening it, and the few things that belong to the server."""

import secrets

import sqlalchemy as sa

from scorepad.errors import Unavailable
from scorepad.settings import GAMES_PER_MINUTE
from scorepad.store.batches import Batches
from scorepad.store.database import Database
from scorepad.store.figures import Figures
from scorepad.store.games import Games
from scorepad.store.imports import Imports
from scorepad.store.quota import Quota
from scorepad.store.schema import settings, tables
from scorepad.store.tables import Table, Tables, insert_table

_PING = sa.select(settings.c.name).limit(1)


class Store:
    def __init__(
        self, location: str, games_per_minute: int = GAMES_PER_MINUTE, journal: str = "WAL"
    ) -> None:
        name = "" if "://" in location else f" {location}"  # a URL may hold a password
        try:
            self.database = Database(location, journal)
            name = f" {self.database.name}"
            self.database.migrate()
            self.secret = self._secret()
        except Unavailable as error:
            raise Unavailable(f"The database{name} cannot be used. {error}") from error
        quota = Quota(self.database, games_per_minute)
        self.games = Games(self.database, quota)
        self.tables = Tables(self.database, quota)
        self.batches = Batches(self.database)
        self.imports = Imports(self.database, quota, self.batches)
        self.figures = Figures(self.database)

    def recover(self) -> None:
        """Finish what a stop cut off. With nothing to finish, this only reads."""
        self.batches.recover()
        self.tables.recover()

    def ping(self) -> None:
        with self.database.reading() as connection:
            connection.scalar(_PING)

    def close(self) -> None:
        self.database.engine.dispose()

    def home_table(self) -> Table:
        """The server's own table. If it was erased, a new one."""
        with self.database.writing() as connection:
            key = self._setting(connection, "home table")
            row = connection.execute(
                sa.select(tables).where(tables.c.key == key, ~tables.c.erased)
            ).first()
            table = Table(*row) if row else insert_table(connection)
            _set(connection, "home table", table.key)
        return table

    def _secret(self) -> str:
        """Signs forms. Kept here, it outlives a restart and is the same in every process."""
        with self.database.reading() as connection:
            if secret := self._setting(connection, "secret"):
                return secret
        with self.database.writing() as connection:
            secret = self._setting(connection, "secret") or secrets.token_hex()
            _set(connection, "secret", secret)
        return secret

    def _setting(self, connection: sa.Connection, name: str) -> str:
        self.database.lock(connection, "settings")
        value = connection.scalar(sa.select(settings.c.value).where(settings.c.name == name))
        return str(value or "")


def _set(connection: sa.Connection, name: str, value: str) -> None:
    connection.execute(settings.delete().where(settings.c.name == name))
    connection.execute(settings.insert(), {"name": name, "value": value})
