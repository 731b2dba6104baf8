"""The ways of installing and starting the app."""

import os
import re
import subprocess
import sys

from tests.games import game
from tools.server import CHECKOUT, Server, free_port


def test_a_wheel_serves_pages_art_and_migrations_outside_the_checkout(tmp_path, monkeypatch):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=CHECKOUT, check=True)

    site = tmp_path / "site"
    python("hatchling", "build", "-t", "wheel", "-d", tmp_path)
    python("pip", "install", "--no-deps", "--no-index", "-t", site, *tmp_path.glob("*.whl"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))
    (site / "scorepad/static/installed.txt").write_text("from the wheel")
    with Server("games.db", program=[sys.executable, next(site.glob("*/sushi-score*"))]) as server:
        page = server.ok("GET", f"/g/{server.create(game(['egg', 'squid']))}/round/1/player/1")
        for path in set(re.findall('"(/static/[^"#]+)', page)):
            assert server.ok("GET", path)
        assert server.ok("GET", "/static/any/installed.txt") == "from the wheel"
        assert "Spieler" in server.call("GET", "/", Accept_Language="de")[1]


def test_app_py_serves_with_settings_from_the_environment(database):
    port = free_port()
    chosen = {"HOST": "127.0.0.1", "PORT": str(port), "DATABASE": database, "QUIET": "1"}
    environment = os.environ | {f"SUSHI_SCORE_{name}": value for name, value in chosen.items()}
    with subprocess.Popen(
        [sys.executable, "app.py"], cwd=CHECKOUT, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        greeting = process.stdout.readline()
        process.kill()
    assert greeting == f"Sushi Score is running at http://127.0.0.1:{port}\n"


def test_flask_finds_the_app(database):
    environment = os.environ | {"SUSHI_SCORE_DATABASE": database}
    command = [sys.executable, "-m", "flask", "routes"]
    assert "/healthz" in subprocess.check_output(command, cwd=CHECKOUT, env=environment, text=True)
