"""Simulates tables of four phones. Like the pad, each waits for changes and enters one hand."""

import asyncio
import gzip
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from scoring.cards.nigiri import lay_out
from tools.samples import PLAYERS

SECONDS = 30  # each table enters one round in this time
TAP_EVERY = 1
IDLE = 6  # more connections that a browser holds open
TIMEOUT = 5  # when the pad gives up a write
WAIT = 25
PAUSE = 0.9  # before a phone asks again after an error

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Answer(NamedTuple):
    status: int
    head: str = ""
    body: bytes = b""

    def header(self, name: str) -> str:
        found = re.search(f"^{name}: (.*)\r", self.head, re.IGNORECASE | re.MULTILINE)
        return found[1] if found else ""


async def ask(connection: Connection, request: str, body: str, timeout: float) -> Answer:
    """Send one HTTP request and read its answer. The status is 0 if the connection fails."""
    headers = f"Host: pad\r\nAccept-Encoding: gzip\r\nContent-Length: {len(body)}"
    try:
        async with asyncio.timeout(timeout):
            connection[1].write(f"{request}\r\n{headers}\r\n\r\n{body}".encode())
            head = (await connection[0].readuntil(b"\r\n\r\n")).decode()
            answer = Answer(int(head[9:12]), head)
            content = await connection[0].readexactly(int(answer.header("Content-Length") or 0))
            while answer.header("Transfer-Encoding"):
                size = int(await connection[0].readline(), 16)
                content += (await connection[0].readexactly(size + 2))[:-2]
                if not size:
                    break
    except (OSError, ValueError, asyncio.IncompleteReadError):
        connection[1].close()
        return Answer(0)
    return answer._replace(body=content)


@dataclass
class Room:
    ports: list[int]  # phones are spread over them, so a table is on all of them
    taps: list[float] = field(default_factory=list)  # ms from when each was due to its answer
    deliveries: list[float] = field(
        default_factory=list
    )  # and until each phone of its table had it
    errors: int = 0
    _connections: list[Connection] = field(default_factory=list)
    _due: dict[tuple[str, int], float] = field(default_factory=dict)  # by game and version
    _heard: list[tuple[str, int, int, float]] = field(default_factory=list)

    async def connect(self, seat: int = 0) -> Connection:
        self._connections.append(
            await asyncio.open_connection("127.0.0.1", self.ports[seat % len(self.ports)])
        )
        return self._connections[-1]

    async def play(self, games: dict[str, list[Any]]) -> None:
        """Let four phones enter a round of each game. `games` has each key's hands."""
        seats = [(key, seat) for key in games for seat in range(1, len(PLAYERS) + 1)]
        phones = [[await self.connect(seat) for _ in range(IDLE + 1)] for _, seat in seats]
        chance = Random(1)
        watching = [
            asyncio.create_task(self._watch(connections[0], *place, chance.uniform(0, 3)))
            for place, connections in zip(seats, phones, strict=True)
        ]
        start = perf_counter() + 4
        entering = {key: start + chance.uniform(0, SECONDS - 10) for key in games}
        async with asyncio.TaskGroup() as tasks:
            for (key, seat), connections in zip(seats, phones, strict=True):
                begin = entering[key] + chance.random()
                tasks.create_task(
                    self._enter(
                        connections[1], key, seat, games[key][seat - 1], begin, start + SECONDS
                    )
                )
        await asyncio.sleep(0.2)
        for task in watching:
            task.cancel()
        for _, writer in self._connections:
            writer.close()
        for key, had, has, at in self._heard:
            due = (self._due.get((key, version)) for version in range(had + 1, has + 1))
            self.deliveries += [(at - time) * 1000 for time in due if time]

    async def wait(self, keys: list[str], within: float, meanwhile: Callable[[], object]) -> None:
        """Let four phones wait on each game, who all begin within so many seconds.

        They have their game already, so that only the waiting is measured.
        """
        first, tags = await self.connect(), {}
        for key in keys:
            answer = await ask(first, f"GET /g/{key}/pad HTTP/1.1", "", TIMEOUT)
            tags[key] = answer.header("ETag")
        seats = [(key, seat) for key in keys for seat in range(1, len(PLAYERS) + 1)]
        watching = []
        for index, (key, seat) in enumerate(seats):
            delay, connection = within * index / len(seats), await self.connect()
            watching.append(
                asyncio.create_task(self._watch(connection, key, seat, delay, tags[key]))
            )
        await asyncio.sleep(within + 3)
        await asyncio.to_thread(meanwhile)
        for task in watching:
            task.cancel()
        for _, writer in self._connections:
            writer.close()

    async def _watch(
        self, connection: Connection, key: str, seat: int, delay: float, tag: str = ""
    ) -> None:
        """Keep a long poll open on a game, and note when each version arrives."""
        await asyncio.sleep(delay)
        version = 1
        while True:
            request = f"GET /g/{key}/pad HTTP/1.1\r\nIf-None-Match: {tag}\r\nPrefer: wait={WAIT}"
            answer = await ask(connection, request, "", WAIT + TIMEOUT)
            if answer.status == 200:
                tag, had = answer.header("ETag"), version
                version = int(tag.strip('"').partition("-")[0])
                self._heard.append((key, had, version, perf_counter()))
            elif answer.status != 304:
                self.errors += 1
                await asyncio.sleep(PAUSE)
                connection = connection if answer.status else await self.connect(seat)

    async def _enter(
        self,
        connection: Connection,
        key: str,
        seat: int,
        cards: list[str],
        start: float,
        end: float,
    ) -> None:
        """Tap a hand's cards, timing each tap from when it was due so that a backlog shows."""
        over = None
        for taps in range(len(cards) + 1):  # one more for "Done"
            hand = {"cards": lay_out(cards[: taps + 1]), "done": taps == len(cards)}
            write = {"id": f"{seat}-{taps}", "phone": str(seat), "kind": "entry", "round": 3}
            body = json.dumps(write | {"player": seat, "entry": hand, "over": over})
            await asyncio.sleep((due := start + taps * TAP_EVERY) - perf_counter())
            while (
                answer := await ask(connection, f"POST /g/{key}/pad HTTP/1.1", body, TIMEOUT)
            ).status != 200:
                self.errors += 1
                if perf_counter() > end:
                    return
                await asyncio.sleep(PAUSE)
                connection = connection if answer.status else await self.connect(seat)
            self.taps.append((perf_counter() - due) * 1000)
            found = re.search(rb'"version": ?(\d+)', gzip.decompress(answer.body))
            self._due[key, int(found[1]) if found else 0] = due
            over = hand
