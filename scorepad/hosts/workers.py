"""Where the app runs, and the queue for it, which sheds what it cannot serve in time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from scorepad.errors import Unavailable
from scorepad.store.joint import Spoilt

Value = TypeVar("Value")
BURST = 100  # a table that opens the pad all at once queues fewer, on however slow a computer
STUCK = 0.5  # seconds. Work that takes this long is waiting for something, such as a lock.
CAUTION = 10  # seconds on threads after that: longer than any wait for a lock
MOST_TOGETHER = 10
MOST_DELAY = 1.5  # seconds that a chore gives way to requests


class Overloaded(Exception):
    pass


class Gone(Exception):
    """The phone has hung up."""


class Job(NamedTuple):
    work: Callable[[], Any]
    is_gone: Callable[[], bool]
    is_tap: bool
    at: float
    outcome: asyncio.Future[Any]


class Workers:
    def __init__(
        self,
        threads: int,
        patience: float,
        together: Callable[[], AbstractContextManager[None]] | None = None,
    ) -> None:
        """`patience` is how many seconds a request may wait for its turn.

        Python runs one thread at a time, and handing a tap to and fro costs more than the tap. So
        with `together`, which makes one transaction of many, work is done on the event loop. It
        takes threads only after some has been stuck.
        """
        self._pool, self._threads, self._running = ThreadPoolExecutor(threads), threads, 0
        self._patience, self._together = patience, together
        self._stuck_at = float("-inf")
        self._jobs: deque[Job] = deque()
        self._chores: deque[tuple[float, Callable[[], None]]] = deque()
        self._is_due = False

    @property
    def is_idle(self) -> bool:
        return not self._running

    async def run(
        self,
        work: Callable[[], Value],
        is_gone: Callable[[], bool],
        may_shed: bool = True,
        is_tap: bool = False,
    ) -> Value:
        """A tap may be stored together with others, and is run again if that fails."""
        now = time.monotonic()
        # Saying so at once keeps the queue short, and the server answering when the rush is over.
        if may_shed and len(self._jobs) >= BURST and now - self._jobs[0].at > self._patience:
            raise Overloaded
        outcome: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        self._jobs.append(Job(work, is_gone, is_tap, now, outcome))
        self._go_on()
        return await outcome

    def in_a_lull(self, chore: Callable[[], None]) -> None:
        self._chores.append((time.monotonic(), chore))
        self._go_on()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _go_on(self) -> None:
        """One turn for each round of the loop, which hears of new requests in between."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._is_due, now = False, time.monotonic()
        is_on_loop = self._together and now > self._stuck_at + CAUTION
        can_work = self._jobs and (is_on_loop or self._running < self._threads)
        if self._chores and (not can_work or now - self._chores[0][0] > MOST_DELAY):
            self._chores.popleft()[1]()
        elif not can_work:
            return
        elif is_on_loop:
            self._work_here()
        else:
            self._hand_over(self._jobs.popleft())
        self._go_on()

    def _work_here(self) -> None:
        jobs = [self._jobs.popleft()]
        while self._jobs and jobs[0].is_tap and self._jobs[0].is_tap and len(jobs) < MOST_TOGETHER:
            jobs.append(self._jobs.popleft())
        if len(jobs) == 1:
            _settle(jobs[0], self._do(jobs[0]))
        elif outcomes := self._timed(partial(self._do_together, jobs)):
            for job, outcome in zip(jobs, outcomes, strict=True):
                _settle(job, outcome)
        else:  # alone, each gets the answer that fits it
            self._jobs.extendleft(job._replace(is_tap=False) for job in reversed(jobs))

    def _do_together(self, jobs: list[Job]) -> list[Any] | None:
        assert self._together
        with suppress(Unavailable, Spoilt), self._together():
            return [self._do(job) for job in jobs]
        return None

    def _hand_over(self, job: Job) -> None:
        def finish(done: asyncio.Future[Any]) -> None:
            self._running -= 1
            _settle(job, Gone() if done.cancelled() else done.result())
            self._go_on()

        self._running += 1
        loop = asyncio.get_running_loop()
        loop.run_in_executor(self._pool, self._do, job).add_done_callback(finish)

    def _do(self, job: Job) -> Any:
        """What it gives, or what it raises."""
        try:
            return Gone() if job.is_gone() else self._timed(job.work)
        except Exception as error:
            return error

    def _timed(self, work: Callable[[], Value]) -> Value:
        began = time.monotonic()
        try:
            return work()
        finally:
            if time.monotonic() - began > STUCK:
                self._stuck_at = time.monotonic()


def _settle(job: Job, outcome: Any) -> None:
    if job.outcome.cancelled():
        return
    if isinstance(outcome, Exception):
        job.outcome.set_exception(outcome)
    else:
        job.outcome.set_result(outcome)
