"""Not entered, a typed total and tapped cards are told apart."""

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
    assert hands(server, key)[:2] == [None, {"total": 0, "done": True}]


def test_cards_never_add_to_a_typed_total(new_phone, server):
    key = server.create(game([None] * 3))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.tap("123")
    phone.keys("1", "2", "OK")
    phone.cards("Maki 3")
    phone.answer("Keep the total")
    phone.saved()
    assert totals(server, key) == [12, 0, 0]
    phone.cards("Squid")
    phone.answer("Tap the cards instead")
    phone.shows("3", "#points")
    expect(phone(".chip")).to_have_text(["Squid"])
    phone.tap("Undo")
    phone.shows("12", "#points")


def test_a_total_puts_the_cards_aside_and_undo_brings_them_back(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/play").cards("Tempura", "Tempura")
    phone.tap("123")
    phone.keys("1", "8", "OK")
    phone.shows("18", "#points")
    phone.tap("Undo")
    expect(phone(".chip")).to_have_text(["Tempura", "Tempura"])


def test_a_typed_hand_is_asked_for_its_maki_beside_a_tapped_one(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(game([None] * 2))}/play")
    phone.hand("Maki 2")
    phone.tap("123")
    phone.keys("9", "OK")
    phone.hand()
    phone.count(Ben=5)
    phone.has_totals([3, 9])


def test_done_asks_about_more_cards_than_were_dealt(phone, server):
    phone.open(f"/g/{server.create(game([None] * 5))}/play").hand(*["Egg"] * 8)
    phone.shows("Ana has 8 cards in round 1, but 7 were dealt", "dialog")
    phone.answer("Something was tapped too often")
    phone.hand()
    phone.answer("We played it that way")
    phone.shows("Ben", "#name")


def test_unused_tokens_are_asked_for_before_the_winner_is_named(new_phone, server):
    key = server.create(roll(["", ""], ["", ""], [None, None]))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.hand("Tempura")
    phone.hand("Tempura")
    phone.count(Ana=5, Ben=0)
    phone.has_totals([1 + 2, 1])
