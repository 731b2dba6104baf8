"""Limits the new games from one address, by a count that all processes share."""

import time

import sqlalchemy as sa

from scorepad.errors import TooMany
from scorepad.store.database import Database
from scorepad.store.schema import recent_games
from scoring.text import say_n

WINDOW = 60  # seconds


class Quota:
    def __init__(self, database: Database, per_minute: int) -> None:
        self._database = database
        self._limit = per_minute

    def spend_on_import(self, address: str, games: int) -> None:
        """Count an import against an address's limit, in a transaction of its own."""
        with self._database.writing() as connection:
            self.spend(connection, address, games)

    def spend(self, connection: sa.Connection, address: str, games: int = 1) -> None:
        """Count new games against an address's limit, or raise `TooMany` if it is reached."""
        self._database.lock(connection, "arrivals")
        now = time.time()
        # Rows dated in the future were written before the clock was set back.
        is_over = sa.or_(recent_games.c.at <= now - WINDOW, recent_games.c.at > now + WINDOW)
        connection.execute(recent_games.delete().where(is_over))
        spent = sa.select(sa.func.sum(recent_games.c.games)).where(
            recent_games.c.address == address
        )
        if (connection.scalar(spent) or 0) >= self._limit:
            raise TooMany(
                say_n(
                    "This address has reached the limit of %(num)s new game a minute."
                    " Wait a minute and try again.",
                    "This address has reached the limit of %(num)s new games a minute."
                    " Wait a minute and try again.",
                    self._limit,
                )
            )
        # A big import uses a tenth of the limit, which leaves room to play after it.
        cost = max(min(games, self._limit // 10), 1)
        connection.execute(recent_games.insert(), {"address": address, "at": now, "games": cost})
