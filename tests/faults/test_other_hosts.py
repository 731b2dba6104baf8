"""The plain WSGI app under gunicorn, and PostgreSQL behind PgBouncer."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.browser.phone import Phone
from tests.conftest import require
from tests.faults.test_file import eventually
from tests.games import game
from tools.server import CHECKOUT, Server, free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Unix programs")


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
        try:
            yield
        finally:
            process.terminate()


def test_under_gunicorn_phones_pause_and_ask_again(database, browser):
    client = Server(database)  # never started: it lends its port and its calls
    command = [sys.executable, "-m", "gunicorn", "--workers=2", "--threads=4"]
    command += [f"--bind=127.0.0.1:{client.port}", "scorepad.web.app:create_app()"]
    environment = os.environ | {"SUSHI_SCORE_DATABASE": database}
    with running(command, cwd=CHECKOUT, env=environment), browser.new_context() as context:
        assert eventually(lambda: client.ok("GET", "/healthz"))
        path = f"/api/v1/games/{(key := client.create(game([None, None])))}"
        assert client.call("GET", path, If_None_Match='"1"', Prefer="wait=30")[0] == 304
        sheet = Phone(context, []).open(f"{client.url}/g/{key}")
        pad = Phone(context, []).open(f"{client.url}/g/{key}/play")
        pad.tile("Squid").click()
        pad.saved()
        sheet.page.bring_to_front()
        sheet.has_totals([3, 0])


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_behind_pgbouncer(postgres, mode):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    require(program, "PgBouncer", "PgBouncer")
    url, port = sa.make_url(postgres.new_database()), free_port()
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\nsushi = host={url.host} port={url.port} dbname={url.database}"
            f" user={url.username}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            f"auth_type = any\nunix_socket_dir =\npool_mode = {mode}\n"
        )
        with running([program, settings], user="nobody" if os.geteuid() == 0 else None):
            assert eventually(lambda: socket.create_connection(("127.0.0.1", port)).close() is None)
            with Server(f"postgresql://{url.username}@127.0.0.1:{port}/sushi") as server:
                path = f"/api/v1/games/{server.create(game([None, None]))}/rounds/1/hands/1"
                for base in range(12):
                    answer = server.ok("PUT", path, {"hand": {"total": base}, "base": base})
                assert (answer["result"]["players"][0]["total"], server.log()) == (11, "")
