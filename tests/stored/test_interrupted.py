"""Schema 0003 ran an import or a merge in many transactions, so a crash left it half done."""

import shutil

import pytest

from scorepad.store import database as databases
from scorepad.store.copies import store_to_read
from tests.scorepad.history.test_in_and_out import FINISHED, RUNNING, stored
from tests.stored.release import as_schema_0003

pytestmark = pytest.mark.on_both
FILE = {"games": [FINISHED, FINISHED | {"uid": "b"}]}


def interrupt_import(app, visitor, state):
    """Leave an import that replaced the table's one game and added another, and give the table."""
    visitor.upload(RUNNING)
    before = stored(visitor)
    visitor.upload(FILE, replace=1)
    store = app.extensions["store"]
    with store.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM batches WHERE id < (SELECT max(id) FROM batches)")
    as_schema_0003(store, state)
    return before


@pytest.mark.parametrize("state", ["running", "undoing"])
def test_it_is_taken_back_once(app, make_app, visitor, state):
    before = interrupt_import(app, visitor, state)
    for _ in range(2):
        assert stored(make_app().test_client(), visitor.table) == before


def test_an_export_leaves_it_out(app, visitor, database):
    interrupt_import(app, visitor, "running")
    with store_to_read(database) as store:
        games = store.tables.all_games(store.tables.get(visitor.table[3:]))
        assert [game.document["rounds"] for game in games] == [RUNNING["rounds"]]


def test_it_opens_in_a_release_that_has_another_column(
    app, make_app, visitor, tmp_path, monkeypatch
):
    """The code's own `horizon` stands in for that column: it appears in the last migration."""
    before = interrupt_import(app, visitor, "running")
    with app.extensions["store"].database.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE games RENAME COLUMN horizon TO hidden")
    later = shutil.copytree(databases.MIGRATIONS, tmp_path / "migrations")
    (later / "versions/9999_later.py").write_text(
        "from alembic import op\n"
        f"revision, down_revision = '9999', '{databases.newest_revision()}'\n"
        "def upgrade():\n"
        "    op.execute('ALTER TABLE games RENAME COLUMN hidden TO horizon')\n"
    )
    monkeypatch.setattr(databases, "MIGRATIONS", later)
    assert stored(make_app().test_client(), visitor.table) == before
