"""Crowded screens: many dishes or players, long or right-to-left names, and large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import LARGE, SMALL
from tests.browser.test_access import problems
from tests.browser.test_starting import BROKEN
from tests.games import game, moves, party, stacks, take


def tops(locator):
    return [round(one.bounding_box()["y"]) for one in locator.all()]


@pytest.mark.parametrize("players", [4, 8])
def test_the_keypad_covers_no_total_when_hands_have_cards(new_phone, server, players):
    key = server.create(party(["egg maki1", "squid"] + [None] * (players - 2)))
    phone = new_phone(SMALL).open(f"/g/{key}/round/1/totals")
    expect(phone(".typed .current")).to_contain_text("Cy")
    rows = phone(".typed").bounding_box()
    assert rows["y"] > 0
    assert rows["y"] + rows["height"] <= phone(".keypad").bounding_box()["y"]
    assert problems(phone) == []


def test_a_hand_of_many_dishes_can_be_read(new_phone, server):
    cards = "maki2 tempura sashimi dumpling egg wasabi pudding chopsticks soy"
    key = server.create(game([{"cards": cards.split(), "done": False}, None], soy=True))
    phone = new_phone(SMALL).open(f"/g/{key}/round/1/player/1")
    phone.shows("one more for 5", ".tray")
    expect(phone("#points")).to_have_text("2 + more?")
    size = phone(".caption span").first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    assert size > 10


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_end_with_large_text(new_phone, server, size):
    key = server.create(stacks(([5], [2]), ([1], [1])) | {"players": ["Bartholomew", "Mia"]})
    phone = new_phone(size).open(f"/g/{key}")
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.page.evaluate("dispatchEvent(new Event('resize'))")
    assert phone.page.evaluate(BROKEN) == []
    assert len(set(tops(phone(".bar .round-button:visible")))) == 1


def test_five_boards_stand_in_one_row(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(moves(take(1, 3), players=5))}")
    first, *others = tops(phone(".board > li"))
    assert others == [first] * 4


def test_a_dish_is_not_named_twice_in_the_comparison(phone, server):
    phone.open(f"/g/{server.create(game(['maki1 soy', 'maki2'], soy=True))}/round/1")
    expect(phone(".dish", has_text="Maki")).to_have_text("Maki rolls")
    expect(phone(".dish", has_text="Soy")).to_have_text("Soy sauce")


def test_scripts_set_right_to_left_names_apart(phone, server):
    key = server.create(game([None, None]) | {"players": ["ليلى", "בן דוד"]})
    phone.open(f"/g/{key}/round/1/player/1")
    expect(phone("#next")).to_have_text("Next: בן דוד")
    expect(phone("#next bdi")).to_have_text("בן דוד")
    phone.tap(phone("#next"))
    expect(phone("dialog h2")).to_have_text("Nothing is entered for \u2068ليلى\u2069")
