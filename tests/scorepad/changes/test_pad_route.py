"""The pad's private route, and the public API beside it."""

import time

import pytest
from flask import request_started

from scorepad.jsonfile import MAX_DOCUMENT
from tests.games import game, moves, stacks, take
from tests.scorepad.changes.phone import JUNK, begun, took

ENTRY = {"kind": "entry", "round": 1, "player": 1, "entry": {"points": 3}, "over": None}
MOVES = {"kind": "moves", "base": 1, "keep": 0, "add": [took(1, 5)]}


def test_the_view_names_players_by_id(sit):
    phone = sit(game(["egg", None, None]))
    phone.submit("/players", remove=2)
    view = phone.get("/pad").json
    assert [(player["id"], player["name"]) for player in view["players"]] == [(1, "Ana"), (3, "Cy")]
    assert view["rounds"][0][0] == {
        "entry": {"cards": {"egg": 1}, "done": True},
        "points": 1,
        "pending": [],
        "dishes": {"nigiri": [1, False, ""]},
        "dealt": 10,
        "kept": None,
    }


def test_a_remembered_view_never_outlives_a_change(sit, visitor):
    phone = sit(game(["maki3", "maki1"], ["egg", None]))

    def first_round():
        view = visitor.get(f"/g/{phone.key}/pad", headers={"If-None-Match": '"old"'}).json
        return [(state["points"], state["pending"]) for state in view["rounds"][0]]

    assert first_round() == first_round() == [(6, []), (3, [])]
    phone.enter(2, begun(maki1=1), over=["maki1"])
    assert first_round() == [(0, ["Maki"]), (3, [])]
    phone.submit("/finish", rounds=2)
    assert first_round() == [(6, []), (3, [])]


def test_turn_order_and_heights_come_from_the_server(sit):
    view = sit(moves(take(2, 5), take(3, -1), players=3)).get("/pad").json
    assert (view["turn"], view["next"], view["movers"]) == (1, {"1": 2, "2": 3, "3": 1}, [2, 3])
    assert view["heights"]["2"] == {"blue": 1, "red": 0}


def test_an_unchanged_view_is_304_and_a_missing_game_says_so(sit, visitor):
    phone = sit(moves())
    path, headers = f"/g/{phone.key}/pad", {"If-None-Match": phone.get("/pad").headers["ETag"]}
    assert visitor.get(path, headers=headers).status_code == 304
    assert visitor.get(f"{path}?peek=1", headers=headers).status_code == 200
    phone.submit("/delete")
    answers = [visitor.get(path, headers=headers), phone.write(**MOVES), visitor.get("/g/x/pad")]
    assert [(a.status_code, list(a.json)) for a in answers] == [
        (status, ["error"]) for status in (410, 410, 404)
    ]


@pytest.mark.on_both
def test_a_write_that_comes_again_acts_once(sit):
    phone = sit(game([None, None]))
    first = phone.enter(1, begun(egg=1), id="first").json
    phone.enter(1, None, over=begun(egg=1))
    assert phone.enter(1, begun(egg=1), id="first").json["change"] == first["change"]
    assert (phone.version, phone.totals) == (3, [0, 0])


def test_the_same_cards_in_another_order_are_no_conflict(sit):
    phone = sit(game([None, None]))
    phone.another().enter(1, begun(egg=1, squid=1))
    answer = phone.enter(1, begun(squid=1, egg=1))
    assert (answer.status_code, answer.json["change"], len(phone.changes())) == (200, None, 1)


def test_a_tap_that_comes_back_after_later_ones_changes_nothing(sit):
    """The squid was taken back before either was sent, so the write changed nothing."""
    phone = sit(game([None, None]))
    phone.enter(1, begun(maki3=1), id="run~1")
    phone.enter(1, begun(maki3=1), begun(maki3=1), id="run~3")
    before = phone.game
    for name, entry, over in [
        ("run~2", begun(maki3=1, squid=1), begun(maki3=1)),
        ("run~1", begun(maki3=1), None),
    ]:
        assert phone.enter(1, entry, over, id=name).status_code == 200
    assert phone.game == before
    phone.enter(1, begun(maki3=1, egg=1), begun(maki3=1), id="run~4")
    assert phone.totals == [7, 0]


def test_a_refused_tap_keeps_its_name_and_an_answer_settles_those_it_covers(sit):
    phone = sit(game([None, None]))
    phone.another().enter(1, begun(egg=1))
    assert phone.enter(1, begun(squid=1), id="a~1").status_code == 409
    phone.enter(1, begun(squid=2), begun(egg=1), id="b~1", covers=["a~1"], takesOver=True)
    assert phone.enter(1, begun(squid=1), id="a~1").status_code == 200
    assert phone.totals == [6, 0]


