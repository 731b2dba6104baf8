"""Remembering what was worked out from a stored document.

The key is the document's whole text, so an answer is never stale, whichever process wrote last.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

Answer = TypeVar("Answer")
LONGEST = 8000  # characters. Real games are shorter, and padded ones must not fill the memory.


def remembered(work_out: Callable[[str], Answer], most: int) -> Callable[[str], Answer]:
    cached = lru_cache(most)(work_out)
    return lambda text: cached(text) if len(text) <= LONGEST else work_out(text)
