import json
import socket
from types import SimpleNamespace

import click
import pytest
import segno
from click.testing import CliRunner

import scoring
from scorepad.cli import main
from scorepad.server.greeting import greeting
from scorepad.server.listening import listen
from tests.games import game

GAME = game(["maki1 pudding", "tempura"], rounds=1) | {"players": ["Zoë", "李雷"]}


def run(*arguments, **more):
    return CliRunner().invoke(main, list(map(str, arguments)), **more)


def refusal(result):
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    return result.stderr


def test_score_prints_the_sheet(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(GAME, ensure_ascii=False), encoding="utf-16")
    lines = run("score", tmp_path / "game.json").stdout.splitlines()
    assert lines[:4] == ["Sushi Go!", "", "1. Zoë: 12 (6, 6)", "   round 1    6  1 roll: the most"]
    assert lines[-1] == "Warning: 李雷 has 1 card in round 1, but 10 were dealt."


def test_score_as_json_from_standard_input():
    printed = run("score", "-", "--json", input=json.dumps(GAME)).stdout
    assert json.loads(printed) == scoring.score(GAME).to_dict()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        (json.dumps(game(["pizza", ""])), 'Round 1, Ana: unknown card "pizza".'),
        ('{"games": []}', "a whole table"),
        (" " * 300_000, "256 KB"),
    ],
    ids=["json", "card", "table", "size"],
)
def test_an_invalid_game_is_one_line_on_standard_error(text, cause):
    assert cause in refusal(run("score", "-", input=text))


def test_a_missing_file_or_database(tmp_path):
    assert "No such file" in refusal(run("score", tmp_path / "none.json"))
    assert "no database" in refusal(run("export", "--database", tmp_path / "none.db"))


@pytest.mark.on_both
def test_import_and_export(database):
    env = {"SUSHI_SCORE_DATABASE": database}
    assert run("import", "-", input=json.dumps(GAME), env=env).stdout == "Imported 1 game.\n"
    exported = run("export", env=env).stdout
    assert json.loads(exported)["games"][0]["rounds"] == GAME["rounds"]
    assert "0 games. 1 already here" in run("import", "-", input=exported, env=env).stdout
    assert "李雷" in run("export", "--csv", env=env).stdout


def test_export_by_link_and_backup(visitor, database, tmp_path):
    key = visitor.start("Ana", "Ben")
    copy = tmp_path / "copy.db"
    assert run("backup", copy, "--database", database).exit_code == 0
    assert "exists already" in refusal(run("backup", copy, "--database", database))
    one = run("export", "--game", f"http://pad.test/g/{key}", "--database", copy).stdout
    table = run("export", "--table", visitor.table, "--database", copy).stdout
    assert json.loads(table)["games"] == [json.loads(one)] == [visitor.game(key)["document"]]


def serve(database, port=0):
    return run("serve", "--host", "127.0.0.1", "--port", port, "--database", database)


def test_a_port_in_use(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(serve(database, taken.getsockname()[1]))


def test_a_database_that_cannot_be_used(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database, but long enough to look like one. " * 9)
    for database in (
        tmp_path,
        tmp_path / "notes.txt",
        tmp_path / "notes.txt" / "db",
        "mysql://x",
        "~nobody-here/x.db",
    ):
        assert "cannot be used" in refusal(serve(database))


def test_the_greeting_has_the_wifi_address_a_code_and_a_warning(monkeypatch):
    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])

    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("bridge100", "192.168.64.1"),
        adapter("wlan0", "10.0.0.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    lines = greeting("0.0.0.0", 8000, None, "/t/key").splitlines()
    assert lines[2] == "  http://10.0.0.7:8000/t/key"
    assert len(lines) > 20 and "awake" in lines[-1]
    assert greeting("0.0.0.0", 80, None, None) == "Sushi Score is running at http://10.0.0.7:80"


def test_under_https_no_http_link_is_printed():
    text = greeting("0.0.0.0", 8000, "https://sushi.test/", "/t/key")
    assert "  https://sushi.test/t/key" in text and "http://" not in text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_code_is_dark_on_light_in_any_terminal(monkeypatch, encoding):
    monkeypatch.setattr("sys.stdout", SimpleNamespace(encoding=encoding))
    lines = greeting("127.0.0.1", 8000, "https://sushi.test", "/t/key").splitlines()[4:-2]
    if encoding == "utf-8":
        assert all(line.startswith("\x1b[97m\x1b[40m") for line in lines)  # white ink on black
        halves = ("▄ ", "▀ ")  # with no ink at the top, and with none at the bottom
        drawn = [[own in half for own in click.unstyle(line)] for line in lines for half in halves]
        drawn.pop()
    else:
        drawn = [[own == "\x1b[40m  " for own in line.split("\x1b[0m")[:-1]] for line in lines]
    code = segno.make_qr("https://sushi.test/t/key", error="l")
    assert drawn == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="no IPv6")
def test_listening_on_all_of_ipv6_takes_ipv4_too():
    with (
        listen("::", 0) as listener,
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])),
    ):
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0