def test_the_same_move_from_two_phones_is_one_and_the_next_still_conflicts(sit):
    phone = sit(moves())
    phone.another().play(0, took(1, 5), took(2, -1))
    same = phone.play(0, took(1, 5), base=1).json
    assert same["change"] is None
    assert phone.play(1, took(2, -2), base=same["base"]).status_code == 409
    assert phone.document["moves"] == [take(1, 5), take(2, -1)]


def test_a_move_that_an_older_release_queued_names_a_seat(sit):
    phone = sit(moves())
    assert phone.play(0, take(2, 5)).json["told"] == "Move 1: Ben took a blue 5."


def test_an_undo_says_what_it_took_back_and_refuses_what_changed_since(sit):
    phone = sit(game([None, None]))
    first = phone.enter(1, ["egg"]).json["change"]
    second = phone.another().enter(1, ["squid"], over=["egg"], takesOver=True).json["change"]
    assert phone.write(kind="undo", change=first).status_code == 409
    assert (
        phone.write(kind="undo", change=second).json["told"]
        == "Undone: Ana, round 1: 1\xa0×\xa0Squid."
    )
    assert phone.totals == [1, 0]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"null", b"{}", b"\xff", b'{"kind": "entry"}'])
def test_a_body_that_is_no_write_is_refused(sit, visitor, body):
    answer = visitor.post(f"/g/{sit(moves()).key}/pad", data=body)
    assert answer.status_code in (400, 422) and answer.json["error"]


@pytest.mark.parametrize("start", [game([None, None]), stacks(None, None), moves(take(1, 5))])
def test_junk_in_any_field_is_taken_or_refused_whole(sit, start):
    phone = sit(start)
    steal = {"player": 2, "steal": "blue", "from": 1}
    writes = [
        write | {name: junk}
        for write in (ENTRY, MOVES, {"kind": "undo", "change": 2})
        for name in (*write, "id", "phone", "yields")
        for junk in JUNK
    ]
    writes += [
        MOVES | {"keep": 1, "add": [move | {name: junk}]}
        for move in (took(1, 5), steal)
        for name in (*move, "position", "seat")
        for junk in JUNK
    ]
    version = 1
    for write in writes:
        answer = phone.write(**write | {"base": version} if write.get("base") == 1 else write)
        assert answer.status_code in (200, 409, 422), write
        if answer.status_code == 200:
            version = answer.json["view"]["version"]
        else:
            assert answer.json["error"], write
            assert answer.json.get("view", {}).get("version", version) == version, write
    assert phone.get("/changes").status_code == 200


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_tap_is_an_ordinary_flask_request(sit, visitor, monkeypatch, is_chunked):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)  # the sheet's form token holds the second
    phone, set_up = sit(game([None, None])), []
    visitor.set_cookie("language", "de")
    write = ENTRY | {"id": "a", "phone": "b", "entry": ["maki1"]}
    chunked = {"HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input_terminated": True}
    with request_started.connected_to(lambda app: set_up.append(app)):
        answer = visitor.post(
            f"/g/{phone.key}/pad?peek=1",
            json=write,
            environ_overrides=chunked if is_chunked else {},
        )
    view = phone.get("/pad?peek=1")
    assert len(set_up) == 1
    assert answer.json == {"base": 2, "change": 2, "view": view.json}
    assert view.json["rounds"][0][0]["dishes"] == {"maki": [0, True, "1 Rolle"]}
    assert answer.headers["Content-Security-Policy"] == view.headers["Content-Security-Policy"]


def test_a_crash_in_a_tap_is_logged_without_its_link(sit, app, caplog, monkeypatch):
    phone = sit(game([None, None]))
    monkeypatch.setattr(app.extensions["store"].games, "edit", lambda key: {}[key])
    answer = phone.write(**ENTRY)
    assert (answer.status_code, list(answer.json)) == (500, ["error"])
    assert "KeyError" in caplog.text and phone.key not in caplog.text


@pytest.mark.parametrize(("length", "status"), [(5000, 400), (MAX_DOCUMENT + 1, 413)])
def test_a_tap_that_is_cut_off_or_too_large_changes_nothing(sit, visitor, length, status):
    phone, stated = sit(game([None, None])), {"CONTENT_LENGTH": str(length)}
    write = ENTRY | {"id": "a", "phone": "b"}
    answer = visitor.post(f"/g/{phone.key}/pad", json=write, environ_overrides=stated)
    assert (answer.status_code, list(answer.json), phone.version) == (status, ["error"], 1)


def test_giving_way_with_a_move_that_another_phone_has_played_is_not_seeing_it(sit):
    phone = sit(moves())
    phone.another().write(**MOVES)
    base = phone.write(**MOVES, yields=True).json["base"]
    assert phone.write(**MOVES | {"base": base, "add": [took(1, 3)]}).status_code == 409
    assert phone.document["moves"] == [take(1, 5)]
