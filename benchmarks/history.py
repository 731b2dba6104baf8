"""History and the exports of a table with 20,000 games, each in a new process."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, median_times, peak_memory
from benchmarks.filling import fill_history
from tools.server import Server

GAMES = 20_000
STARTS = 3


def measure(folder: Path) -> Iterator[Figure]:
    many, watch = fill_history(folder / "many.db", GAMES, regulars=20)
    few, _ = fill_history(folder / "few.db", GAMES, regulars=4)
    player = "player?name=Regular+A"
    for what, database, path in (
        ("History, 20 regulars", "many", f"/t/{many}/history"),
        ("History, 4 regulars, with its grid", "few", f"/t/{few}/history"),
        ("History of this year", "many", f"/t/{many}/history?period=year&sort=average"),
        ("a player's page, 20 regulars", "many", f"/t/{many}/{player}"),
        ("a player's page, 4 regulars", "few", f"/t/{few}/{player}"),
        ("Tonight", "many", f"/tonight/{watch}"),
    ):
        times = []
        for _ in range(STARTS):
            with Server(folder / f"{database}.db") as server:
                times += median_times(partial(server.ok, "GET", path), turns=1)
        yield Figure(f"{what}: a process's first page, of 20,000 games", median(times), " ms", 500)
    for kind in ("json", "xlsx"):
        with Server(folder / "many.db") as server:
            server.ok("GET", f"/t/{many}")
            before = peak_memory(server.process.pid)
            [waited] = median_times(partial(server.ok, "GET", f"/t/{many}/export.{kind}"), turns=1)
            after = peak_memory(server.process.pid)
        if before and after:
            what = f"memory that the {kind.upper()} export of 20,000 games adds"
            yield Figure(what, after - before, " MB", None, f"in {waited / 1000:.1f} s")
