"""Requests that a real server holds until something changes."""

import json
import re
import select
import signal
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests
import sqlalchemy as sa

from scorepad.store.database import Database
from scorepad.store.schema import games
from scorepad.store.store import Store
from tests.faults.test_processes import put
from tests.games import game
from tests.visitor import token_in
from tools.server import Server


class Waiter:
    """A phone that has the latest answer, and waits for the next."""

    def __init__(self, server, path, seconds=30):
        self.line = HTTPConnection("127.0.0.1", server.port, timeout=20)
        self.line.request("GET", path)
        first = self.answer()
        asked = {"If-None-Match": first.headers["ETag"], "Prefer": f"wait={seconds}"}
        cookie = first.headers.get("Set-Cookie", "").partition(";")[0]
        self.line.request("GET", path, headers=asked | {"Cookie": cookie})

    def is_held(self):
        return not select.select([self.line.sock], [], [], 0.3)[0]

    def answer(self):
        answer = self.line.getresponse()
        answer.text = answer.read().decode()
        return answer

    def close(self):
        self.line.close()


def submit(server, path, **fields):
    with requests.Session() as session:
        session.trust_env = False
        token = token_in(session.get(f"{server.url}/tables"))
        return session.post(server.url + path, fields | {"csrf_token": token})


@pytest.fixture
def server(database):
    with Server(database) as running:
        yield running
        assert running.log() == ""


@pytest.fixture
def key(server):
    return server.create(game([None, None]))


@pytest.fixture
def wait():
    with ExitStack() as stack:
        yield lambda *how: stack.enter_context(closing(Waiter(*how)))


@pytest.mark.parametrize("path", ["/api/v1/games/{}", "/g/{}/pad", "/g/{}"])
def test_a_request_is_held_until_its_own_game_changes(server, key, wait, path):
    waiter = wait(server, path.format(key))
    put(server, server.create(game([None, None])), 1, 5, 0)
    assert waiter.is_held()
    put(server, key, 1, 731, 0)
    answer = waiter.answer()
    assert (answer.status, answer.headers["Preference-Applied"]) == (200, "wait=30")
    assert "731" in answer.text


def test_a_list_of_tags_waits_if_one_of_them_is_current(server, key):
    put(server, key, 1, 5, 0)
    waiter = Waiter(server, path := f"/api/v1/games/{key}", 0)
    with closing(waiter):
        waiter.answer()
        waiter.line.request("GET", path, headers={"If-None-Match": '"1", "2"', "Prefer": "wait=30"})
        assert waiter.is_held()


@pytest.mark.parametrize("seconds", [0, 1])
def test_a_wait_with_no_change_ends_in_304(server, key, wait, seconds):
    answer = wait(server, f"/api/v1/games/{key}", seconds).answer()
    assert (answer.status, answer.headers["Preference-Applied"]) == (304, f"wait={seconds}")


def test_a_longer_wait_than_the_limit_is_cut_to_it(server, key, wait):
    waiter = wait(server, f"/api/v1/games/{key}", 3600)
    put(server, key, 1, 5, 0)
    assert waiter.answer().headers["Preference-Applied"] == "wait=30"


@pytest.mark.parametrize("prefer", ["wait=30", "wait=soon", "wait=-1", "respond-async, wait=30"])
def test_a_phone_that_is_behind_is_answered_at_once(server, key, prefer):
    put(server, key, 1, 5, 0)
    status, answer = server.call("GET", f"/api/v1/games/{key}", If_None_Match='"1"', Prefer=prefer)
    assert (status, answer["version"]) == (200, 2)


def test_more_phones_can_wait_than_there_are_threads(server, key, wait):
    waiters = [wait(server, f"/g/{key}/pad") for _ in range(60)]
    assert server.ok("GET", "/healthz") == {"ok": True}
    for gone in waiters[:20]:
        gone.close()
    put(server, key, 1, 5, 0)
    assert {json.loads(waiter.answer().text)["version"] for waiter in waiters[20:]} == {2}


def test_phones_that_wait_on_a_sheet_do_not_get_each_others_cookies(server, wait):
    key = server.create(game(*[["egg", "squid"]] * 3))  # the end of a game has a form
    waiters = [wait(server, f"/g/{key}") for _ in range(2)]
    assert all(waiter.is_held() for waiter in waiters)
    server.ok("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", {"hand": ["salmon"], "base": 0})
    tokens = [re.findall('name="csrf_token" value="([^.]+)', w.answer().text) for w in waiters]
    assert tokens[0] and set(tokens[0]).isdisjoint(tokens[1])


def test_a_deleted_game_ends_the_wait(server, key, wait):
    waiter = wait(server, f"/api/v1/games/{key}")
    assert waiter.is_held()
    submit(server, f"/g/{key}/delete", base=1)
    assert waiter.answer().status == 410


def test_tonight_waits_for_any_game_of_its_table(server, wait):
    table = submit(server, "/tables", name="Club").url.rpartition("/")[2]
    path = re.search("/tonight/[0-9a-f]+", server.ok("GET", f"/t/{table}/tonight"))
    waiter = wait(server, path[0])
    assert waiter.is_held()
    server.ok(
        "POST", f"/api/v1/tables/{table}/games", {"game": "sushi-go", "players": ["Ximena", "Bo"]}
    )
    assert "Ximena" in waiter.answer().text


@pytest.mark.on_both
def test_a_change_reaches_the_phones_of_another_process(database, server, key, wait):
    with Server(database) as other:
        waiter = wait(other, f"/api/v1/games/{key}")
        assert waiter.is_held()
        put(server, key, 1, 5, 0)
        assert json.loads(waiter.answer().text)["version"] == 2


@pytest.mark.on_both
def test_a_change_with_no_notice_is_only_late(database, server, key, wait):
    waiter = wait(server, f"/api/v1/games/{key}")
    assert waiter.is_held()
    direct = Database(database)
    with direct.engine.begin() as connection:
        connection.execute(sa.update(games).values(version=7))
    direct.engine.dispose()
    assert json.loads(waiter.answer().text)["version"] == 7


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_stop_answers_those_who_wait_and_tells_them_to_pause(server, key, wait):
    waiter = wait(server, f"/api/v1/games/{key}")
    assert waiter.is_held()
    server.process.send_signal(signal.SIGTERM)
    answer = waiter.answer()
    assert (answer.status, answer.headers["Preference-Applied"]) == (304, None)
    assert server.process.wait(30) == 0


def test_tonight_hears_of_a_change_with_no_notice(database, server, wait):
    with closing(Store(database)) as store:
        table = store.home_table()
        waiter = wait(server, f"/tonight/{table.watch_key}")
        assert waiter.is_held()
        store.tables.update(table, name="Friday")
    assert "Friday" in waiter.answer().text
