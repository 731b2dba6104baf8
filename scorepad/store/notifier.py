"""Tells listeners that a game or a table has changed, in this process and in the others.

A topic is a game's key, or what `table_topic` returns. A notification is only a hint to look again,
so a lost one costs a delay and nothing else.
"""

import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import sqlalchemy as sa

CHANNEL = "sushi_score"
MOST_TOPICS = 200  # PostgreSQL takes 8,000 bytes in a message
_PENDING = "pending topics"


def table_topic(table_id: int) -> str:
    return f"table-{table_id}"


def announce(connection: sa.Connection, *topics: str) -> None:
    """Queue these topics, to be sent to the listeners if this transaction commits."""
    connection.info.setdefault(_PENDING, set()).update(topics)


class Notifier:
    def __init__(self) -> None:
        self.listeners: list[Callable[[list[str]], object]] = []
        self._sender = secrets.token_hex(4)

    def pop_pending(self, connection: sa.Connection) -> list[str]:
        """Return the topics that `announce` queued on a connection, and clear them."""
        return list(connection.info.pop(_PENDING, ()))

    def notify(self, topics: list[str]) -> None:
        """Call this process's listeners with the topics that changed."""
        for listener in self.listeners if topics else ():
            listener(topics)

    def notify_other_processes(self, connection: sa.Connection, topics: list[str]) -> None:
        """Send the topics with PostgreSQL's NOTIFY, which delivers them at the commit."""
        for start in range(0, len(topics), MOST_TOPICS):
            text = " ".join([self._sender, *topics[start : start + MOST_TOPICS]])
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, text))

    def listen_to_other_processes(self, engine: sa.Engine) -> None:
        """Pass on PostgreSQL's notifications for ever, and connect again after any failure."""
        while True:
            with suppress(Exception), closing(engine.raw_connection()) as connection:
                driver: Any = connection.driver_connection
                connection.detach()
                driver.autocommit = True
                driver.execute(f"LISTEN {CHANNEL}")
                for message in driver.notifies():
                    sender, *topics = message.payload.split()
                    if sender != self._sender:
                        self.notify(topics)
            time.sleep(1)
