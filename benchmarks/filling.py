"""Databases full of finished games."""

from contextlib import closing
from pathlib import Path

from scorepad.play.record import Record, new_key
from scorepad.store.rows import to_row
from scorepad.store.schema import games
from scorepad.store.store import Store
from scorepad.store.tables import insert_table
from tools.samples import dealt_game

DIFFERENT = 2000  # beyond this many, the cards repeat


def fill(database: Path, tables: int, each: int) -> tuple[str, list[str]]:
    """The last table's key, and every game's."""
    count = min(tables * each, DIFFERENT)
    samples = [to_row(Record.start(dealt_game(seed, as_pad=True))) for seed in range(count)]
    keys: list[str] = []
    with closing(Store(str(database))) as store, store.database.writing() as connection:
        for number in range(tables):
            table = insert_table(connection)
            rows = [
                samples[n % count] | {"key": new_key(), "series": new_key(), "table_id": table.id}
                for n in range(number * each, (number + 1) * each)
            ]
            connection.execute(games.insert(), rows)
            keys += [str(row["key"]) for row in rows]
    return table.key, keys
