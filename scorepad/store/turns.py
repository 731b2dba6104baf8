"""Taking turns at SQLite's one write lock, whose own wait sleeps in long steps."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Turns:
    def __init__(self) -> None:
        self._held, self._next = threading.Lock(), threading.Lock()
        self._was_wanted = False

    def __enter__(self) -> None:
        # A plain lock would go straight back to the thread that has just let go of it.
        with self._next:
            if not self._held.acquire(blocking=False):
                self._was_wanted = True
                self._held.acquire()

    def __exit__(self, *_: object) -> None:
        self._held.release()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Around one step of a long job. If it kept anyone waiting, they get as long again."""
        began, self._was_wanted = time.monotonic(), False
        yield
        if self._was_wanted:
            time.sleep(min(time.monotonic() - began, 0.2))
