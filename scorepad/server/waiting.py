"""Long polling: holds a request that has `Prefer: wait` until its game or table changes.

The app makes every answer. A 304 is held back until the time is up, or until a change, after which
the app is asked again.
"""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorepad.errors import Unavailable
from scorepad.store.store import Store
from scorepad.web.game.live import TOPIC_HEADER

MOST_WAIT = 30  # seconds
SWEEP = 2  # seconds between looks at the games' versions, for changes that sent no notification
_WAIT = re.compile(r"(?:^|,)\s*wait\s*=\s*\"?([0-9]{1,9})", re.IGNORECASE)


@dataclass
class Waiters:
    """Stands for all the requests that wait on one topic."""

    version: str  # the one that the first of them has
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    count: int = 0


class Waiting:
    """Holds back the app's 304 answers, as ASGI middleware."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store = app, store
        self._waiters: dict[str, Waiters] = {}  # by topic
        self._changed_during: dict[int, set[str]] = {}  # topics, for each call of the app
        # Only two waiting requests run at once, so a tap never queues behind many of them.
        self._app_slots = asyncio.Semaphore(2)
        self._is_closed = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = _WAIT.search(Headers(scope=scope).get("Prefer", ""))
        if not asked or scope["method"] != "GET":
            return await self._app(scope, receive, send)
        seconds = min(int(asked[1]), MOST_WAIT)
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            (head, *body), changed = await self._ask_app(scope)
            headers = MutableHeaders(scope=head)
            topic, _, version = headers.get(TOPIC_HEADER, "").partition(" ")
            if head["status"] != 304 or not topic or self._is_closed:
                break
            if topic not in changed and not await self._wait_for_change(topic, version, deadline):
                break
        if topic and not self._is_closed:
            headers["Preference-Applied"] = f"wait={seconds}"
        for message in (head, *body):
            await send(message)
        return None

    def wake(self, topics: list[str]) -> None:
        """Make the requests that wait on these topics ask the app again."""
        for changed in self._changed_during.values():
            changed.update(topics)
        for topic in topics:
            if waiters := self._waiters.pop(topic, None):
                waiters.changed.set()

    def close(self) -> None:
        """Answer all who wait, and hold no more."""
        self._is_closed = True
        self.wake(list(self._waiters))

    async def sweep(self) -> None:
        """Keep looking for changes that sent no notification, such as `sushi-score import`'s.

        A table has no version to compare, so requests that wait on one always ask again.
        """
        while True:
            await asyncio.sleep(SWEEP)
            held = {topic: own.version for topic, own in self._waiters.items()}
            stored: dict[str, int] = {}
            with suppress(Unavailable):  # then each phone is told so
                stored = await asyncio.to_thread(self._store.games.versions, list(held))
            self.wake([key for key in held if held[key] != str(stored.get(key))])

    async def _ask_app(self, scope: Scope) -> tuple[list[Message], set[str]]:
        """Return the app's whole answer, and the topics that changed while it was made."""
        messages: list[Message] = []

        async def no_body() -> Message:
            return {"type": "http.request"}

        async def keep(message: Message) -> None:
            messages.append(message)

        async with self._app_slots:
            changed = self._changed_during[id(messages)] = set()
            try:
                await self._app(scope, no_body, keep)
            finally:
                del self._changed_during[id(messages)]
        return messages, changed

    async def _wait_for_change(self, topic: str, version: str, deadline: float) -> bool:
        """Wait until a topic changes, and say whether it did before the deadline."""
        waiters = self._waiters.setdefault(topic, Waiters(version))
        waiters.count += 1
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await waiters.changed.wait()
        waiters.count -= 1
        if not (waiters.count or waiters.changed.is_set()):
            del self._waiters[topic]
        return waiters.changed.is_set()
