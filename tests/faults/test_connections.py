"""Connections as browsers use them: many, idle, kept open, slow and cut short."""

import json
import signal
import socket
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from tests.games import game
from tools.server import Server


@pytest.fixture
def server(database):
    with Server(database) as running:
        yield running
        assert running.log() == ""


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def test_idle_connections_block_nobody_and_still_answer(server):
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(server)) for _ in range(200)]
        assert server.ok("GET", "/healthz") == {"ok": True}
        for connection in idle:
            connection.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
        assert {connection.recv(12) for connection in idle} == {b"HTTP/1.1 200"}


@pytest.mark.parametrize("asked", ["keep-alive", "close"])
def test_an_unchanged_answer_closes_its_connection_only_if_asked(server, asked):
    path = f"/api/v1/games/{server.create(game([None, None]))}"
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers={"If-None-Match": '"1"', "Connection": asked})
        answer = connection.getresponse()
    assert (answer.status, answer.will_close) == (304, asked == "close")


def test_answers_that_wait_for_a_slow_reader_arrive_whole(server):
    request = b"GET /api/v1/openapi.json HTTP/1.1\r\n"
    with connect(server) as connection, connection.makefile("rb") as stream:
        connection.sendall((request + b"\r\n") * 200 + request + b"Connection: close\r\n\r\n")
        server.ok("GET", "/healthz")
        answers = stream.read().split(b"HTTP/1.1 200 OK")[1:]
    assert len(answers) == 201
    assert all("paths" in json.loads(answer.partition(b"\r\n\r\n")[2]) for answer in answers)


def test_phones_that_vanish_mid_request_harm_nobody(server):
    for sent in [b"GET / HTTP/1.1\r\n\r\n", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"] * 50:
        with connect(server) as connection:
            connection.sendall(sent)
    assert server.ok("GET", "/healthz") == {"ok": True}


def test_headers_past_the_limit_are_refused(server):
    status, answer = server.call("GET", "/healthz", Padding="x" * 33_000)
    assert (status, "32 KB" in answer["error"]) == (431, True)


def test_a_body_in_chunks_is_read_whole(server):
    text = json.dumps(game(["egg", None])).encode()
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/api/v1/games", iter([text[:9], text[9:]]))
        assert connection.getresponse().status == 201


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HT", b"GET /api/v1/openapi.json HTTP/1.1\r\n\r\n" * 900]
)
def test_a_connection_that_stalls_is_dropped(database, sent):
    impatient = (
        "import scorepad.hosts.connection as c; c.IDLE_SECONDS = 0.3; import scorepad.__main__"
    )
    with (
        Server(database, program=[sys.executable, "-c", impatient]) as server,
        connect(server) as line,
    ):
        line.sendall(sent)
        time.sleep(1.5)  # it takes none of the answers meanwhile
        with suppress(ConnectionResetError), line.makefile("rb") as stream:
            assert stream.read().count(b"HTTP/1.1 200") < 900
        assert server.ok("GET", "/healthz") == {"ok": True}


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_stops_it_quietly(database):
    # A test run in the background would pass on that it ignores the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server(database) as server:
        signal.signal(signal.SIGINT, before)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), server.log()) == (0, "")
