"""The layer between uvicorn and the app, with work that the test can hold up."""

import asyncio
import gc
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from unittest.mock import patch

import pytest
import sqlalchemy as sa

from scorepad.hosts import gateway as module
from scorepad.hosts import workers
from scorepad.hosts.gateway import Gateway
from scorepad.hosts.request import Request
from scorepad.hosts.workers import BURST
from scorepad.jsonfile import MAX_IMPORT
from tests.games import game


def run(coroutine):
    """In a thread of its own, since Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


class Call:
    def __init__(self, gateway, path, method="GET", body=b"", **headers):
        named = [(n.replace("_", "-").encode(), v.encode()) for n, v in headers.items()]
        scope = {"method": method, "raw_path": path.encode(), "query_string": b""}
        scope |= {"headers": named, "server": ("pad", 80), "client": ("127.0.0.1", 1)}
        self.sent, self._inbox = [], asyncio.Queue()
        if body is not None:
            self._inbox.put_nowait({"type": "http.request", "body": body})
        self.task = asyncio.create_task(gateway(scope, self._inbox.get, self._send))

    async def _send(self, message):
        self.sent.append(message)

    def hang_up(self):
        self._inbox.put_nowait({"type": "http.disconnect"})

    async def answer(self):
        await self.task
        head, *pieces = self.sent
        return head["status"], dict(head["headers"]), b"".join(p["body"] for p in pieces).decode()


@pytest.fixture
def gateway(app):
    app.served, app.go_on = [], threading.Event()
    inner = app.wsgi_app

    def noted(environ, start):
        app.served.append(environ["PATH_INFO"])
        return inner(environ, start)

    app.wsgi_app = noted
    app.add_url_rule("/stuck", "stuck", lambda: str(app.go_on.wait(60)))
    app.add_url_rule("/thread", "thread", lambda: threading.current_thread().name)
    made = Gateway(app, None)
    yield made
    app.go_on.set()
    made.close()


async def take_threads(gateway):
    """As it does once some work has been slow."""
    with patch.object(workers, "STUCK", -1):
        await Call(gateway, "/thread").answer()


async def jam(gateway, count=BURST + 8):
    """Every thread is taken, and the queue is old."""
    await take_threads(gateway)
    calls = [Call(gateway, "/stuck") for _ in range(count)]
    await asyncio.sleep(module.PATIENCE + 0.2)
    return calls


def test_overload_is_refused_early_and_passes(app, gateway):
    async def play():
        stuck = await jam(gateway)
        status, headers, text = await Call(gateway, "/api/v1/games", "POST", b"{}").answer()
        assert (status, headers[b"Retry-After"]) == (503, b"1")
        assert "too busy" in json.loads(text)["error"]
        status, headers, text = await Call(gateway, "/", accept="text/html").answer()
        assert (status, b"Retry-After" in headers, "too busy" in text) == (503, True, True)
        app.go_on.set()
        assert [(await call.answer())[0] for call in stuck].count(200) >= BURST
        assert (await Call(gateway, "/healthz").answer())[0] == 200

    run(play())
    assert "/api/v1/games" not in app.served


def test_a_slow_computer_still_serves_one_table(app, gateway):
    async def play():
        calls = await jam(gateway, 40)
        late = Call(gateway, "/healthz")
        await asyncio.sleep(0.1)
        app.go_on.set()
        return {(await call.answer())[0] for call in [*calls, late]}

    assert run(play()) == {200}


def test_a_request_whose_phone_has_gone_is_not_worked_on(app, gateway):
    async def play():
        calls = [*await jam(gateway, 8), Call(gateway, "/healthz")]
        await asyncio.sleep(0.1)
        calls[-1].hang_up()
        await asyncio.sleep(0.1)
        app.go_on.set()
        await asyncio.gather(*(call.task for call in calls))

    run(play())
    assert app.served == ["/thread", *["/stuck"] * 8]


def test_work_leaves_the_loop_for_a_while_once_some_has_been_slow(gateway, monkeypatch):
    async def is_on_loop():
        return (await Call(gateway, "/thread").answer())[2] == threading.current_thread().name

    async def play():
        monkeypatch.setattr(workers, "STUCK", 60)
        assert await is_on_loop()
        await take_threads(gateway)
        assert not await is_on_loop()
        monkeypatch.setattr(workers, "CAUTION", -1)
        assert await is_on_loop()

    run(play())


@pytest.mark.parametrize("page", ["/api/v1/games/{}", "/g/{}", "/g/{}/round/1", "/g/{}/scoreboard"])
def test_a_change_is_rendered_once_for_all_who_wait(app, gateway, page):
    client = app.test_client()
    key = client.create(game([None, None]))
    path = page.format(key)

    async def play():
        minding = asyncio.create_task(gateway.waiting.mind(lambda: False))
        tag = (await Call(gateway, path, prefer="wait=0").answer())[1][b"ETag"].decode()
        app.served.clear()
        calls = [Call(gateway, path, prefer="wait=30", if_none_match=tag) for _ in range(5)]
        await asyncio.sleep(0.1)
        hand = {"hand": {"points": 731}, "base": 0}
        client.put(f"/api/v1/games/{key}/rounds/1/hands/1", json=hand)
        answers = [(await call.answer())[2] for call in calls]
        minding.cancel()
        return ["731" in text for text in answers]

    assert run(play()) == [True] * 5
    assert app.served.count(path) == 1


def test_more_phones_than_are_remembered_wait_in_peace(app, gateway, monkeypatch):
    monkeypatch.setattr("scorepad.hosts.waiting.MOST_ASKERS", 3)
    client = app.test_client()
    path = f"/api/v1/games/{client.create(game([None, None]))}"

    async def play():
        minding = asyncio.create_task(gateway.waiting.mind(lambda: False))
        asked = {"prefer": "wait=30", "if_none_match": '"1"'}
        calls = [Call(gateway, path, cookie=f"seat={n}", **asked) for n in range(8)]
        await asyncio.sleep(0.5)
        assert app.served.count(path) <= 8
        client.put(f"{path}/rounds/1/hands/1", json={"hand": ["egg"], "base": 0})
        answers = [json.loads((await call.answer())[2])["version"] for call in calls]
        minding.cancel()
        return answers

    assert run(play()) == [2] * 8


def tap(gateway, path, points, over=None, **headers):
    write = {"id": str(points), "phone": "a", "kind": "entry", "round": 1, "player": 1}
    write |= {"entry": {"points": points}, "over": over and {"points": over}}
    body = json.dumps(write).encode()
    return Call(gateway, path, "POST", body, content_length=str(len(body)), **headers).answer()


def test_a_taps_answer_goes_to_those_who_wait_and_to_those_who_are_behind(app, gateway):
    path = f"/g/{app.test_client().create(game([None, None]))}/pad"

    async def play():
        minding = asyncio.create_task(gateway.waiting.mind(lambda: False))
        tag = (await Call(gateway, path, prefer="wait=0").answer())[1][b"ETag"].decode()
        app.served.clear()
        calls = [Call(gateway, path, prefer="wait=30", if_none_match=tag) for _ in range(3)]
        await asyncio.sleep(0.1)
        answers = [await tap(gateway, path, 5), *[await call.answer() for call in calls]]
        await tap(gateway, path, 7, over=5)
        answers.append(await Call(gateway, path, prefer="wait=30", if_none_match=tag).answer())
        minding.cancel()
        return [json.loads(text)["rounds"][0][0]["points"] for _, _, text in answers]

    assert run(play()) == [5, 5, 5, 5, 7]
    assert app.served == [path] * 2


def test_a_tap_leaves_no_request_for_the_garbage_collector(app, gateway):
    path = f"/g/{app.test_client().create(game([None, None]))}/pad"

    async def play():
        status, _, _ = await tap(gateway, path, 5)
        await asyncio.sleep(0.01)
        return status, [own for own in gc.get_objects() if type(own) is Request]

    gc.collect()
    gc.disable()
    try:
        assert run(play()) == (200, [])
    finally:
        gc.enable()


def test_a_phone_that_is_ahead_of_this_process_is_not_sent_an_older_view(app, gateway):
    client = app.test_client()
    key = client.create(game([None, None]))

    async def play():  # with no `mind`, so that no notice of the second change arrives
        await Call(gateway, path := f"/g/{key}/pad", prefer="wait=0").answer()
        await tap(gateway, path, 5)
        client.put(f"/api/v1/games/{key}/rounds/1/hands/2", json={"hand": ["egg"], "base": 0})
        tag = client.get(path).headers["ETag"]
        return (await Call(gateway, path, prefer="wait=0", if_none_match=tag).answer())[0]

    assert run(play()) == 304


@pytest.mark.parametrize(("path", "kind"), [("/api/v1/games", b"json"), ("/import", b"html")])
def test_a_body_past_the_limit_gets_our_own_answer_unread(gateway, path, kind):
    async def play():
        return await Call(gateway, path, "POST", None, content_length=str(2 * MAX_IMPORT)).answer()

    status, headers, text = run(play())
    assert (status, kind in headers[b"Content-Type"], "limit" in text) == (413, True, True)


def test_a_body_that_stalls_changes_nothing(gateway, monkeypatch):
    monkeypatch.setattr("scorepad.hosts.request.IDLE_SECONDS", 0.05)

    async def play():
        return await Call(gateway, "/api/v1/games", "POST", None, content_length="9").answer()

    status, _, text = run(play())
    assert (status, "did not arrive whole" in text) == (408, True)


def taps_at_once(app, gateway, *writes):
    """Each is a game's number, the points and what they go over. Gives statuses and commits."""
    client, commits = app.test_client(), []
    keys = [client.create(game([None, None])) for _ in range(2)]
    sa.event.listen(app.extensions["store"].database.engine, "commit", commits.append)

    async def play():
        return await asyncio.gather(*(tap(gateway, f"/g/{keys[n]}/pad", *w) for n, *w in writes))

    statuses = [status for status, _, _ in run(play())]
    return statuses, len(commits), [client.totals(key)[0] for key in keys]


