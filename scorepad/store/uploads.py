"""Holds uploaded files, with their scored games, while their import is previewed."""

import gzip
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from scorepad.errors import NotFound, Overloaded, Unavailable
from scorepad.jsonfile import KB, compact
from scorepad.play.record import new_key
from scorepad.store.database import Database
from scorepad.store.fingerprint import fingerprint
from scorepad.store.rows import is_key, lock_table
from scorepad.store.schema import tables, uploads
from scorepad.store.tables import Table
from scoring.text import say

LIFETIME = 3600  # seconds
KEPT = 5  # uploads of one sender. A newer one replaces their own oldest, and nobody else's.
ROOM = 200 * KB * KB  # bytes for all uploads together, compressed
ROOM_FOR_ADDRESS = 50 * KB * KB
LEAST_SIZE = 16 * KB  # what an upload counts for besides its bytes, which limits their number
GONE = say("That file is no longer held here. Pick it again.")
_FULL = say("The server holds too many files just now. Nothing was changed. Try again later.")


class Sender(NamedTuple):
    phone: str = ""  # empty if a program sent it through the API
    address: str = ""  # empty on the pocket site, where room is not limited
    tables: Sequence[Table] = ()  # the file may come from any of these, so it is erased with each


class Upload(NamedTuple):
    key: str
    table: Table | None  # the one that was picked
    state: dict[str, Any]


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hold(
        self, table: Table | None, sender: Sender, state: object, content: bytes, games: bytes
    ) -> str:
        """Store a file's bytes, its packed games or both, and return the preview's key."""
        linked = sorted({*sender.tables, *filter(None, [table])})
        new = {
            "key": (key := new_key()),
            "table_id": table and table.id,
            "at": time.time(),
            "phone": sender.phone,
            "address": sender.address,
            "erased_with": " ".join(own.key for own in linked),
            "figured": fingerprint(),
            "state": compact(state),
            "content": content and gzip.compress(content, 1),
            "games": games,
        }
        own = sa.select(uploads.c.key).where(uploads.c.phone == sender.phone)
        own = own if sender.phone else own.where(uploads.c.table_id == new["table_id"])
        older = own.order_by(uploads.c.at.desc()).offset(KEPT - 1)
        with self._database.writing() as connection:
            for one in linked:
                lock_table(connection, one.id)
            self._database.lock(connection, "uploads")
            connection.execute(uploads.delete().where(_is_expired() | uploads.c.key.in_(older)))
            connection.execute(uploads.insert(), new)
            _check_room(connection, key)
        return key

    def get(self, key: str, phone: str) -> Upload:
        """Find a preview. One that a program sent is open to any phone until one claims it."""
        query = sa.select(uploads.c.table_id, uploads.c.state)
        row = self._row(query.where(uploads.c.phone.in_(["", phone])), key)
        found = self._database.rows(sa.select(tables).where(tables.c.id == row.table_id))
        return Upload(key, Table._make(found[0]) if found else None, json.loads(row.state))

    def content(self, key: str) -> bytes:
        """Return the bytes of the uploaded file."""
        return gzip.decompress(self._row(sa.select(uploads.c.content), key).content)

    def games(self, key: str) -> bytes:
        """Return the file's scored games, as `transfer/previews.py` packed them."""
        return bytes(self._row(sa.select(uploads.c.games), key).games)

    def update(self, key: str, phone: str, state: object, games: bytes | None = None) -> None:
        """Claim a preview for a phone, and store its state and perhaps its games anew."""
        new = {"phone": phone, "state": compact(state)} | ({"games": games} if games else {})
        with self._database.writing() as connection:
            self._database.lock(connection, "uploads")
            connection.execute(uploads.update().where(uploads.c.key == key), new)
            if games:
                _check_room(connection, key)

    def release(self, key: str, phone: str) -> None:
        """Empty an imported upload. Its key stays, so that a second tap finds the outcome."""
        empty = {"phone": phone, "state": "{}", "content": b"", "games": b""}
        with self._database.writing() as connection:
            connection.execute(uploads.update().where(uploads.c.key == key), empty)

    def delete_expired(self) -> None:
        """Delete the expired uploads. If the database is unavailable, leave them for next time."""
        with suppress(Unavailable):
            if self._database.rows(sa.select(uploads.c.key).where(_is_expired())):
                with self._database.writing() as connection:
                    connection.execute(uploads.delete().where(_is_expired()))

    def _row(self, query: sa.Select[Any], key: str) -> Any:
        query = query.where(uploads.c.key == key, ~_is_expired())
        if not (rows := self._database.rows(query) if is_key(key) else []):
            raise NotFound(GONE)
        return rows[0]


def _is_expired() -> sa.ColumnElement[bool]:
    """Match uploads that are old, from before the clock was set back, or scored by other rules."""
    now = time.time()
    return ~uploads.c.at.between(now - LIFETIME, now + LIFETIME) | (
        uploads.c.figured != fingerprint()
    )


def _check_room(connection: sa.Connection, key: str) -> None:
    """Raise `Overloaded` if the upload that was just written exceeds the room for uploads."""
    address = connection.scalar(sa.select(uploads.c.address).where(uploads.c.key == key))
    size = sa.func.length(uploads.c.content) + sa.func.length(uploads.c.games) + LEAST_SIZE
    query = sa.select(uploads.c.address, sa.func.sum(size)).group_by(uploads.c.address)
    used = dict(connection.execute(query).all())
    if address and (used[address] > ROOM_FOR_ADDRESS or sum(used.values()) > ROOM):
        raise Overloaded(_FULL)
