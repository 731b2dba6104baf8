"""Remembering what was worked out last, within a bound."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Memo(Generic[Answer]):
    def __init__(self, most: int, largest: int) -> None:
        """Real games are below `largest`, in characters. Padded ones must not fill the memory."""
        self._most, self._largest = most, largest
        self._answers: OrderedDict[Hashable, Answer] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Answer | None:
        return self._answers.get(key)

    def keep(self, key: Hashable, answer: Answer, size: int) -> Answer:
        with self._lock:
            self._answers.pop(key, None)
            if size <= self._largest:
                self._answers[key] = answer
            if len(self._answers) > self._most:
                self._answers.popitem(last=False)
        return answer
