"""An import, a merge, their Undo and an erasure each happen whole, or not at all."""

import json

import pytest

from scorepad.errors import DiskFull
from scorepad.store import batches
from scorepad.store.store import Store
from scorepad.transfer import imports
from tests.games import game, roll
from tests.scorepad.history.test_in_and_out import FINISHED, RUNNING, key_of, send, stored, undo
from tests.stored.release import as_schema_0003

pytestmark = pytest.mark.on_both
MANY = {"games": [game(["egg", ""], rounds=1) | {"uid": str(number)} for number in range(600)]}


@pytest.fixture
def fill_disk(monkeypatch):
    """From then on a batch fails at the end of its transaction, when its games are written."""

    def fill(step):
        real = getattr(batches, step)

        def fail(*arguments):
            real(*arguments)
            raise DiskFull("The disk is full.")

        monkeypatch.setattr(batches, step, fail)

    return fill


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something when an import has read its file, and has written nothing yet."""

    def arrange(action):
        def prepare(games, real=imports.prepare):
            monkeypatch.undo()
            action()
            return real(games)

        monkeypatch.setattr(imports, "prepare", prepare)

    return arrange


def test_an_import_that_fails_leaves_nothing(visitor, fill_disk):
    visitor.upload(RUNNING)
    before = stored(visitor)
    fill_disk("_write")
    assert send(visitor, MANY).status_code == 503
    assert stored(visitor) == before


def test_a_merge_that_fails_renames_nobody(visitor, fill_disk):
    visitor.upload(MANY)
    before = stored(visitor)
    fill_disk("_write")
    assert visitor.submit(f"{visitor.table}/names", wrong="Ana", right="Anna").status_code == 503
    assert stored(visitor) == before


def test_an_undo_that_fails_can_be_tried_again(visitor, fill_disk, monkeypatch):
    done = visitor.upload(MANY)
    fill_disk("take_back")
    assert (undo(visitor, done).status_code, len(stored(visitor)["games"])) == (503, 600)
    monkeypatch.undo()
    assert (undo(visitor, done).status_code, stored(visitor)["games"]) == (200, [])


def test_a_table_that_is_erased_during_an_import_gets_no_games(app, visitor, meanwhile):
    visitor.upload(RUNNING)
    tables = app.extensions["store"].tables
    table = tables.get(visitor.table[3:])
    meanwhile(lambda: tables.erase(table))
    assert (send(visitor, MANY).status_code, list(tables.all_games(table))) == (404, [])


def test_a_correction_during_a_replacing_import_is_kept(app, visitor, meanwhile):
    visitor.upload(RUNNING)
    key = key_of(app, visitor)
    meanwhile(lambda: app.test_client().put_hand(key, 1, 2, ["salmon"]))
    assert (send(visitor, FINISHED, "?replace=1").status_code, visitor.totals(key)) == (409, [1, 2])


def test_a_refused_replacement_moves_no_revision(app, visitor):
    visitor.upload({"games": [RUNNING, RUNNING | {"uid": "b"}]})
    before = visitor.game(key := key_of(app, visitor))
    refused = send(visitor, {"games": [FINISHED, roll(["", ""]) | {"uid": "b"}]}, "?replace=1")
    assert (refused.status_code, visitor.game(key)) == (422, before)


def test_an_export_is_of_one_moment(app, visitor):
    visitor.upload(MANY)
    download = visitor.get(f"{visitor.table}/export.json", buffered=False)
    tables = app.extensions["store"].tables
    tables.erase(tables.get(visitor.table[3:]))
    assert len(json.loads(download.data)["games"]) == 600


@pytest.mark.parametrize(("state", "left"), [("running", 0), ("undoing", 0), ("done", 600)])
def test_a_batch_that_schema_0003_left_half_done_is_taken_back(app, database, visitor, state, left):
    visitor.upload(MANY)
    as_schema_0003(app.extensions["store"], state)
    Store(database).close()
    assert len(stored(visitor)["games"]) == left
