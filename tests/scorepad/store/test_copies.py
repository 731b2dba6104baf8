"""Export, backup and salvage only read."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorepad.store.database import Database
from scorepad.store.store import Store
from tests.games import game
from tests.scorepad.test_cli import refusal, run, serve
from tools.server import CHECKOUT

STORED = CHECKOUT / "tests/stored"


def fill(database, count):
    games = [game([{"points": n % 999}, None]) | {"uid": f"game-{n}"} for n in range(count)]
    return run("import", "-", "--database", database, input=json.dumps({"games": games}))


def exported(database, *flags):
    return json.loads(run("export", "--database", database, *flags).stdout)["games"]


def zero(database, page):
    with open(database, "rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def root_of(database, table):
    with closing(sqlite3.connect(database)) as stored:
        return stored.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()[0]


def test_an_older_file_is_read_as_it_lies(tmp_path):
    (folder := tmp_path / "old #1?").mkdir()
    old, copy = Path(shutil.copy(STORED / "format-1.db", folder)), tmp_path / "copy.db"
    expected = [own["uid"] for own in json.loads((STORED / "format-1.json").read_bytes())["games"]]
    assert run("backup", copy, "--database", old).exit_code == 0
    for source in (old, copy):
        assert [own["uid"] for own in exported(source)] == expected
    assert [*folder.iterdir()] == [old]
    assert old.read_bytes() == (STORED / "format-1.db").read_bytes()


def test_an_older_postgresql_is_exported_and_not_migrated(postgres):
    location, key = postgres.new_database(), "a" * 32
    with closing(Database(location)) as old:
        old.migrate("0001")
        with old.writing() as connection:
            connection.exec_driver_sql(f"INSERT INTO tables (key, name) VALUES ('{key}', 'Ours')")
        assert (
            json.loads(run("export", "--table", key, "--database", location).stdout)["name"]
            == "Ours"
        )
        assert old.revision() == "0001"


def test_the_manuals_restore_of_postgresql_can_be_upgraded_again(postgres):
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    location, key = postgres.new_database(), "a" * 32

    def follow(command):
        program, *arguments = command.replace("sushi", location.rpartition("/")[2]).split()
        postgres.run(
            program, "-h", "127.0.0.1", "-p", str(postgres.port), "-U", "sushi", *arguments
        )

    with closing(Database(location)) as old:
        old.migrate("0001")
        with old.writing() as connection:
            connection.exec_driver_sql(f"INSERT INTO tables (key, name) VALUES ('{key}', 'Ours')")
    follow(re.search("`(pg_dump .+?)`", manual)[1])
    Store(location).close()
    for command in re.search("```sh\n(dropdb .+?)```", manual, re.DOTALL)[1].splitlines():
        follow(command)
    with closing(Store(location)) as restored:
        assert restored.tables.get(key).name == "Ours"


def test_a_new_database_is_called_new(tmp_path):
    (empty := tmp_path / "empty.db").touch()
    for command in (
        ["export"],
        ["backup", tmp_path / "copy.db"],
        ["salvage", tmp_path / "copy.db"],
    ):
        assert f"{empty} is new" in refusal(run(*command, "--database", empty))
    assert ([*tmp_path.iterdir()], empty.read_bytes()) == ([empty], b"")
    for path in (empty, tmp_path / "mistyped.db"):
        assert fill(path, 1).stderr == f"The database {path} is new.\n"
        assert fill(path, 2).stderr == ""


def test_a_backup_that_cannot_be_written(database, tmp_path):
    fill(database, 1)
    assert "none/copy.db: No such" in refusal(
        run("backup", tmp_path / "none/copy.db", "--database", database)
    )


@pytest.mark.slow
def test_whatever_is_exported_can_be_imported(database, tmp_path):
    assert fill(database, 10_001).exit_code == 0
    whole = run("export", "--database", database).stdout
    padded = whole + " " * 17 * 2**20
    assert run("import", "-", "--database", tmp_path / "other.db", input=padded).exit_code == 0
    assert run("export", "--database", tmp_path / "other.db").stdout == whole


def test_salvage_saves_all_but_the_games_of_a_spoilt_page(database, tmp_path, make_app):
    fill(database, 100)
    before, content = exported(database), Path(database).read_bytes()
    page = content.index(b'"uid":"game-50"') // 4096
    lost = re.findall(rb'"uid":"(game-\d+)"', content[page * 4096 :][:4096])
    zero(database, page + 1)
    assert "salvage" in refusal(serve(database))
    assert "salvage" in refusal(run("backup", tmp_path / "saved.db", "--database", database))
    said = run("salvage", saved := tmp_path / "saved.db", "--database", database).stdout
    assert said == f"Saved {100 - len(lost)} games to {saved}. Lost: {len(lost)} games.\n"
    assert exported(saved) == [own for own in before if own["uid"].encode() not in lost]
    app = make_app(database=str(saved))
    store = app.extensions["store"]
    key = store.tables.newest(store.home_table()).key
    assert app.test_client().put_hand(key, 1, 2, ["egg"]).status_code == 200


@pytest.mark.parametrize("table", ["tables", "settings", "alembic_version", "changes"])
def test_salvage_saves_every_game_when_another_page_is_spoilt(database, tmp_path, table):
    fill(database, 3)
    before = exported(database)
    with closing(sqlite3.connect(database)) as stored:
        [(link,)] = stored.execute("SELECT key FROM tables")
    zero(database, root_of(database, table))
    said = run("salvage", tmp_path / "saved.db", "--database", database).stdout
    assert exported(tmp_path / "saved.db", "--table", said if table == "tables" else link) == before
