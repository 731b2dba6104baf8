"""Where the app runs, and the queue for it, which sheds what it cannot serve in time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Value = TypeVar("Value")
BURST = 100  # a table that opens the pad all at once queues fewer, on however slow a computer
STUCK = 0.5  # seconds. Work that takes this long is waiting for something, such as a lock.
CAUTION = 10  # seconds on threads after that: longer than any wait for a lock


class Overloaded(Exception):
    pass


class Gone(Exception):
    """The phone has hung up."""


class Workers:
    def __init__(self, threads: int, patience: float, on_loop: bool = False) -> None:
        """`patience` is how many seconds a request may wait for its turn.

        Python runs one thread at a time, and handing a tap to and fro costs more than the tap.
        So work that seldom waits is done `on_loop`, and takes threads only after some has.
        """
        self._pool = ThreadPoolExecutor(threads)
        self._free, self._loop_turn = asyncio.Semaphore(threads), asyncio.Lock()
        self._patience, self._on_loop = patience, on_loop
        self._stuck_at = float("-inf")
        self._arrivals: deque[float] = deque()  # of those that wait, oldest first
        self._running = 0

    @property
    def is_idle(self) -> bool:
        return not self._running

    async def run(
        self, work: Callable[[], Value], is_gone: Callable[[], bool], may_shed: bool = True
    ) -> Value:
        arrived = time.monotonic()
        # Saying so at once keeps the queue short, and the server answering when the rush is over.
        is_long = len(self._arrivals) >= BURST and arrived - self._arrivals[0] > self._patience
        if may_shed and is_long:
            raise Overloaded
        self._arrivals.append(arrived)
        try:
            async with self._loop_turn:
                await asyncio.sleep(0)  # for the loop to hear of new requests, and of hang-ups
                if self._on_loop and time.monotonic() > self._stuck_at + CAUTION:
                    return self._do(work, is_gone)
            await self._free.acquire()
        finally:
            self._arrivals.remove(arrived)
        self._running += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._pool, self._do, work, is_gone)
        finally:
            self._running -= 1
            self._free.release()

    def _do(self, work: Callable[[], Value], is_gone: Callable[[], bool]) -> Value:
        if is_gone():
            raise Gone
        began = time.monotonic()
        try:
            return work()
        finally:
            if time.monotonic() - began > STUCK:
                self._stuck_at = time.monotonic()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
