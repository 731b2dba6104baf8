"""Real server processes: killed, raced, starved and cut off from their database."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException
from random import Random
from threading import Barrier, Event

import pytest
import requests

from scorepad.jsonfile import MAX_IMPORT
from tests.games import game
from tests.visitor import token_in
from tools.server import Server

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


def put(server, key, seat, points, base):
    body = {"hand": {"points": points}, "base": base}
    return server.call("PUT", f"/api/v1/games/{key}/rounds/1/hands/{seat}", body)


@pytest.mark.on_both
def test_no_confirmed_write_is_lost_in_twenty_kills(database):
    chance, confirmed = Random(1), [0] * 4

    def keep_writing(seat, has_written):
        try:
            while True:
                base = confirmed[seat - 1]
                assert put(server, key, seat, (base + 1) % 999, base)[0] == 200
                confirmed[seat - 1] += 1
                has_written.set()
        except (OSError, HTTPException, ValueError):
            return  # killed. The next run sends the unanswered write again.

    with Server(database) as server, ThreadPoolExecutor(4) as pool:
        key = server.create(game([None] * 4))
        for _ in range(20):
            events = [Event() for _ in confirmed]
            writers = pool.map(keep_writing, range(1, 5), events)
            all_wrote = all(event.wait(30) for event in events)
            time.sleep(chance.uniform(0, 0.1))
            server.kill()
            list(writers)
            server.start()
            stored = server.game(key)
            assert all_wrote
            for seat, revision in enumerate(stored["revisions"][0]):
                assert revision - confirmed[seat] in (0, 1)
                assert stored["document"]["rounds"][0][seat] == {"points": revision % 999}


@pytest.mark.on_both
def test_processes_start_at_once_and_exactly_one_wins_a_hand(database):
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        servers = list(pool.map(stack.enter_context, [Server(database) for _ in range(3)]))
        key, ready = servers[0].create(game([None, None])), Barrier(3)

        def race(number, base):
            ready.wait()
            return put(servers[number], key, 1, base * 3 + number, base)[0]

        for base in range(25):
            statuses = list(pool.map(race, range(3), [base] * 3))
            assert sorted(statuses) == [200, 409, 409]
            hand = servers[1].game(key)["document"]["rounds"][0][0]
            assert hand == {"points": base * 3 + statuses.index(200)}


def test_postgresql_goes_away_and_comes_back(postgres):
    with Server(postgres.new_database()) as server:
        key = server.create(game([None, None]))
        put(server, key, 1, 5, 0)
        postgres.stop()
        try:
            status, answer = put(server, key, 1, 6, 1)
            assert (status, "cannot use its database" in answer["error"]) == (503, True)
            assert [server.call("GET", p)[0] for p in ("/healthz", f"/g/{key}")] == [503, 503]
        finally:
            postgres.start()
        assert put(server, key, 1, 6, 1)[1]["revisions"][0] == [2, 0]
        assert key not in server.log()


@linux_only
def test_a_file_that_cannot_grow_gives_503_and_recovers(database):
    import resource

    with Server(database) as server:
        key = server.create(game([None, None]))
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        assert put(server, key, 1, 5, 0)[0] == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert put(server, key, 1, 5, 0)[1]["version"] == 2


@linux_only
def test_every_limit_is_refused_under_a_cap_on_memory_and_processor_time(database):
    import resource

    two = {"game": "sushi-go", "players": ["A", "B"]}
    with Server(database, "--games-per-minute", "3") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * 2**20,) * 2)
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (60, 60))
        for body, cause in [
            (two | {"players": ["x" * 200_000, "B"]}, "40 characters"),
            (two | {"players": ["x"] * 40_000}, "at most"),
            (two | {"rounds": [[["egg"] * 30_000, None]]}, "100 at most"),
            (two | {"rounds": [[{"cards": {"egg": 10**9}}, None]]}, "0 to 100"),
            (two | {"rounds": [[{"points": 10**100}, None]]}, "-999 to 999"),
            (two | {"game": "sushizock", "moves": [{}] * 50_000}, "500 at most"),
            (b"[" * 200_000, "nested"),
            (b" " * MAX_IMPORT, "256 KB"),
        ]:
            assert cause in server.call("POST", "/api/v1/games", body)[1]["error"]
        assert server.call("POST", "/api/v1/games", Content_Length=str(2**30))[0] == 413
        for content, cause in [
            (b"[" + b"[]," * (MAX_IMPORT // 3 - 1) + b"0]", "lists and objects"),
            (b'{"games": [' + b'"ab",' * (MAX_IMPORT // 5 - 9) + b"0]}", "at most"),
            (b" " * (MAX_IMPORT + 8192), "16 MB"),
        ]:
            assert cause in upload(server, content)
        assert [server.call("POST", "/api/v1/games", two)[0] for _ in range(4)] == [201] * 3 + [429]


def upload(server, content):
    with requests.Session() as session:
        session.trust_env = False
        token = token_in(session.get(f"{server.url}/import"))
        return session.post(
            f"{server.url}/import", {"csrf_token": token}, files={"file": content}, timeout=60
        ).text


@pytest.mark.parametrize("trusted", [False, True])
def test_proxy_headers_count_only_when_configured(database, trusted):
    flags = ["--games-per-minute", "1", *(["--trusted-proxy", "127.0.0.1"] if trusted else [])]
    with Server(database, *flags) as server:

        def create(address):
            headers = {"X_Forwarded_For": address, "X_Forwarded_Proto": "https"}
            return server.call("POST", "/api/v1/games", game(["", ""]), **headers)

        assert create("192.0.2.1")[1]["url"].startswith("https:" if trusted else "http:")
        assert create("192.0.2.2")[0] == (201 if trusted else 429)
