"""A clock or an address that is not what the server expects."""

import time

from tests.games import game
from tests.visitor import token_in, words


def set_clock_back(monkeypatch, seconds):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() - seconds)


def test_an_open_form_outlives_a_clock_that_is_set_back(visitor, monkeypatch):
    token = token_in(visitor.get("/tables"))
    set_clock_back(monkeypatch, 120)
    assert visitor.post("/tables", data={"csrf_token": token, "name": "Ours"}).status_code == 303


def test_the_limit_on_new_games_does_not_wait_for_the_clock_to_catch_up(make_app, monkeypatch):
    visitor = make_app(games_per_minute=1).test_client()
    visitor.create(game(["", ""]))
    set_clock_back(monkeypatch, 3600)
    assert [visitor.post("/api/v1/games", json=game(["", ""])).status_code for _ in "12"] == [
        201,
        429,
    ]


def test_a_form_sent_past_the_https_address_is_told_where_to_go(make_app):
    phone = make_app(public_url="https://sushi.test").test_client(use_cookies=False)
    page = phone.post("/tables", data={"csrf_token": token_in(phone.get("/tables"))})
    assert (page.status_code, "only at https://sushi.test" in words(page)) == (400, True)
