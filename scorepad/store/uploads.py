"""Files that are kept while their import is previewed."""

import gzip
import time
from typing import Any

import sqlalchemy as sa

from scorepad.errors import NotFound
from scorepad.play.record import new_key
from scorepad.store.database import Database
from scorepad.store.rows import is_key, lock_table
from scorepad.store.schema import tables, uploads
from scorepad.store.tables import Table, insert_table
from scoring.text import say

UPLOAD_LASTS = 3600  # seconds
MOST_UPLOADS = 50


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hold(self, table: Table | None, content: bytes) -> str:
        key, packed = new_key(), gzip.compress(content, 1)
        latest = sa.select(uploads.c.key).order_by(uploads.c.at.desc()).limit(MOST_UPLOADS - 1)
        with self._database.writing() as connection:
            if table:
                lock_table(connection, table.id)
            is_old = sa.or_(uploads.c.at < time.time() - UPLOAD_LASTS, uploads.c.key.not_in(latest))
            connection.execute(uploads.delete().where(is_old))
            new = {"key": key, "table_id": table and table.id, "at": time.time(), "content": packed}
            connection.execute(uploads.insert(), new)
        return key

    def held(self, key: str) -> tuple[Table | None, bytes]:
        with self._database.reading() as connection:
            table, row = _held(connection, key)
        return table, gzip.decompress(row.content)

    def start_table(self, key: str) -> Table:
        """Give a file that is meant for a new table that one, once."""
        with self._database.writing() as connection:
            table = _held(connection, key)[0] or insert_table(connection)
            connection.execute(uploads.update().where(uploads.c.key == key), {"table_id": table.id})
        return table

    def release(self, key: str) -> None:
        with self._database.writing() as connection:
            connection.execute(uploads.delete().where(uploads.c.key == key))


def _held(connection: sa.Connection, key: str) -> tuple[Table | None, sa.Row[Any]]:
    own = uploads.c.key == (key if is_key(key) else "")
    if not (row := connection.execute(sa.select(uploads).where(own).with_for_update()).first()):
        raise NotFound(say("That file is no longer held here. Pick it again."))
    found = connection.execute(sa.select(tables).where(tables.c.id == row.table_id)).first()
    return Table._make(found) if found else None, row
