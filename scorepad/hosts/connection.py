"""The limits on a connection that uvicorn leaves to a proxy, since at home there is none.

Only the callbacks of `asyncio.Protocol` and of httptools are used.
"""

import asyncio
from typing import Any, ClassVar, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

IDLE_SECONDS = 60  # for a request's head or body to arrive, and for an answer to be taken
MOST_HEAD = 32 * 1024


class _OnePacket:
    """A transport that sends an answer's head together with its body, which halves the sending."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 200 "):
            self._head = data
            asyncio.get_running_loop().call_soon(self._flush)  # in case no body follows
        else:
            head, self._head = self._head, b""
            self._transport.write(head + data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")


class Connection(HttpToolsProtocol):
    room: ClassVar[int] = 0  # for more connections

    def connection_made(self, transport: Any) -> None:
        super().connection_made(cast(asyncio.Transport, _OnePacket(transport)))
        self._line = cast(asyncio.Transport, transport)
        self._head: int | None = 0  # its bytes so far, while a request's head is arriving
        self._clocks: dict[str, asyncio.TimerHandle] = {}
        self._start_clock("head")
        Connection.room -= 1
        if Connection.room < 0:
            self._line.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        Connection.room += 1
        for clock in self._clocks.values():
            clock.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head is not None:
            # A head that begins after a large body shares its first piece with that.
            self._head += min(len(data), MOST_HEAD)
            self._start_clock("head")
            if self._head > MOST_HEAD:
                self._line.abort()

    def on_message_begin(self) -> None:
        self._head = self._head or 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head = None
        self._stop_clock("head")
        super().on_headers_complete()

    def pause_writing(self) -> None:
        self._start_clock("answer")
        super().pause_writing()

    def resume_writing(self) -> None:
        self._stop_clock("answer")
        super().resume_writing()

    def _start_clock(self, name: str) -> None:
        if name not in self._clocks:
            self._clocks[name] = asyncio.get_running_loop().call_later(
                IDLE_SECONDS, self._line.abort
            )

    def _stop_clock(self, name: str) -> None:
        if clock := self._clocks.pop(name, None):
            clock.cancel()
