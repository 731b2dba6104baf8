"""The games and tables that phones wait on, and what is known of each since its last change."""

import asyncio
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from scorepad.errors import Unavailable
from scorepad.hosts.reply import Reply
from scorepad.store.news import Notice
from scorepad.store.store import Store
from scorepad.store.tables import sliced

SWEEP = 2  # seconds between looks at the games' versions, for changes that no notice told of
FORGET = 60  # seconds after which a topic that nobody asks about is dropped
MOST_ASKERS = 1000  # that one topic remembers


@dataclass
class Topic:
    version: int | None
    asked: float = field(default_factory=time.monotonic)
    waiters: set[asyncio.Future[bool]] = field(default_factory=set)
    # By all that shapes an answer: its current ETag, and the answer, made once for all who ask.
    tags: dict[Hashable, str] = field(default_factory=dict)
    answers: dict[Hashable, asyncio.Future[Reply]] = field(default_factory=dict)
    askers: set[Hashable] = field(default_factory=set)
    is_due: bool = False  # it has changed, and those who wait are about to be woken

    def wake(self) -> None:
        self.is_due = False
        for waiter in self.waiters:
            if not waiter.done():
                waiter.set_result(True)


class Waiting:
    def __init__(self, store: Store, in_a_lull: Callable[[Callable[[], None]], None]) -> None:
        """News gives way to taps, so a busy server tells of several changes at once."""
        self._store, self._in_a_lull = store, in_a_lull
        self._topics: dict[str, Topic] = {}
        self._askers: dict[Hashable, tuple[Topic, Hashable]] = {}
        self._heard: dict[str, int] = {}  # the `clock` of each topic's latest change
        self._thread = threading.local()
        self.clock = 0
        self.is_closed = False

    def known(self, asker: Hashable) -> tuple[Topic, Hashable] | None:
        """What the app has said before that such a request is about, and what shapes its answer."""
        if found := self._askers.get(asker):
            found[0].asked = time.monotonic()
        return found

    def note(self, asker: Hashable, alike: Hashable, reply: Reply) -> None:
        """The app has answered a request that can wait."""
        assert reply.live
        name, version = reply.live.notice
        is_current = self._heard.get(name, 0) <= reply.since
        topic = self._topics.setdefault(name, Topic(version if is_current else None))
        if len(topic.askers) >= MOST_ASKERS:
            self._forget_askers(topic)
        topic.askers.add(asker)
        self._askers[asker] = topic, alike
        if is_current:
            if topic.version != version:  # the app has seen a change that nobody told of
                self._change(name, version)
            topic.tags[alike] = reply.live.tag

    def offer(self, alike: Hashable, reply: Reply) -> None:
        """The answer to a write is the news that others wait for."""
        assert reply.live
        topic = self._topics.get(reply.live.notice.topic)
        if topic and topic.version == reply.live.notice.version and alike not in topic.answers:
            topic.tags[alike] = reply.live.tag
            topic.answers[alike] = asyncio.Future()
            topic.answers[alike].set_result(reply)

    def hear(self, notices: list[Notice]) -> None:
        for name, version in notices:
            topic = self._topics.get(name)
            if not (topic and version and topic.version and version <= topic.version):
                self._change(name, version)

    @contextmanager
    def keeping_back(self) -> Iterator[list[Notice]]:
        """This thread's notices, to be heard together with its answer."""
        self._thread.notices = []
        try:
            yield self._thread.notices
        finally:
            del self._thread.notices

    async def mind(self, should_stop: Callable[[], bool]) -> None:
        loop = asyncio.get_running_loop()
        self._store.database.news.listeners.append(lambda told: self._from_thread(loop, told))
        sweeping = loop.create_task(self._sweep())
        while not should_stop():
            await asyncio.sleep(0.1)
        sweeping.cancel()
        self.is_closed = True
        for topic in self._topics.values():
            topic.wake()

    def _from_thread(self, loop: asyncio.AbstractEventLoop, notices: list[Notice]) -> None:
        if (kept := getattr(self._thread, "notices", None)) is not None:
            kept.extend(notices)
            return
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(self.hear, notices)

    def _change(self, name: str, version: int | None) -> None:
        self._heard[name] = self.clock = self.clock + 1
        if topic := self._topics.get(name):
            topic.version, topic.tags, topic.answers = version, {}, {}
            if topic.waiters and not topic.is_due:
                topic.is_due = True
                self._in_a_lull(topic.wake)

    def _forget_askers(self, topic: Topic) -> None:
        """Those who wait sleep on. Each costs one more pass through the app when it next asks."""
        for asker in topic.askers:
            self._askers.pop(asker, None)
        topic.askers, topic.tags, topic.answers = set(), {}, {}

    async def _sweep(self) -> None:
        while True:
            then = self.clock
            await asyncio.sleep(SWEEP)
            self._heard = {name: clock for name, clock in self._heard.items() if clock > then}
            for name, topic in list(self._topics.items()):
                if time.monotonic() - topic.asked > FORGET:
                    self._forget_askers(self._topics.pop(name))
                    topic.wake()
            for keys in sliced([key for key, topic in self._topics.items() if topic.version], 500):
                await self._compare(list(keys))

    async def _compare(self, keys: list[str]) -> None:
        since = self.clock
        try:
            stored = await asyncio.to_thread(self._store.games.versions, keys)
        except Unavailable:
            stored = {}  # so that each phone is told
        for key in keys:
            if self._heard.get(key, 0) <= since and stored.get(key) != self._topics[key].version:
                self._change(key, stored.get(key))
