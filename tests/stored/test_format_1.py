"""A database and an export as format 1 wrote them. Never change those two files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("format-1.db")
EXPORT = Path(__file__).with_name("format-1.json").read_bytes()
TOTALS = {
    # Zoë 9 + 3 − 4 + 1 and 6 for puddings; 李雷 5 + 3 + 3 + 10 + 2; Cy 3, then left.
    "go": [15, 23, 3],
    # Ana 8 + 5 + 7 and no fruit; Ben 4 for onigiri, 1 for two melons, and −2 twice.
    "party": [14, 1],
    # Ana 6 + 1, 6 for puddings and 2 for tokens; Ben 6 + 6 + 2.
    "roll": [15, 14],
    "stacks": [5 + 1 - 2 - 1, 3 - 4],
    "moves": [3 - 1, 0],
    "switched": [0, -2],
}


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(STORED, tmp_path))


@pytest.fixture(scope="module")
def keys():
    """By uid, and the table's under "table"."""
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as stored:
        query = "SELECT uid, key FROM games UNION SELECT 'table', key FROM tables"
        return dict(stored.execute(query))


def holds_all_of(new, old):
    """A later format may add keys, and raise its number."""
    if isinstance(old, dict):
        return all(holds_all_of(new[key], old[key]) for key in old if key != "format")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.mark.parametrize("uid", TOTALS)
def test_each_stored_game_opens_at_its_link(visitor, keys, uid):
    assert visitor.totals(keys[uid]) == TOTALS[uid]
    for page in ("", "/play"):
        assert visitor.get(f"/g/{keys[uid]}{page}", follow_redirects=True).status_code == 200


def test_the_stored_table_is_whole(app, visitor, keys):
    assert app.extensions["store"].home_table().key == keys["table"]
    assert holds_all_of(visitor.get(f"/t/{keys['table']}/export.json").json, json.loads(EXPORT))


def test_what_is_stored_beside_the_documents_is_kept(visitor, keys):
    assert visitor.game(keys["go"])["revisions"] == [[0, 0, 0], [0, 0, 0], [0, 1, 0]]
    assert "Join the rematch" in visitor.read(f"/g/{keys['roll']}")
    visitor.submit(f"/g/{keys['switched']}/switch", to="turns", base=2)
    assert [move["value"] for move in visitor.game(keys["switched"])["document"]["moves"]] == [
        6,
        -2,
    ]
    visitor.submit(f"/g/{keys['stacks']}/play-on")
    assert visitor.game(keys["stacks"])["document"]["stacks"][1]["done"] is False
    visitor.submit(f"/g/{keys['deleted']}/restore")
    assert visitor.totals(keys["deleted"]) == [2, 3, 0]


def test_the_export_imports_whole(visitor):
    visitor.upload(EXPORT)
    assert holds_all_of(visitor.get(f"{visitor.table}/export.json").json, json.loads(EXPORT))
