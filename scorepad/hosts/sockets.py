"""waitress, made to spend no time on idle connections.

Its own loop asks every socket what it wants on every turn. A browser holds six, so with 200 phones
that loop left the threads too little time to answer. This one asks only those that are in use.
"""

import selectors
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.task import WSGITask

SWEEP = 1  # seconds between looks at every socket, which find those that timed out


class Task(WSGITask):
    def set_close_on_finish(self) -> None:
        """waitress closes after any answer with no length. A 304 needs none, and most polls are."""
        request: Any = self.request
        if self.has_body or self.version != "1.1" or request.connection_close:
            super().set_close_on_finish()


class Channel(HTTPChannel):
    task_class = Task

    def writable(self) -> bool:
        """A thread sends its own answer. Watching it do so would spin, and hold that thread up."""
        is_threads_job = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return bool(super().writable()) and not is_threads_job


class Sockets(dict[int, Any]):
    """waitress's map of open sockets, and the loop over them."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._watched: dict[int, int] = {}  # the events, by socket
        self._in_use: set[int] = set()

    def __setitem__(self, number: int, socket: Any) -> None:
        super().__setitem__(number, socket)
        self._in_use.add(number)

    def __delitem__(self, number: int) -> None:
        super().__delitem__(number)
        self._watch(number, 0)

    def run(self) -> None:
        next_sweep = 0.0
        while True:
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + SWEEP
                self._in_use.update(self)
            self._in_use = {number for number in self._in_use if self._look_at(number)}
            for key, events in self._selector.select(SWEEP):
                self._in_use.add(key.fd)
                if events & selectors.EVENT_READ and key.fd in self:
                    wasyncore.read(self[key.fd])
                if events & selectors.EVENT_WRITE and key.fd in self:
                    wasyncore.write(self[key.fd])

    def _look_at(self, number: int) -> bool:
        """Watch a socket for what it wants now, and say whether that can change by itself."""
        if (socket := self.get(number)) is None:
            return False
        events = selectors.EVENT_READ if socket.readable() else 0
        events |= selectors.EVENT_WRITE if socket.writable() else 0
        self._watch(number, events)
        return events != selectors.EVENT_READ or not isinstance(socket, Channel)

    def _watch(self, number: int, events: int) -> None:
        if events != self._watched.get(number, 0):
            if self._watched.get(number):
                self._selector.unregister(number)
            if events:
                self._selector.register(number, events)
            self._watched[number] = events
