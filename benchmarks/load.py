"""More and more tables of four phones on one process and SQLite, until it stops holding."""

import asyncio
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

from benchmarks.figures import Figure, p95, peak_memory
from scorepad.hosts.listening import allow_connections
from tools.samples import PLAYERS, dealt_game
from tools.server import Server

TABLES = range(50, 301, 25)
SECONDS = 30  # each table enters one round in this time
POLL_EVERY = 0.9  # as the pad does
TAP_EVERY = 1
IDLE = 6
TIMEOUT = 5  # when the pad gives up
GOAL = 100  # ms

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Room:
    port: int
    times: list[float] = field(default_factory=list)
    errors: int = 0
    writers: list[asyncio.StreamWriter] = field(default_factory=list)

    async def connect(self) -> Connection:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers.append(writer)
        return reader, writer

    async def ask(self, line: Connection, due: float, request: str, body: str = "") -> str | None:
        """The answer's head. Its time runs from when it was due, so a backlog is not hidden."""
        await asyncio.sleep(due - perf_counter())
        headers = (
            f"Host: pad\r\nSushi-View: pad\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}"
        )
        try:
            async with asyncio.timeout(due + TIMEOUT - perf_counter()):
                line[1].write(f"{request}\r\n{headers}\r\n\r\n{body}".encode())
                head = (await line[0].readuntil(b"\r\n\r\n")).decode()
                await line[0].readexactly(int(_header(head, "Content-Length") or 0))
        except (OSError, asyncio.IncompleteReadError):
            head = ""
        self.times.append((perf_counter() - due) * 1000)
        if head.startswith(("HTTP/1.1 200", "HTTP/1.1 304")):
            return head
        self.errors += 1
        return None

    async def poll(self, line: Connection, game: str, start: float) -> None:
        tag = ""
        for number in range(int(SECONDS / POLL_EVERY)):
            request = f"GET {game} HTTP/1.1\r\nIf-None-Match: {tag}"
            if not (head := await self.ask(line, start + number * POLL_EVERY, request)):
                return
            tag = _header(head, "ETag")

    async def tap(self, line: Connection, path: str, cards: list[str], start: float) -> None:
        for taps in range(len(cards) + 1):  # one more for "Done"
            hand = {"cards": cards[: taps + 1], "done": taps == len(cards)}
            body = json.dumps({"hand": hand, "base": taps})
            if not await self.ask(line, start + taps * TAP_EVERY, f"PUT {path} HTTP/1.1", body):
                return

    async def play(self, games: dict[str, list[Any]]) -> None:
        seats = [(key, seat) for key in games for seat in range(1, len(PLAYERS) + 1)]
        # One more than the idle ones does the polling; taps borrow an idle one.
        phones = [[await self.connect() for _ in range(IDLE + 1)] for _ in seats]
        start, chance = perf_counter() + 2, Random(1)
        entering = {key: start + chance.uniform(0, SECONDS - 10) for key in games}
        async with asyncio.TaskGroup() as tasks:
            for (key, seat), lines in zip(seats, phones, strict=True):
                game = f"/api/v1/games/{key}"
                tasks.create_task(self.poll(lines[0], game, start + chance.uniform(0, POLL_EVERY)))
                path, begin = f"{game}/rounds/3/hands/{seat}", entering[key] + chance.random()
                tasks.create_task(self.tap(lines[1], path, games[key][seat - 1], begin))
        for writer in self.writers:
            writer.close()


def measure(folder: Path) -> Iterator[Figure]:
    allow_connections()
    for tables in TABLES:
        with Server(folder / f"{tables}.db") as server:
            games = {}
            for seed in range(tables):
                *earlier, last = (game := dealt_game(seed))["rounds"]
                games[server.create(game | {"rounds": earlier})] = last
            room = Room(server.port)
            stolen = _stolen_seconds()
            asyncio.run(room.play(games))
            stolen = _stolen_seconds() - stolen
            megabytes = peak_memory(server.process.pid)
        is_goal = tables == TABLES[0]
        detail = f"{len(room.times):,} requests, {room.errors} errors, {stolen:.1f} s stolen"
        what = f"{tables} tables of 4 phones, 95th percentile"
        yield Figure(what, p95(room.times), " ms", GOAL if is_goal else None, detail)
        if is_goal:
            yield Figure("errors at that load", room.errors, "", 0)
        if is_goal and megabytes:
            yield Figure("the server's peak memory at that load", megabytes, " MB", 150)
        if room.errors or p95(room.times) > GOAL:
            return


def _header(head: str, name: str) -> str:
    found = re.search(f"^{name}: (.*)\r", head, re.IGNORECASE | re.MULTILINE)
    return found[1] if found else ""


def _stolen_seconds() -> float:
    """How long a virtual machine has waited for its host's processors. Only Linux tells."""
    totals = Path("/proc/stat")
    return int(totals.read_text().split()[8]) / 100 if totals.exists() else 0
