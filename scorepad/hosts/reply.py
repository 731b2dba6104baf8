"""What the app answered, in the form in which it is sent to one phone or to many."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.hosts import wsgi
from scorepad.web.live import Live


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    content: bytes
    rest: wsgi.Answer | None = None  # of a body that is not whole yet
    live: Live | None = None
    is_personal: bool = False  # no other phone may get it
    since: int = 0  # the clock of the notices when it was begun

    @classmethod
    def of(cls, answer: wsgi.Answer, content: bytes, live: Live | None, since: int) -> "Reply":
        rest = None if answer.is_whole else answer
        has_cookie = any(
            name == "Set-Cookie" or (name == "Vary" and "Cookie" in value)
            for name, value in answer.headers
        )
        headers = encoded(answer.headers)
        return cls(answer.status, headers, content, rest, live, has_cookie or bool(rest), since)


def encoded(headers: Sequence[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode(), value.encode("latin-1")) for name, value in headers]
