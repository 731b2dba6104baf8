"""What people do to the SQLite file, and to the disk under it, while it is served."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from scorepad.errors import Unavailable
from scorepad.store.store import Store
from tests.games import game
from tests.scorepad.test_cli import run
from tools.server import CHECKOUT, Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and prlimit")
STOPS = ["SIGINT", "SIGTERM", "SIGHUP"]
NO_ROOM = """
import resource, sys
from scorepad.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (1024, resource.RLIM_INFINITY))
main()
"""


def tap(server, key, points, base):
    body = {"hand": {"points": points}, "base": base}
    return server.call("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", body)


def first_hand(path):
    """From that one file, whatever lies beside it."""
    with closing(sqlite3.connect(f"{Path(path).as_uri()}?immutable=1", uri=True)) as stored:
        [(document,)] = stored.execute("SELECT document FROM games")
    return json.loads(document)["rounds"][0][0]


def eventually(is_so):
    for _ in range(600):
        with suppress(OSError, sqlite3.Error, ValueError):
            if is_so():
                return True
        time.sleep(0.05)
    return False


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def server(database):
    with Server(database) as started:
        yield started


@pytest.fixture
def key(server):
    key = server.create(game([None, None]))
    assert tap(server, key, 5, 0)[0] == 200
    return key


@pytest.mark.parametrize("stop", STOPS)
def test_an_orderly_stop_leaves_one_whole_file(server, key, database, tmp_path, stop):
    server.process.send_signal(getattr(signal, stop))
    assert (server.process.wait(30), server.log()) == (0, "")
    assert (names(tmp_path), first_hand(database)) == (["games.db"], {"points": 5})


@pytest.mark.parametrize("stop", STOPS)
def test_so_does_a_stop_of_flask_run(database, tmp_path, stop):
    client = Server(database)  # never started: it lends its port and its calls
    command = [sys.executable, "-m", "flask", "run", "--port", str(client.port)]
    environment = os.environ | {"SUSHI_SCORE_DATABASE": database}
    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, stderr=subprocess.PIPE) as flask:
        try:
            assert eventually(lambda: client.ok("GET", "/healthz"))
            client.create(game(["egg", None]))
        finally:
            flask.send_signal(getattr(signal, stop))
        assert f"{database} is new" in flask.communicate(timeout=30)[1].decode()
    assert (names(tmp_path), first_hand(database)) == (["games.db"], ["egg"])


def test_a_plain_copy_has_every_game_and_only_its_owner_reads_it(server, key, database, tmp_path):
    assert first_hand(shutil.copy(database, tmp_path / "copy.db")) == {"points": 5}
    assert os.stat(database).st_mode & 0o777 == 0o600


def test_a_lock_on_the_file_holds_up_only_what_needs_it(server, key, database):
    with closing(sqlite3.connect(database)) as other, ThreadPoolExecutor(1) as pool:
        other.execute("BEGIN EXCLUSIVE")
        waiting = pool.submit(tap, server, key, 6, 1)
        assert server.ok("POST", "/api/v1/score", game(["egg", ""]))["players"][0]["total"] == 1
        assert not waiting.done()
        other.rollback()
        assert waiting.result()[0] == 200


def test_an_earlier_releases_log_is_folded_in_and_never_thrown_away(key, database, tmp_path):
    old = shutil.copy(database, tmp_path / "old.db")
    killed = f"""import os, sqlite3
stored = sqlite3.connect({str(old)!r}, isolation_level=None)
stored.execute("PRAGMA journal_mode = WAL")
stored.execute("UPDATE games SET document = replace(document, ':5}}', ':9}}')")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", killed], check=True)
    assert first_hand(old) == {"points": 5}
    os.rename(old, tmp_path / "moved.db")
    with pytest.raises(Unavailable, match="holds its latest changes"):
        Store(str(old))
    os.rename(tmp_path / "moved.db", old)
    Store(str(old)).close()
    assert (first_hand(old), names(tmp_path)) == ({"points": 9}, ["games.db", "old.db"])


def test_a_moved_file_gets_all_that_was_confirmed_and_may_come_back(
    server, key, database, tmp_path
):
    os.rename(database, moved := tmp_path / "moved.db")
    for _ in range(3):
        status, answer = tap(server, key, 6, 1)
        assert (status, server.call("GET", "/healthz")[0]) == (503, 503)
    assert "moved" in answer["error"] and "safe" not in answer["error"]
    assert server.log().count("moved, replaced or deleted") == 1
    assert (names(tmp_path), first_hand(moved)) == (["moved.db"], {"points": 5})
    os.rename(moved, database)
    assert eventually(lambda: tap(server, key, 6, 1)[0] == 200)
    server.kill()
    server.start()
    assert server.game(key)["document"]["rounds"][0][0] == {"points": 6}


def test_a_new_database_in_its_place_leaves_the_moved_file_alone(server, key, database, tmp_path):
    os.rename(database, tmp_path / "moved.db")
    assert tap(server, key, 6, 1)[0] == 503
    with Server(database) as second:
        other = second.create(game(["egg", None]))
        assert tap(server, key, 6, 1)[0] == 503
        server.process.terminate()
        server.process.wait(30)
        assert tap(second, other, 7, 0)[0] == 200
    assert first_hand(tmp_path / "moved.db") == {"points": 5}


def test_a_deleted_file_is_not_made_anew_and_can_still_be_read(server, key, database, tmp_path):
    os.remove(database)
    assert (tap(server, key, 6, 1)[0], server.call("GET", "/healthz")[0]) == (503, 503)
    assert server.game(key)["version"] == 2
    assert names(tmp_path) == []


