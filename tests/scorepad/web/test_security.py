import logging
import re

import pytest

from scorepad import network
from tests.games import game
from tests.visitor import token_in, words


def test_nobody_sees_another_tables_games(app, visitor):
    key = visitor.start("Ana", "Ben")
    stranger = app.test_client()
    assert "Ana" not in stranger.read("/") + stranger.read("/new/sushi-go")
    stranger.start("Cy", "Dee")
    assert "Ana" not in stranger.read("/") and "Cy" not in visitor.read("/")
    for page in ("", "/more", "/invite", "/export.json"):
        assert visitor.table[3:] not in visitor.get(f"/g/{key}{page}").text


def test_every_form_refuses_a_post_without_this_phones_token(app, visitor):
    key, table = visitor.start("Ana", "Ben"), visitor.table[3:]
    foreign = token_in(app.test_client().get("/import"))
    rules = [
        r
        for r in app.url_map.iter_rules()
        if not r.endpoint.startswith(("api.", "table_api.", "sync."))
    ]
    posts = [rule for rule in rules if "POST" in rule.methods]
    assert len(posts) > 15
    for rule in posts:
        path = rule.rule.replace("<key>", table if rule.rule.startswith("/t") else key)
        path = re.sub("<int:[a-z]+>", "1", path).replace("<name>", "sushi-go")
        path = re.sub(r"<any\((\w+).*?>", r"\1", path)
        path = re.sub("<(held|batch)>", key, path)
        for data in ({}, {"csrf_token": foreign}):
            assert visitor.post(path, data=data).status_code == 400
    assert visitor.game(key)["version"] == 1


def test_a_form_outlives_a_restart(make_app, visitor):
    token = token_in(visitor.get("/new/sushi-go"))
    assert visitor.get_cookie("sushi").expires
    later = make_app().test_client()
    later.set_cookie("sushi", visitor.get_cookie("sushi").value)
    assert later.post("/new/sushi-go", data={"csrf_token": token, "count": 2}).status_code == 303


@pytest.mark.parametrize("path", ["/g/KEY", "/api/v1/games/KEY", "/g/KEY/export.json", "/g/x"])
def test_headers(visitor, path):
    headers = visitor.get(path.replace("KEY", visitor.start("Ana", "Ben"))).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["Cache-Control"] == "private, no-store"
    assert "noindex" in headers["X-Robots-Tag"]


@pytest.mark.parametrize(("url", "secure"), [(None, False), ("https://sushi.test", True)])
def test_cookies(make_app, url, secure):
    visitor = make_app(public_url=url).test_client()
    key = visitor.start("Ana", "Ben")
    visitor.submit(f"/g/{key}/join", seat=1)
    cookies = [visitor.get_cookie(name) for name in ("sushi", "tables", "joined")]
    for cookie in [*cookies, visitor.get_cookie("seat", path=f"/g/{key}")]:
        assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)


def test_a_crash_logs_no_link(app, visitor, caplog, monkeypatch):
    key = visitor.start("Ana", "Ben")
    monkeypatch.setattr(app.extensions["store"].games, "get", lambda key, **_: {}[key])
    page = visitor.get(f"/g/{key}")
    logging.getLogger("werkzeug").warning("GET %s", f"/g/{key}")
    assert (page.status_code, "Traceback" in page.text) == (500, False)
    assert "KeyError" in caplog.text and key not in caplog.text


def test_static_files_are_cached_for_good(visitor):
    url = re.search(r'href="([^"]+base.css)"', visitor.get("/").text)[1]
    assert "immutable" in visitor.get(url).headers["Cache-Control"]
    assert visitor.get("/static/old/css/base.css").headers["Cache-Control"] == "no-cache"
    assert visitor.get("/static/old/../app.py").status_code == 404


def test_the_api_is_the_api_behind_a_second_slash_too(visitor):
    path = {"PATH_INFO": "//api/v1/games"}
    answer = visitor.post("/?language=fr", json={"game": "x"}, environ_overrides=path)
    assert (answer.status_code, answer.is_json, answer.content_language[0]) == (422, True, "fr")


@pytest.mark.on_both
def test_new_games_are_limited_by_address_across_processes(make_app, monkeypatch):
    one, other = (make_app(games_per_minute=2).test_client() for _ in range(2))

    def create(client, address):
        environ = {"REMOTE_ADDR": address}
        return client.post("/api/v1/games", json=game(["", ""]), environ_base=environ)

    assert [create(c, "2001:db8::1").status_code for c in (one, other)] == [201, 201]
    refused = create(one, "2001:db8::2")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert "2 new games a minute" in refused.json["error"]
    assert create(one, "192.0.2.1").status_code == 201
    monkeypatch.setattr("scorepad.store.quota.WINDOW", 0)
    assert create(one, "2001:db8::1").status_code == 201


@pytest.mark.parametrize(
    ("settings", "opened", "link"),
    [
        ({"host": "0.0.0.0"}, "http://localhost:8000", "http://192.0.2.7:8000"),
        ({"host": "0.0.0.0"}, "http://[::1]:8000", "http://192.0.2.7:8000"),
        ({"host": "0.0.0.0"}, "http://pi.test:8000", "http://pi.test:8000"),
        ({"public_url": "https://sushi.test/"}, "http://localhost", "https://sushi.test"),
    ],
)
def test_an_invitation_works_from_another_phone(make_app, monkeypatch, settings, opened, link):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.0.2.7"])
    visitor = make_app(**settings).test_client()
    key = visitor.create(game(["", ""]))
    page = visitor.get(f"/g/{key}/invite", base_url=opened)
    assert f"{link}/g/{key}/join" in words(page) and "A QR code" in page.text


def test_an_invitation_says_when_no_phone_can_reach_the_server(make_app):
    visitor = make_app(host="127.0.0.1").test_client()
    assert "Only this computer" in visitor.read(f"/g/{visitor.create(game(['', '']))}/invite")


def test_a_query_that_is_not_utf_8_is_read_like_any_other(visitor):
    query = {"QUERY_STRING": "language=\xff"}
    assert visitor.get("/", environ_overrides=query).status_code == 200
    assert visitor.post("/api/v1/score", json={}, environ_overrides=query).status_code == 422
