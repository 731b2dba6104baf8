"""Games that format 1 finished early, by closing their missing entries. Never change the file."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from scorepad.store import database as store
from tests.games import ROWS, steal, take

pytestmark = pytest.mark.on_both
STORED = Path(__file__).with_name("finished-early.db")
SQUID = {"cards": ["squid"], "done": False}
EMPTY = {"blue": [], "red": [], "done": False}
# By uid: the totals, the places, and the last round as it was before the finish.
GAMES = {
    # Ana has the one pudding, and the other two split the penalty.
    "missing": ([3 + 1 + 6, 1 + 3 - 3, 2 - 3], [1, 2, 3], [["egg"], SQUID, None]),
    "temaki": (
        [4, 0, -4],
        [1, 2, 3],
        [["temaki", "temaki"], {"cards": ["temaki"], "done": False}, None],
    ),
    # Cy's salmon was entered after the finish.
    "corrected": ([3, 0, 2], [1, 3, 2], [SQUID, None, ["salmon"]]),
    "removed-before": ([1, 3, 0], [2, 1, 3], [["egg"], SQUID, None]),
    "removed-after": ([1, 3, 0], [2, 1, 3], [["egg"], SQUID, None]),
    "whole-round": ([6, 1], [1, 2], [["pudding2"], ["egg"]]),
    "stacks": (
        [4 - 1, 2 - 3, 0],
        [1, 3, 2],
        [{"blue": [4], "red": [-1]}, {"blue": [2], "red": [-3], "done": False}, None],
    ),
    "aside": ([0, 0, 3 - 1], [2, 2, 1], [EMPTY, EMPTY, {"blue": [3], "red": [-1], "done": False}]),
}


def stored_rows(table):
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as stored:
        stored.row_factory = sqlite3.Row
        return [dict(row) for row in stored.execute(f"SELECT * FROM {table}")]


KEYS = {row["uid"]: row["key"] for row in stored_rows("games")}


@pytest.fixture
def database(database):
    """The file itself, or its rows in a PostgreSQL that has had only the first migration."""
    if "://" not in database:
        return shutil.copy(STORED, database)
    old, config = store.Database(database), Config()
    config.set_main_option("script_location", str(Path(store.__file__).with_name("migrations")))
    with old.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        games = [
            row | {"played_at": datetime.fromisoformat(row["played_at"])}
            for row in stored_rows("games")
        ]
        for name, rows in (("tables", stored_rows("tables")), ("games", games)):
            table = sa.Table(name, sa.MetaData(), autoload_with=connection)
            connection.execute(table.insert(), rows)
    old.engine.dispose()
    return database


def test_they_open_finished_with_the_same_result(visitor):
    for uid, (totals, places, _) in GAMES.items():
        result = visitor.game(KEYS[uid])["result"]
        assert result["finished"] and visitor.totals(KEYS[uid]) == totals, uid
        assert [player["place"] for player in result["players"]] == places, uid
        for page in ("", "/sheet", "/changes", "/why/1"):
            assert visitor.get(f"/g/{KEYS[uid]}{page}").status_code == 200, (uid, page)


def test_play_on_reopens_exactly_what_the_finish_closed_and_can_be_undone(visitor):
    for uid, (_, _, last_round) in GAMES.items():
        key, before = KEYS[uid], visitor.game(KEYS[uid])["document"]
        assert "Play on" in visitor.read(f"/g/{key}/more"), uid
        visitor.submit(f"/g/{key}/play-on")
        game = visitor.game(key)
        rounds = game["document"].get("rounds") or [game["document"]["stacks"]]
        assert rounds == [*before.get("rounds", [])[:-1], last_round], uid
        assert not game["result"]["finished"], uid
        visitor.submit(f"/g/{key}/changes/{game['version']}/undo")
        assert visitor.game(key)["document"] == before, uid


def test_the_finish_is_the_first_change_and_can_be_undone(visitor):
    key = KEYS["missing"]
    assert "The game was finished after round 2." in visitor.read(f"/g/{key}/changes")
    assert "Waiting for Ben and Cy." in visitor.read(
        visitor.submit(f"/g/{key}/changes/2/undo").request.path
    )


def test_moves_that_were_kept_aside_return(visitor):
    visitor.submit(f"/g/{KEYS['aside']}/switch", to="turns")
    document = visitor.game(KEYS["aside"])["document"]
    assert document["moves"] == [take(1, 3), take(3, -1), steal(3, "blue", 1)]
    assert document["rows"] == ROWS
