"""Remembering what was worked out from a stored document.

The key is the document's whole text, so an answer is never stale, whichever process wrote last.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Answer = TypeVar("Answer")
LONGEST = 8000  # characters. Real games are shorter, and padded ones must not fill the memory.


class Memo(Generic[Answer]):
    """Keeps the answers that were used last."""

    def __init__(self, work_out: Callable[[str], Answer], most: int) -> None:
        self._work_out, self._most = work_out, most
        self._answers: OrderedDict[str, Answer] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, text: str) -> Answer:
        known = self._answers.get(text)
        return self.keep(text, self._work_out(text) if known is None else known)

    def keep(self, text: str, answer: Answer) -> Answer:
        if len(text) <= LONGEST:
            with self._lock:
                self._answers[text] = answer
                self._answers.move_to_end(text)
                if len(self._answers) > self._most:
                    self._answers.popitem(last=False)
        return answer
