"""Someone who taps what lies in front of them is asked, and one tap mends the hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.others import hands, totals
from tests.browser.phone import LARGE, SMALL
from tests.games import game, party

SEVEN = ["Dumpling"] * 2 + ["Tempura"] * 2 + ["Sashimi"] * 3
FIRST_ROUND = ["pudding pudding " + "maki2 " * 5, *[{"total": 5, "cards": {}}] * 4]


def in_round_two(phone, server):
    key = server.create(game(FIRST_ROUND))
    phone.open(f"/g/{key}/round/2/player/1")
    return key


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_kept_puddings_show_in_the_tray_and_done_asks_if_they_are_tapped(new_phone, server, size):
    key = in_round_two(phone := new_phone(size), server)
    expect(phone(".tray .kept")).to_have_accessible_name("From earlier rounds: 2 puddings")
    expect(phone(".tray .kept .art")).to_have_count(2)
    phone.hand(*SEVEN, "New pudding", "New pudding")
    phone.shows("How many desserts does Ana have in all", "dialog")
    assert not hands(server, key, 2)[0]["done"]
    phone.answer("2 puddings")
    phone.shows("Ben", "#name")
    phone.saved()
    cards = {"dumpling": 2, "tempura": 2, "sashimi": 3}
    assert hands(server, key, 2)[0] == {"cards": cards, "done": True}
    phone.tap("Undo")
    phone.shows("Taken back", "#toast")
    phone.saved()
    assert hands(server, key, 2)[0]["cards"] == cards | {"pudding": 2}


def test_with_no_connection_the_question_comes_when_it_is_back(phone, server):
    key = in_round_two(phone, server)
    phone.context.set_offline(True)
    phone.hand(*SEVEN, "New pudding", "New pudding")
    phone.shows("Ben", "#name")
    phone.context.set_offline(False)
    phone.answer("2 puddings")
    phone.shows("✓ done", "#seats")
    phone.saved()
    assert "pudding" not in hands(server, key, 2)[0]["cards"]


def test_ten_uramaki_are_asked_about_before_the_hand_is_done(new_phone, server):
    key = server.create(party([None] * 3, dishes="uramaki"))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.hand("Uramaki 5", "Uramaki 5", "Uramaki 3")
    phone.answer("First to 10")
    phone.answer("Uramaki 3")
    phone.shows("Ben", "#name")
    phone.saved()
    assert hands(server, key)[0] == {"cards": {"uramaki3": 1}, "prizes": [8], "done": True}


def test_a_hand_with_only_a_claim_is_asked_about_as_an_empty_one(phone, server):
    key = server.create(party([{"prizes": [8], "done": False}, None], dishes="uramaki"))
    phone.open(f"/g/{key}/play").hand()
    phone.shows("Nothing is entered for Ana", "dialog")
    phone.answer("Skip for now")
    phone.shows("Ben", "#name")
    assert not hands(server, key)[0]["done"]


def test_an_answer_on_the_sheet_holds_on_another_phone(new_phone, server):
    key = server.create(game([None, None]))
    ana, ben = new_phone(SMALL).open(f"/g/{key}/round/1/totals"), new_phone().open(f"/g/{key}")
    ana.type("12- 5 ")
    ben.shows("cannot give a total of −12")
    ana.tap("Make it 12")
    expect(ben(".check")).to_have_count(0)
    assert totals(server, key) == [12, 5]
