"""Connections as browsers use them: many, idle, kept open, slow and cut short."""

import json
import signal
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests

from scorepad.server.bridge import MOST_QUEUED, THREADS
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
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: pad\r\n\r\n")
        assert {connection.recv(12) for connection in idle} == {b"HTTP/1.1 200"}


@pytest.mark.parametrize("asked", ["keep-alive", "close"])
def test_an_unchanged_answer_closes_its_connection_only_if_asked(server, asked):
    path = f"/api/v1/games/{server.create(game([None, None]))}"
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers={"If-None-Match": '"1"', "Connection": asked})
        answer = connection.getresponse()
    assert (answer.status, answer.will_close) == (304, asked == "close")


def test_answers_that_wait_for_a_slow_reader_arrive_whole(server):
    request = b"GET /api/v1/openapi.json HTTP/1.1\r\nHost: pad\r\n"
    with connect(server) as connection, connection.makefile("rb") as stream:
        connection.sendall((request + b"\r\n") * 200 + request + b"Connection: close\r\n\r\n")
        server.ok("GET", "/healthz")
        answers = stream.read().split(b"HTTP/1.1 200 OK")[1:]
    assert len(answers) == 201
    assert all("paths" in json.loads(answer.partition(b"\r\n\r\n")[2]) for answer in answers)


def test_phones_that_vanish_mid_request_harm_nobody(server):
    for sent in [
        b"GET / HTTP/1.1\r\nHost: pad\r\n\r\n",
        b"POST / HTTP/1.1\r\nHost: pad\r\nContent-Length: 9\r\n\r\n{",
    ] * 50:
        with connect(server) as connection:
            connection.sendall(sent)
    assert server.ok("GET", "/healthz") == {"ok": True}


def test_bodies_that_stall_take_no_thread_and_change_nothing(server):
    path = f"/api/v1/games/{server.create(game([None, None]))}"
    write = '{"hand": ["egg"], "base": 0}'
    head = f"PUT {path}/rounds/1/hands/1 HTTP/1.1\r\nHost: pad\r\nContent-Length: 99\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(3 * THREADS):
            stack.enter_context(connect(server)).sendall((head + write).encode())
        assert server.ok("GET", "/healthz") == {"ok": True}
    assert server.ok("GET", path)["version"] == 1


def test_an_offer_of_http_2_keeps_the_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2_Settings": "AA"}
    assert server.call("POST", "/api/v1/score", game(["egg", None]), **offer)[0] == 200


@pytest.mark.parametrize("host", ["a..b", "x" * 64])
def test_a_host_that_is_no_name_is_refused(server, host):
    assert server.call("GET", "/", Host=host)[0] == 400


def test_a_body_past_the_limit_is_refused_unread(server):
    with connect(server) as line:
        line.sendall(
            b"POST /api/v1/games HTTP/1.1\r\nHost: pad\r\nContent-Length: 99000000\r\n\r\n"
        )
        assert line.recv(12) == b"HTTP/1.1 413"


def test_pages_and_files_are_compressed(server):
    with requests.Session() as session:
        session.trust_env = False
        for path in ("/", "/static/any/css/base.css"):
            assert session.get(server.url + path).headers["Content-Encoding"] == "gzip"


def test_overload_is_refused_and_passes_and_spares_those_who_wait(database):
    """Every thread waits for a lock on the file, for longer than a request may queue."""
    with Server(database) as server, ThreadPoolExecutor(40) as pool:
        path = f"/api/v1/games/{server.create(game([None, None]))}"

        def get(**headers):
            with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
                connection.request("GET", path, headers=headers)
                answer = connection.getresponse()
                return answer.status, answer.headers["Retry-After"]

        waiting = [pool.submit(get, Prefer="wait=5", **{"If-None-Match": '"1"'}) for _ in range(20)]
        time.sleep(0.7)
        with closing(sqlite3.connect(database)) as other:
            other.execute("BEGIN EXCLUSIVE")
            rush = [pool.submit(get) for _ in range(2 * THREADS)]
            time.sleep(MOST_QUEUED + 0.7)
        assert {call.result() for call in rush} == {(200, None), (503, "2")}
        assert get() == (200, None)
        assert {call.result() for call in waiting} == {(304, None)}


def test_a_body_in_chunks_is_read_whole(server):
    text = json.dumps(game(["egg", None])).encode()
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/api/v1/games", iter([text[:9], text[9:]]))
        assert connection.getresponse().status == 201


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_stops_it_quietly(database):
    # A test run in the background would pass on that it ignores the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server(database) as server:
        signal.signal(signal.SIGINT, before)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), server.log()) == (0, "")
