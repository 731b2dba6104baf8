"""Tables of four phones on one process and SQLite: playing, overloading it, and only waiting."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Figure, median_times, p95, peak_memory, processor_seconds
from benchmarks.room import WAIT, Room
from scorepad.server.listening import raise_open_files_limit
from tools.samples import dealt_game
from tools.server import Server

TABLES, RUSH = 20, 200
WAITING = 1000  # phones
GOAL = 100  # ms
MANY = ("--games-per-minute", "100000")


class Run(NamedTuple):
    tables: int
    room: Room
    stolen: float

    def figure(self, where: str) -> Figure:
        room = self.room
        detail = (
            f"{len(room.taps):,} taps, {room.errors} errors, {self.stolen:.1f} s stolen; on"
            f" the phones after {median(room.deliveries):.0f} ms,"
            f" 95th percentile {p95(room.deliveries):.0f} ms"
        )
        what = f"{self.tables} tables of 4 phones{where}, a tap's 95th percentile"
        return Figure(what, p95(room.taps), " ms", GOAL, detail)


def run(servers: Sequence[Server], tables: int) -> Run:
    """Let so many tables of four phones each enter a round, and return what was measured."""
    raise_open_files_limit()
    games = {}
    for seed in range(tables):
        *earlier, last = (game := dealt_game(seed))["rounds"]
        games[servers[0].create(game | {"rounds": earlier})] = last
    room, stolen = Room([server.port for server in servers]), _stolen_seconds()
    asyncio.run(room.play(games))
    return Run(tables, room, _stolen_seconds() - stolen)


def measure(folder: Path) -> Iterator[Figure]:
    with Server(folder / "games.db", *MANY) as server:
        yield run([server], TABLES).figure("")
        if megabytes := peak_memory(server.process.pid):
            yield Figure("the server's peak memory at that load", megabytes, " MB", 150)
        key = server.create(dealt_game(0))
        detail = f"{run([server], RUSH).room.errors:,} requests were turned away or timed out"
        what = f"back to normal after 30 s at {RUSH} tables"
        yield Figure(what, _recovery(tapper(server, key)), " s", None, detail)
    with Server(folder / "waiting.db", *MANY) as server:
        yield from _waiting(server)


def tapper(server: Server, key: str) -> Callable[[], None]:
    """Return a function that changes one hand of a game each time it is called."""
    points = count()

    def tap() -> None:
        base = server.game(key)["revisions"][0][0]
        body = {"hand": {"points": next(points) % 999}, "base": base}
        server.ok("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", body)

    return tap


def _waiting(server: Server) -> list[Figure]:
    """Measure the processor time that idle phones cost, and a tap's time beside them."""
    *keys, other = (server.create(dealt_game(seed)) for seed in range(WAITING // 4 + 1))
    figures, tap = [], tapper(server, other)

    def watch(what: str, seconds: int) -> None:
        before = processor_seconds(server.process.pid)
        time.sleep(seconds)
        used = 100 * (processor_seconds(server.process.pid) - before) / seconds
        taps = p95([median_times(tap, turns=1)[0] for _ in range(100)])
        figures.append(Figure(f"{WAITING:,} phones {what}", used, "% of a core"))
        figures.append(Figure("a tap beside them, 95th percentile", taps, " ms", GOAL))

    for within, what, seconds in ((8, "while they are held", 10), (WAIT, "that ask again", WAIT)):
        asyncio.run(Room([server.port]).wait(keys, within, partial(watch, what, seconds)))
    return figures


def _recovery(tap: Callable[[], None]) -> float:
    """Return the seconds until the first of ten taps in a row that each meet the goal."""
    began = good_since = time.perf_counter()
    good = 0
    while good < 10 and good_since - began < 60:
        try:
            good = good + 1 if median_times(tap, turns=1)[0] <= GOAL else 0
        except RuntimeError:
            good = 0
        good_since = good_since if good else time.perf_counter()
    return good_since - began


def _stolen_seconds() -> float:
    """Return how long this virtual machine has waited for its host's processors, on Linux."""
    totals = Path("/proc/stat")
    return int(totals.read_text().split()[8]) / 100 if totals.exists() else 0
