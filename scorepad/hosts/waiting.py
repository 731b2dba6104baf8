"""Requests that wait for a game or a table to change. They hold no thread."""

import asyncio
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from scorepad.errors import Unavailable
from scorepad.store.news import Notice
from scorepad.store.store import Store
from scorepad.store.tables import sliced

SWEEP = 2  # seconds between looks at the games' versions, for changes that no notice told of
FORGET = 60  # seconds after which a topic that nobody asks about is dropped


@dataclass
class Moment:
    """A topic between two changes."""

    version: int | None
    over: asyncio.Future[None] = field(default_factory=asyncio.Future)
    asked: float = field(default_factory=time.monotonic)
    # The next answers, each made once for all who wait with the same question.
    answers: dict[Hashable, asyncio.Task[Any]] = field(default_factory=dict)
    knowers: set[Hashable] = field(default_factory=set)


class Waiting:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._moments: dict[str, Moment] = {}
        self._known: dict[Hashable, Moment] = {}  # by a question whose asker is up to date
        self._heard: dict[str, int] = {}  # the `clock` of each topic's latest notice
        self.clock = 0
        self.is_closed = False

    def known(self, question: Hashable) -> Moment | None:
        """For one who asks about what they were just sent, which needs no look at the store."""
        if moment := self._known.get(question):
            moment.asked = time.monotonic()
        return moment

    def note(self, question: Hashable, notice: Notice, since: int) -> Moment | None:
        """The app answered as of `notice`, and began at the clock `since`. None if that is old."""
        if self._heard.get(notice.topic, 0) > since:
            return None
        moment = self._moments.get(notice.topic)
        if moment and moment.version != notice.version:
            self._end(notice.topic)  # the app has seen a change that nobody told of
        if notice.topic not in self._moments:
            self._moments[notice.topic] = Moment(notice.version)
        moment = self._known[question] = self._moments[notice.topic]
        moment.asked = time.monotonic()
        moment.knowers.add(question)
        return moment

    async def mind(self, should_stop: Callable[[], bool]) -> None:
        loop = asyncio.get_running_loop()
        self._store.database.news.listeners.append(lambda told: self._from_thread(loop, told))
        sweeping = loop.create_task(self._sweep())
        while not should_stop():
            await asyncio.sleep(0.1)
        sweeping.cancel()
        self.is_closed = True
        for topic in list(self._moments):
            self._end(topic)

    def _from_thread(self, loop: asyncio.AbstractEventLoop, notices: list[Notice]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(self._hear, notices)

    def _hear(self, notices: list[Notice]) -> None:
        self.clock += 1
        for topic, version in notices:
            moment = self._moments.get(topic)
            if not (moment and version and moment.version == version):
                self._heard[topic] = self.clock
                self._end(topic)

    def _end(self, topic: str) -> None:
        if moment := self._moments.pop(topic, None):
            for question in moment.knowers:
                self._known.pop(question, None)
            moment.over.set_result(None)

    async def _sweep(self) -> None:
        while True:
            then = self.clock
            await asyncio.sleep(SWEEP)
            self._heard = {topic: clock for topic, clock in self._heard.items() if clock > then}
            for topic, moment in list(self._moments.items()):
                if time.monotonic() - moment.asked > FORGET:
                    self._end(topic)
            games = {topic: moment for topic, moment in self._moments.items() if moment.version}
            for keys in sliced(list(games), 500):
                try:
                    stored = await asyncio.to_thread(self._store.games.versions, list(keys))
                except Unavailable:
                    stored = {}  # so that each phone is told
                for key in keys:
                    if (
                        self._moments.get(key) is games[key]
                        and stored.get(key) != games[key].version
                    ):
                        self._end(key)
