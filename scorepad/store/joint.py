"""One transaction for several writes, none of which may be confirmed before it ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from scorepad.errors import Unavailable


class Spoilt(Exception):
    """One of the writes failed or was refused, so none is kept."""


@dataclass
class Joint:
    connection: sa.Connection
    is_spoilt: bool = False

    @contextmanager
    def part(self) -> Iterator[sa.Connection]:
        if self.is_spoilt:  # SQLite may have rolled back, and would then commit each statement
            raise Unavailable
        self.is_spoilt = True
        try:
            yield self.connection
        except (DBAPIError, sqlite3.Error) as error:
            raise Unavailable from error
        self.is_spoilt = False
