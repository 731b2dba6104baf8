"""Not entered, a typed 0, and a sum with its cards are told apart."""

import pytest
from playwright.sync_api import expect

from tests.browser.others import hands, totals
from tests.browser.phone import SMALL
from tests.games import game, party, roll


def test_next_on_an_empty_hand_asks(new_phone, server):
    key = server.create(party([None] * 3))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.hand()
    phone.answer("Skip for now")
    phone.hand()
    phone.answer("It scored 0")
    phone.hand("Squid")
    phone.shows("Waiting for Ana.")
    assert hands(server, key)[:2] == [None, {"points": 0, "done": True}]


@pytest.mark.parametrize(
    ("choice", "points"), [("Only the cards", 5), ("Only the sum", 7), ("Both count", 12)]
)
def test_a_sum_and_its_cards_do_not_count_twice_unnoticed(new_phone, server, choice, points):
    key = server.create(party([None] * 3, dishes="tea"))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.tap("123")
    phone.keys("7", "OK")
    phone.hand("Squid", "Salmon")
    phone.answer(choice)
    phone.shows("Ben", "#name")
    phone.tap("Undo")
    phone.hand()
    phone.shows("Ben", "#name")
    phone.saved()
    assert totals(server, key) == [points, 0, 0]


def test_a_sum_beside_cards_that_it_cannot_cover_raises_no_question(phone, server):
    phone.open(f"/g/{server.create(game([None, None]))}/play").tap("123")
    phone.keys("7", "OK")
    phone.hand("Maki 2", "New pudding")
    phone.shows("Ben", "#name")
    expect(phone("dialog")).to_have_count(0)


def test_unused_tokens_are_asked_for_before_the_winner_is_named(new_phone, server):
    key = server.create(roll(["", ""], ["", ""], [None, None]))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.hand("Tempura")
    phone.answer("5")
    phone.hand("Tempura")
    phone.answer("None")
    phone.tap("Serve the desserts")
    phone.has_totals([1 + 2, 1])
