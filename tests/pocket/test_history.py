"""History on a phone alone, and sending its games to a table on a server."""

import json
import socket
import threading
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from scorepad.store.store import Store
from tests.browser.test_history import colours_in
from tests.games import game
from tools.server import Server

GAMES = [
    game(hands, ["", ""], ["", ""]) | {"uid": uid, "looks": ["blue frog", None]}
    for uid, hands in (("a", ["squid", "egg"]), ("b", ["salmon", "egg"]))
]


@pytest.fixture
def club(tmp_path):
    """A server, and its table's key."""
    with closing(Store(str(tmp_path / "club.db"))) as store:
        key = store.home_table().key
    with Server(tmp_path / "club.db") as server:
        yield server, key


def use_link(phone, link):
    phone.open_running(f"/t/{phone.key}/settings").press("Send to a server")
    phone.page.get_by_label("The link").fill(link)
    phone.follow("Use this link")


def test_history_a_player_tonight_and_the_picture(phone):
    phone.import_games({"games": GAMES})
    table = f"/t/{phone.key}"
    phone.press("History")
    phone.press("This year")
    expect(phone("tbody tr").first).to_contain_text("2.5 2 games")
    phone.named("Ana").first.click()
    phone.shows("Scores over time")
    phone("main a[href*='/g/']").first.click()
    assert "6fc24a" in colours_in(phone, phone.share().download("Share a picture"))  # the frog
    phone.open(f"{table}/history").press("Tonight's leaderboard")
    phone.shows("2 wins of 2")


def test_sending_makes_no_duplicates_and_replaces_only_when_asked(phone, club):
    server, key = club

    def averages():
        players = server.ok("GET", f"/api/v1/tables/{key}/statistics?game=sushi-go")["players"]
        return [(player["plays"], player["average"]) for player in players]

    def send(preview):
        phone.open_running(page).follow("Send the games")
        phone.shows(preview)

    phone.upload({"games": GAMES})
    page = f"/t/{phone.key}/send"
    use_link(phone, f"{server.url}/t/{key}")
    send("2 games will be added.")
    phone.follow("Import")
    send("There is nothing to import.")
    assert averages() == [(2, 2.5), (2, 1)]

    theirs = server.ok("GET", f"/t/{key}/export.json")["games"][0]
    theirs["rounds"][0][1] = ["salmon"]
    server.ok("POST", f"/api/v1/tables/{key}/games?replace=1", theirs)
    send("What differs: the hands.")
    assert averages() == [(2, 2.5), (2, 1.5)]
    phone.page.get_by_label("Replace it").check()
    phone.follow("Import")
    assert averages() == [(2, 2.5), (2, 1)]

    server.kill()
    phone.open_running(page).press("Send the games")
    phone.shows("That server did not answer.", "#outcome")
    assert len(json.loads(phone.download("Save the file"))["games"]) == 2


def test_an_answer_that_breaks_off_gives_an_error_and_the_file(phone):
    def answer(listener):
        with listener.accept()[0] as line:
            line.recv(1_000_000)
            head = "HTTP/1.1 201 OK\r\nAccess-Control-Allow-Origin: *\r\nContent-Length: 99"
            line.sendall(f"{head}\r\n\r\n{{".encode())
            time.sleep(0.5)

    phone.upload({"games": GAMES})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        use_link(phone, f"http://127.0.0.1:{listener.getsockname()[1]}/t/{'a' * 32}")
        threading.Thread(target=answer, args=[listener], daemon=True).start()
        phone.press("Send the games")
        phone.shows("did not answer", "#outcome")
    expect(phone("#file")).to_be_visible()


def test_a_server_on_plain_http_is_named_as_the_cause(phone, club):
    server, key = club
    phone.upload({"games": GAMES})
    use_link(phone, f"http://pad.test:{server.port}/t/{key}")
    server.kill()  # this site is on localhost, where the browser does not refuse as under https
    phone.press("Send the games")
    phone.shows("plain http", "#outcome")
    assert len(json.loads(phone.download("Save the file"))["games"]) == 2
