"""The few statements of a tap, for which SQLAlchemy takes longer than SQLite itself."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite


def driver_of(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection


class Statement:
    def __init__(self, query: Any, *columns: str) -> None:
        """`columns` are those that it writes. All values must be plain text or numbers."""
        self._query = query
        dialect = sqlite.dialect(paramstyle="named")
        self._text = str(query.compile(dialect=dialect, column_keys=list(columns)))

    def run(self, connection: sa.Connection, **values: object) -> Any:
        if connection.dialect.name != "sqlite":
            return connection.execute(self._query, values)
        return driver_of(connection).execute(self._text, values)