def test_a_file_that_takes_its_place_is_left_as_it_is(server, key, database, tmp_path):
    Store(str(other := tmp_path / "other.db")).close()
    content = other.read_bytes()
    other.replace(database)
    assert (tap(server, key, 6, 1)[0], server.call("GET", "/healthz")[0]) == (503, 503)
    server.process.terminate()
    server.process.wait(30)
    assert "replaced" in server.log()
    assert (names(tmp_path), Path(database).read_bytes()) == (["games.db"], content)


@pytest.mark.parametrize("harm", ["a zeroed page", "emptied"])
def test_damage_stops_all_writes(server, key, database, harm):
    server.process.terminate()
    server.process.wait(30)
    with closing(sqlite3.connect(database)) as stored:
        [(page,)] = stored.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    server.start()
    with open(database, "rb+") as file:
        file.seek((page - 1) * 4096)
        file.truncate(0) if harm == "emptied" else file.write(bytes(4096))
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        if harm != "emptied":  # any other write makes the server read its pages anew
            other.execute("PRAGMA user_version = 1")
    status, answer = tap(server, key, 6, 1)
    assert (status, server.call("GET", "/healthz")[0]) == (503, 503)
    assert "damaged" in answer["error"] and "safe" not in answer["error"]
    assert server.log().count("emptied" if harm == "emptied" else "salvage") == 1


def test_another_process_may_write_to_it(server, key, database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("UPDATE tables SET name = 'Ours'")
    assert (tap(server, key, 6, 1)[0], server.log()) == (200, "")


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_with_no_room_it_exports_and_serves_until_there_is(server, key, database, stop):
    import resource

    with closing(sqlite3.connect(database)) as stored:
        [(table,)] = stored.execute("SELECT t.key FROM tables t JOIN games ON table_id = t.id")
    tap(server, key, 6, 1)
    server.process.send_signal(getattr(signal, stop))
    server.process.wait(30)
    program = [
        sys.executable,
        "-B",
        "-c",
        f"import sys; sys.path[:0] = [{str(CHECKOUT)!r}]{NO_ROOM}",
    ]
    printed = subprocess.check_output([*program, "export", "--game", key, "--database", database])
    assert json.loads(printed)["rounds"][0][0] == {"points": 6}
    with Server(database, program=program) as cramped:
        assert cramped.call("GET", f"/t/{table}/settings")[0] == 200
        assert cramped.ok("GET", f"/t/{table}/export.json")["games"] == [json.loads(printed)]
        status, answer = tap(cramped, key, 7, 2)
        assert (status, "disk is full" in answer["error"]) == (503, True)
        resource.prlimit(cramped.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert tap(cramped, key, 7, 2)[0] == 200


def test_output_that_cannot_be_written_is_one_line(key, database):
    command = [sys.executable, "-m", "scorepad", "export", "--game", key, "--database", database]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, cwd=CHECKOUT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "Error: The output cannot be written: No space left on device.\n"


@pytest.mark.parametrize("stop", [*STOPS, "SIGKILL"])
def test_an_import_that_is_stopped_as_it_writes_leaves_no_games(key, database, tmp_path, stop):
    source = tmp_path / "games.json"
    source.write_text(
        json.dumps({"games": [game([{"points": 1}, None]) | {"note": "x" * 500}] * 4000})
    )
    stopping = f"""import os, signal
from scorepad.cli import main
from scorepad.store import batches
insert = batches.insert_games
batches.insert_games = lambda *given: (insert(*given), os.kill(os.getpid(), signal.{stop}))[0]
main()"""
    flags = ["--database", database]
    command = [sys.executable, "-c", stopping, "import", source, *flags]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode and "Reading 4000 games" in done.stderr
    assert stop == "SIGKILL" or names(tmp_path) == ["games.db", "games.json"]
    assert json.loads(run("export", *flags).stdout)["games"] == []
    assert "with 1 game" in run("backup", tmp_path / "copy.db", *flags).stdout


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_backup_that_is_stopped_leaves_no_file_under_its_name(database, tmp_path, stop):
    Store(database).close()
    stopping = f"""import os, signal
import sqlalchemy as sa
from scorepad.cli import main
@sa.event.listens_for(sa.Engine, "before_cursor_execute")
def stop(connection, cursor, statement, *_):
    if statement.startswith("VACUUM"):
        print("copying", flush=True)
        os.kill(os.getpid(), signal.{stop})
main()"""
    arguments = ["backup", copy := tmp_path / "copy.db", "--database", database]
    command = [sys.executable, "-c", stopping, *arguments]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode and done.stdout == "copying\n"
    assert not copy.exists()
    assert stop == "SIGKILL" or names(tmp_path) == ["games.db"]
    assert run(*arguments).exit_code == 0
    assert copy.stat().st_mode & 0o777 == 0o600


def test_where_run_py_cannot_exec_ctrl_c_lets_the_server_finish(database, tmp_path):
    serve = [sys.executable, "-m", "scorepad", "serve", "--host", "127.0.0.1", "--port", "0"]
    script = f"import run, sys; sys.exit(run.hand_over({serve!r} + sys.argv[1:], can_exec=False))"
    with subprocess.Popen(
        [sys.executable, "-c", script, "--database", database],
        cwd=CHECKOUT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as run:
        run.stdout.readline()
        os.killpg(run.pid, signal.SIGINT)  # as a console does
        assert (run.communicate(timeout=30)[1], run.returncode) == (b"", 0)
    assert names(tmp_path) == ["games.db"]
