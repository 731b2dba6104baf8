"""Seats, and where Back and Undo lead."""

import re

import pytest

from tests.games import all_takes, game, moves
from tests.scorepad.changes.phone import took
from tests.visitor import token_in

ELSEWHERE = ["https://example.invalid/", "//example.invalid", "/\\example.invalid", "/\t/x", "x:y"]


def test_join_shows_taken_seats_and_a_wrong_pick_can_be_changed(sit):
    host = sit(game([None] * 3))
    guest = host.another()
    guest.submit("/join", seat=2)
    assert "Ben Taken by another phone" in host.read("/join")
    assert "Ben This phone's seat" in guest.read("/join")
    guest.submit("/join", seat=3)
    assert [player["isPicked"] for player in host.get("/pad").json["players"]] == [
        False,
        False,
        True,
    ]


def test_a_host_with_no_seat_is_not_led_into_a_guests_hand(sit):
    host = sit(game([None, None]))
    host.another().submit("/join", seat=1)
    assert host.get("/play").request.path.endswith("/join")
    assert "Pick my seat" in host.read("")


def test_a_phone_on_the_pad_learns_that_the_game_is_over(sit):
    phone = sit(moves(*all_takes()[:23]))
    seen = phone.get("/pad")
    phone.another().play(23, took(2, -2))
    headers = {"If-None-Match": seen.headers["ETag"]}
    assert phone.visitor.get(f"/g/{phone.key}/pad", headers=headers).json["finished"]


@pytest.mark.parametrize("back", ["/rules/sushi-go?x=1", *ELSEWHERE])
def test_back_leads_only_to_our_own_pages(sit, back):
    phone = sit(game([None, None]))
    page = phone.visitor.get(f"/g/{phone.key}/rules", query_string={"back": back})
    found = re.search(r'href="([^"]+)"[^>]+data-back', page.text)[1]
    assert found.startswith(f"/g/{phone.key}") if back in ELSEWHERE else found == back


@pytest.mark.parametrize("onward", ["/rules/sushi-go", *ELSEWHERE])
def test_undo_leads_only_to_our_own_pages(sit, onward):
    phone = sit(game([None, None]))
    phone.enter(1, ["egg"])
    fields = {"base": 2, "next": onward, "csrf_token": token_in(phone.get("/changes/2"))}
    answer = phone.visitor.post(f"/g/{phone.key}/changes/2/undo", data=fields)
    assert answer.location == (f"/g/{phone.key}" if onward in ELSEWHERE else onward) + "?did=3"
