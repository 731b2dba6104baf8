"""One large import or export runs at a time, and the next is told to try again."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorepad.jsonfile import MAX_IMPORT
from scorepad.server.bridge import bridge
from scorepad.web.transfer import large
from tests.games import game
from tests.scorepad.history.test_in_and_out import send, stored
from tests.scoring.test_totals import final
from tests.visitor import words

MANY = {"games": [final(1, 2, uid=str(number), note="x" * 100) for number in range(300)]}


def test_large_work_is_refused_while_other_runs_and_small_work_is_not(app, visitor):
    visitor.upload(MANY)
    table, preview, other = visitor.table, visitor.preview(MANY, table="new"), app.test_client()
    key = other.create(game([None, None]))
    with large._LOCK:
        refused = [
            send(visitor, MANY),
            visitor.post(f"/api/v1/tables/{table[3:]}/previews", json=MANY),
            other.pick(MANY),
            other.pick(b"PK\x03\x04"),
            visitor.choose(preview),
            *map(visitor.get, (f"{table}/export.xlsx", f"{table}/export.json", "/backup.json")),
        ]
        assert other.put_hand(key, 1, 1, ["egg"]).status_code == 200
        assert "Imported 1 game." in words(other.upload(final(3, 4)))
        assert len(stored(other)["games"]) == 1
    for answer in refused:
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
        assert "another large import or export. Try again" in answer.text
    assert "Imported 300 games." in words(visitor.choose(preview))


def test_a_large_file_that_is_refused_gives_its_turn_back(visitor):
    visitor.upload(final(1, 2))
    assert send(visitor, {"games": [*MANY["games"], {}]}).status_code == 422
    assert send(visitor, MANY).status_code == 200


@pytest.mark.parametrize("count", [2, 4])
@pytest.mark.parametrize("path", ["/import", f"/api/v1/tables/{'a' * 32}/games"])
def test_bodies_that_come_in_together_share_room_for_two(app, count, path):
    """One that gets as far as the app has no token and no table, or meets the lock."""
    call, seen = bridge(app), []
    app.before_request_funcs[None].insert(1, lambda: seen.append(None))

    async def post():
        head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
        pieces, answer = [head.ljust(MAX_IMPORT // 16)] * 16, []

        async def receive():
            await asyncio.sleep(0)
            return {"type": "http.request", "body": pieces.pop(), "more_body": bool(pieces)}

        async def keep(message):
            answer.append(message)

        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": "POST",
            "path": path,
            "query_string": b"",
            "headers": [
                (b"content-length", b"%d" % MAX_IMPORT),
                (b"content-type", b"multipart/form-data; boundary=x"),
            ],
        }
        await call(scope, receive, keep)
        return len(pieces), answer[0]["status"]

    async def post_all():
        return await asyncio.gather(*(post() for _ in range(count)))

    for rounds in (1, 2):  # the room is given back
        with ThreadPoolExecutor() as apart:  # a browser's event loop may be running in this thread
            answers = apart.submit(asyncio.run, post_all()).result()
        assert set(answers) <= {(0, 400), (0, 404), (0, 503)}
        assert len(seen) == 2 * rounds
