"""How soon the server answers."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benchmarks.figures import Figure, median_times
from tools.server import Server


def measure(folder: Path) -> Iterator[Figure]:
    numbers = count()

    def start() -> None:
        with Server(folder / f"{next(numbers)}.db") as server:
            server.ok("GET", "/")

    [waited] = median_times(start, turns=7)
    yield Figure("`serve` to its first page, on a new database", waited, " ms")
