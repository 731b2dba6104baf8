"""Telling whoever waits that a game or a table has changed, in this process and in the others.

News is only ever a hint to look again, so a notice that is lost costs a delay and nothing else.
"""

import json
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

import sqlalchemy as sa

CHANNEL = "sushi_score"
MOST_A_MESSAGE = 100  # PostgreSQL takes 8,000 bytes
_PENDING = "news"


class Notice(NamedTuple):
    topic: str
    version: int | None = None  # a game's, where it is known


def of_table(table_id: int) -> str:
    """A game's topic is its key."""
    return f"table {table_id}"


def announce(connection: sa.Connection, *notices: Notice) -> None:
    """They go out if this transaction is committed."""
    connection.info.setdefault(_PENDING, {}).update(dict.fromkeys(notices))


class News:
    def __init__(self) -> None:
        self.listeners: list[Callable[[list[Notice]], None]] = []
        self._sender = secrets.token_hex(4)

    def take(self, connection: sa.Connection) -> list[Notice]:
        return list(connection.info.pop(_PENDING, ()))

    def tell_others(self, connection: sa.Connection, notices: list[Notice]) -> None:
        for start in range(0, len(notices), MOST_A_MESSAGE):
            text = json.dumps([self._sender, notices[start : start + MOST_A_MESSAGE]])
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, text))

    def tell(self, notices: list[Notice]) -> None:
        for listener in self.listeners if notices else ():
            listener(notices)

    def relay(self, connection: Any) -> None:
        """Pass on what other processes tell, until this psycopg connection fails."""
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        for message in connection.notifies():
            sender, notices = json.loads(message.payload)
            if sender != self._sender:
                self.tell([Notice(*notice) for notice in notices])
