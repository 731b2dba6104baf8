"""The same load on two processes and PostgreSQL, with every table's phones on both."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.load import MANY, TABLES, run
from tools import postgres
from tools.server import Server


def measure(_folder: Path) -> Iterator[Figure]:
    if not postgres.find():
        raise SystemExit("This needs PostgreSQL.")
    cluster = postgres.Postgres()
    try:
        database = cluster.new_database()
        with Server(database, *MANY) as one, Server(database, *MANY) as other:
            yield run([one, other], TABLES).figure(" on two processes and PostgreSQL")
    finally:
        cluster.remove()
