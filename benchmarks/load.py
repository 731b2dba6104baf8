"""More and more tables of four phones on one process and SQLite, until it stops holding."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Figure, p95, peak_memory, race
from benchmarks.room import Room
from scorepad.server.listening import raise_open_files_limit
from tools.samples import dealt_game
from tools.server import Server

FIRST, STEP = 80, 40  # tables
WANTED = 160  # the first step past the 150 tables that one process should hold
GOAL = 100  # ms
MANY = ("--games-per-minute", "100000")


class Run(NamedTuple):
    tables: int
    room: Room
    stolen: float

    @property
    def holds(self) -> bool:
        return not self.room.errors and p95(self.room.taps) <= GOAL

    def figure(self, where: str) -> Figure:
        room = self.room
        detail = (
            f"{len(room.taps):,} taps, {room.errors} errors, {self.stolen:.1f} s stolen; on"
            f" the phones after {median(room.news):.0f} ms, 95th percentile {p95(room.news):.0f} ms"
        )
        what = f"{self.tables} tables of 4 phones{where}, a tap's 95th percentile"
        return Figure(what, p95(room.taps), " ms", None, detail)


def run(servers: Sequence[Server], tables: int) -> Run:
    raise_open_files_limit()
    games = {}
    for seed in range(tables):
        *earlier, last = (game := dealt_game(seed))["rounds"]
        games[servers[0].create(game | {"rounds": earlier})] = last
    room, stolen = Room([server.port for server in servers]), _stolen_seconds()
    asyncio.run(room.play(games))
    return Run(tables, room, _stolen_seconds() - stolen)


def measure(folder: Path) -> Iterator[Figure]:
    held = 0
    for tables in count(FIRST, STEP):
        with Server(folder / f"{tables}.db", *MANY) as server:
            done = run([server], tables)
            yield done.figure("")
            if megabytes := peak_memory(server.process.pid):
                goal = 150 if tables <= WANTED else None
                yield Figure("the server's peak memory at that load", megabytes, " MB", goal)
            if not done.holds:
                break
            held = tables
    with Server(folder / "rush.db", *MANY) as server:
        key = server.create(dealt_game(0))
        rush = run([server], 2 * max(held, FIRST))
        detail = f"{rush.room.errors:,} requests were turned away or timed out"
        what = f"back to normal after 30 s at {rush.tables} tables"
        yield Figure(what, _recovery(server, key), " s", 3, detail)


def _recovery(server: Server, key: str) -> float:
    """Until the first of ten taps in a row that are each answered within the goal."""
    began = good_since = time.perf_counter()
    good, points = 0, count()

    def tap() -> None:
        base = server.game(key)["revisions"][0][0]
        body = {"hand": {"points": next(points) % 999}, "base": base}
        server.ok("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", body)

    while good < 10 and good_since - began < 60:
        try:
            good = good + 1 if race(tap, turns=1)[0] <= GOAL else 0
        except RuntimeError:
            good = 0
        good_since = good_since if good else time.perf_counter()
    return good_since - began


def _stolen_seconds() -> float:
    """How long a virtual machine has waited for its host's processors. Only Linux tells."""
    totals = Path("/proc/stat")
    return int(totals.read_text().split()[8]) / 100 if totals.exists() else 0
