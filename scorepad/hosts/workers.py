"""The threads that run the app, and their queue, which sheds what it cannot serve in time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Value = TypeVar("Value")
BURST = 100  # a table that opens the pad all at once queues fewer, on however slow a computer


class Overloaded(Exception):
    pass


class Gone(Exception):
    """The phone has hung up."""


class Workers:
    def __init__(self, threads: int, patience: float) -> None:
        """`patience` is how many seconds a request may wait for a thread."""
        self._pool = ThreadPoolExecutor(threads)
        self._free = asyncio.Semaphore(threads)
        self._patience = patience
        self._arrivals: deque[float] = deque()  # of those that wait, oldest first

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
            await self._free.acquire()
        finally:
            self._arrivals.remove(arrived)
        try:
            if is_gone():
                raise Gone
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._free.release()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
