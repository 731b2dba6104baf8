"""Nothing outlasts an erasure, whichever write meets it and whichever of the two comes first."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from scorepad.errors import NotFound
from scorepad.play.record import Record, new_key
from scorepad.store.schema import batches, erased_games, games, tables, uploads
from scorepad.store.uploads import Sender
from scorepad.transfer import imports
from scorepad.transfer.documents import read_file
from tests.games import game
from tests.visitor import words

pytestmark = pytest.mark.on_both
FINISHED = game(["egg", ""], rounds=1)
BLOCKED = sa.text(
    "SELECT pid FROM pg_stat_activity"
    " WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0"
)


def start(store, table):
    record = replace(Record.start(FINISHED), table_id=table.id)
    store.games.add(record, "here")
    return record.key


def take_in(store, table):
    arrivals = imports.prepare(read_file(FINISHED).games)
    imports.take_in(store, table, "", arrivals, imports.Choices())


WRITES = {
    "start": lambda at: start(at.store, at.table),
    "rematch": lambda at: at.store.games.rematch(at.own_game, "here"),
    "import": lambda at: take_in(at.store, at.table),
    "preview": lambda at: at.store.uploads.hold(at.table, Sender(), {}, b"Ana,Ben", b""),
    "preview for a new table": lambda at: at.store.uploads.hold(
        None, Sender("phone", "here", [at.table]), {}, b"Ana,Ben", b""
    ),
    "move in": lambda at: at.store.tables.move(at.other_game, at.table),
    "move out": lambda at: at.store.tables.move(at.own_game, at.other),
}


@pytest.fixture
def at(app):
    """Two tables, each with one game."""
    store = app.extensions["store"]
    keys = [new_key(), new_key()]
    for key in keys:
        store.tables.start(key, "Friday", "here")
    table, other = store.tables.find(keys)
    started = {"own_game": start(store, table), "other_game": start(store, other)}
    return SimpleNamespace(store=store, table=table, other=other, **started)


def overlap(database, first, second):
    """Run `second` as far as it gets while `first` is about to commit. Give its future."""
    begun = []

    def begin_second(_connection):
        if begun:
            return
        begun.append(None)
        begun.append(future := pool.submit(second))
        # On SQLite it cannot even begin, since `first` has the one connection.
        while not (database.is_sqlite or future.done() or database.rows(BLOCKED)):
            time.sleep(0.01)

    sa.event.listen(database.engine, "commit", begin_second)
    with ThreadPoolExecutor(1) as pool, suppress(NotFound):  # an import reads its outcome after
        first()
    return begun[-1]


def assert_nothing_is_left(at):
    rows = at.store.database.rows
    for kept in (games, batches):
        assert rows(sa.select(kept).where(kept.c.table_id == at.table.id)) == []
    assert rows(sa.select(uploads)) == []
    assert rows(sa.select(games.c.key).join(erased_games, games.c.key == erased_games.c.key)) == []


@pytest.mark.parametrize("write", WRITES)
def test_a_write_that_comes_second_is_refused(at, write):
    late = overlap(
        at.store.database, lambda: at.store.tables.erase(at.table), lambda: WRITES[write](at)
    )
    with pytest.raises(NotFound, match="This table was erased"):
        late.result()
    assert_nothing_is_left(at)
    assert [record.key for record in at.store.tables.all_games(at.other)] == [at.other_game]


@pytest.mark.parametrize("write", WRITES)
def test_a_write_that_comes_first_is_erased_with_the_rest(at, write):
    erasure = overlap(
        at.store.database, lambda: WRITES[write](at), lambda: at.store.tables.erase(at.table)
    )
    erasure.result()
    assert_nothing_is_left(at)


def test_an_erased_table_takes_no_name(at):
    at.store.tables.erase(at.table)
    at.store.tables.update(at.table, name="Ana's")
    assert at.store.database.rows(sa.select(tables.c.name).where(tables.c.erased)) == [("",)]


def test_a_form_that_is_sent_again_does_not_bring_an_erased_games_link_back(app, visitor):
    key = visitor.start("Ana", "Ben", once="1")
    store = app.extensions["store"]
    store.tables.erase(store.tables.get(visitor.table[3:]))
    again = visitor.submit("/new/sushi-go", count=2, names_0="Ana", names_1="Ben", once="1")
    assert "This table was erased" in words(again)
    assert visitor.get(f"/g/{key}").status_code == 404