def test_taps_that_queue_are_stored_together(app, gateway):
    assert taps_at_once(app, gateway, (0, 5), (1, 6), (0, 7, 5)) == ([200] * 3, 1, [7, 6])


def test_a_refused_tap_costs_its_neighbours_nothing(app, gateway):
    statuses, _, totals = taps_at_once(app, gateway, (0, 5), (1, 6, 99), (0, 7, 5))
    assert (statuses, totals) == ([200, 409, 200], [7, 0])


def test_no_tap_is_confirmed_if_the_commit_fails(app, gateway):
    def fail(_connection):
        if any(path.endswith("/pad") for path in app.served):
            raise sqlite3.OperationalError("disk I/O error")

    sa.event.listen(app.extensions["store"].database.engine, "commit", fail)
    statuses, _, totals = taps_at_once(app, gateway, (0, 5), (1, 6))
    assert (statuses, totals) == ([503, 503], [0, 0])


def test_news_gives_way_to_requests_but_not_for_ever(monkeypatch):
    async def play():
        own, order = workers.Workers(1, 1, nullcontext), []
        taps = asyncio.gather(*(own.run(lambda: order.append("tap"), bool) for _ in range(2)))
        own.in_a_lull(lambda: order.append("news"))
        await taps
        await asyncio.sleep(0.01)
        return order

    monkeypatch.setattr(workers, "MOST_DELAY", 60)
    assert run(play()) == ["tap", "tap", "news"]
    monkeypatch.setattr(workers, "MOST_DELAY", -1)
    assert run(play()) == ["news", "tap", "tap"]
