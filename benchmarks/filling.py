"""Databases full of finished games."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from scorepad.play.record import Record, new_key, written_time
from scorepad.store.rows import Prepared, chunks, insert_games
from scorepad.store.store import Store
from scorepad.store.tables import insert_table
from tools.samples import dealt_game

DIFFERENT = 2000  # beyond this many, the cards repeat


def fill(database: Path, tables: int, each: int) -> tuple[str, list[str]]:
    """Store `each` games in each of so many tables. Return the last table's key and all games'."""
    count = min(tables * each, DIFFERENT)
    samples = [Prepared.of(Record.start(dealt_game(seed, as_pad=True))) for seed in range(count)]
    keys: list[str] = []
    with closing(Store(str(database))) as store, store.database.writing() as connection:
        for number in range(tables):
            table = insert_table(connection)
            new = [samples[n % count] for n in range(number * each, (number + 1) * each)]
            new = [
                game._replace(row=game.row | {"key": new_key(), "series": new_key()})
                for game in new
            ]
            insert_games(connection, table.id, new)
            keys += [game.row["key"] for game in new]
    return table.key, keys


def fill_history(database: Path, games: int, regulars: int) -> tuple[str, str]:
    """Store a table that has played every 20 minutes until now. Return its key and watch key."""
    chance, now = Random(1), datetime.now(UTC)
    names = [f"Regular {chr(ord('A') + number)}" for number in range(regulars)]
    with closing(Store(str(database))) as store, store.database.writing() as connection:
        table = insert_table(connection)
        for numbers in chunks(range(games), 500):
            new = []
            for number in numbers:
                at = written_time(now - timedelta(minutes=20 * (games - number)))
                labels = {"players": chance.sample(names, 4), "played_at": at, "uid": str(number)}
                new.append(Prepared.of(Record.start(dealt_game(number, as_pad=True) | labels)))
            insert_games(connection, table.id, new)
    return table.key, table.watch_key
