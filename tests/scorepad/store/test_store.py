import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scorepad.errors import Unavailable
from scorepad.store.schema import metadata
from scorepad.store.store import Store
from tests.games import game
from tests.visitor import words


@pytest.mark.on_both
def test_the_migrations_make_the_schema(app):
    with app.extensions["store"].database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.on_both
def test_games_and_the_home_table_survive_a_restart(app, make_app, visitor):
    key = visitor.create(game(["egg", None]))
    later = make_app()
    assert later.test_client().game(key) == visitor.game(key)
    assert later.extensions["store"].home_table() == app.extensions["store"].home_table()


@pytest.mark.on_both
def test_a_database_from_a_newer_release_is_left_alone(database):
    with closing(Store(database)) as store, store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unavailable, match="newer Sushi Score"):
        Store(database)


@pytest.mark.on_both
def test_phones_on_different_hands_never_collide(app, visitor):
    key = visitor.create(game([None] * 5))

    def tap_in(seat):
        phone = app.test_client()
        return [phone.put_hand(key, 1, seat, ["egg"] * (n + 1), n).status_code for n in range(7)]

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(tap_in, range(1, 6))) == [[200] * 7] * 5
    assert (visitor.totals(key), visitor.game(key)["version"]) == ([7] * 5, 36)


@pytest.mark.on_both
def test_rematches_tapped_at_once_are_one_game(app, visitor):
    key = visitor.create(game(["", ""], rounds=1))
    with ThreadPoolExecutor(4) as pool:
        begun = pool.map(lambda _: app.extensions["store"].games.rematch(key, "here").key, range(4))
        assert len(set(begun)) == 1


def test_sqlite_syncs_every_commit(app):
    with app.extensions["store"].database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 3  # EXTRA
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_full_disk_says_so_keeps_the_form_and_recovers(app, visitor):
    key = visitor.create(game([None, None]))
    engine = app.extensions["store"].database.engine
    pages = [1]
    sa.event.listen(
        engine, "checkout", lambda c, *_: c.execute(f"PRAGMA max_page_count={pages[0]}")
    )
    padded = ["egg" + " " * 50_000]
    refused = visitor.put_hand(key, 1, 1, padded)
    assert (refused.status_code, "disk is full" in refused.json["error"]) == (503, True)
    forms = (visitor.submit("/new/sushi-go", count=2, names_0="Typed") for _ in range(100))
    page = next(page for page in forms if page.status_code == 503)
    assert "Send it again" in words(page) and 'value="Typed"' in page.text
    pages[0] = 10**6
    assert visitor.put_hand(key, 1, 1, padded).status_code == 200


def test_an_erased_table_is_in_no_file(visitor, tmp_path):
    key = visitor.start("Rumpelstiltskin", "Ben")
    visitor.put_hand(key, 1, 1, ["egg"])

    def is_readable():
        return any(b"umpelstiltskin" in path.read_bytes() for path in tmp_path.iterdir())

    assert is_readable()
    tables = visitor.application.extensions["store"].tables
    tables.erase(tables.get(visitor.table.removeprefix("/t/")))
    assert not is_readable()


def test_sqlite_3_34_is_sent_no_returning(monkeypatch, make_app):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    sent = []

    def note(_connection, _cursor, statement, *_):
        sent.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        visitor = make_app().test_client()
        key = visitor.start("Ana", "Ben")
        assert visitor.put_hand(key, 1, 1, ["egg"]).status_code == 200
        assert visitor.upload({"games": [game(["", ""], rounds=1)] * 3}).status_code == 200
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert sent and not [statement for statement in sent if "RETURNING" in statement.upper()]


def test_postgresql_in_sql_ascii_keeps_every_name(postgres, make_app):
    visitor = make_app(database=postgres.new_database("SQL_ASCII")).test_client()
    key = visitor.create(game(["", ""], rounds=1) | {"players": ["Zoë 🍣", "李雷"]})
    assert visitor.game(key)["document"]["players"] == ["Zoë 🍣", "李雷"]


def test_postgresql_in_latin1_is_refused_at_the_start(postgres):
    with pytest.raises(Unavailable, match=r"LATIN1.*createdb -E UTF8"):
        Store(postgres.new_database("LATIN1"))
