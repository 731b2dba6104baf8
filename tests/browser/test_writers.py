"""A hand has one writer at a time, and other screens follow the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.others import totals
from tests.games import game


@pytest.fixture
def pair(new_phone, server):
    """Ana's phone and Ben's, both at Ben's hand."""
    key = server.create(game([None] * 3))
    return key, *(new_phone().open(f"/g/{key}/round/1/player/2") for _ in range(2))


def test_a_second_phone_is_asked_at_its_first_tap_and_may_leave_it(pair, server):
    key, ana, ben = pair
    ben.cards("Squid")
    expect(ana(".chip")).to_have_count(1)
    ana.cards("Squid")
    ana.shows("Another phone is entering Ben", "dialog")
    ana.shows("1 × Squid", "dialog")
    ana.answer("Leave it as it is")
    ben.cards("Egg")
    ben.saved()
    assert totals(server, key) == [0, 4, 0]


def test_a_phone_is_told_when_another_types_the_total_of_its_hand(pair, server):
    key, ana, ben = pair
    ben.cards("Tempura", "Tempura")
    ana.shows("5", "#points")
    ana.tap("123")
    ana.keys("1", "8", "OK", "Change it on this phone")
    ben.shows("Another phone has taken over Ben", "dialog")
    ben.answer("Stay here")
    ben.cards("Sashimi")
    ben.answer("Keep the total")
    assert totals(server, key) == [0, 18, 0]


def test_one_who_comes_back_to_a_finished_hand_is_asked(pair, server):
    key, ana, ben = pair
    ben.page.goto("about:blank")
    ana.hand("Squid", "Egg")
    ana.saved()
    ben.open(f"/g/{key}/round/1/player/2").cards("Squid")
    ben.shows("Another phone has entered Ben", "dialog")
    ben.answer("Start it again on this phone")
    ben.cards("Salmon")
    ben.saved()
    assert totals(server, key) == [0, 5, 0]


def test_waiting_taps_get_the_pads_question_and_the_loser_is_in_changes(pair, server):
    key, ana, ben = pair
    ben.context.set_offline(True)
    ben.cards("Salmon")
    ben.shows("Not saved yet")
    ben.page.goto("about:blank")
    ana.hand("Squid")
    ana.saved()
    ben.context.set_offline(False)
    ben.new_tab()
    ben.open(f"/g/{key}/sheet")
    ben.shows("1 × Squid", "dialog")
    ben.answer("Keep the other")
    expect(ben("#sheet-screen:not(.stale)")).to_be_visible()
    assert totals(server, key) == [0, 3, 0]
    ben.open(f"/g/{key}/changes").shows("1 × Salmon")


def test_a_queue_that_comes_back_changes_nothing_and_asks_nothing(pair, server):
    key, _, ben = pair
    ben.context.set_offline(True)
    ben.cards("Maki 3", "Squid")
    as_it_was = ben.page.evaluate("({...localStorage})")
    ben.context.set_offline(False)
    ben.saved()
    ben.tap("Remove Squid")
    ben.shows("1 of 9", "#tally")
    ben.saved()
    version = server.game(key)["version"]
    ben.open("/healthz").page.evaluate(
        "(old) => (localStorage.clear(), Object.assign(localStorage, old), null)", as_it_was
    )
    ben.open(f"/g/{key}/round/1/player/2").saved()
    expect(ben(".chip")).to_have_text(["Maki 3"])
    expect(ben("dialog")).to_have_count(0)
    assert server.game(key)["version"] == version


def test_picking_a_seat_that_another_phone_has_asks_first(pair):
    key, ana, ben = pair
    ben.open(f"/g/{key}/join").follow("Ben")
    ana.open(f"/g/{key}/join").follow("Ben")
    ana.shows("Another phone has picked the seat of Ben")
    ana.follow("Take this seat")
    ana.shows("Ben", "#name")


def test_a_scoreboard_and_a_sheet_follow_a_rematch_its_deletion_and_its_return(new_phone, server):
    key = server.create(game(["squid", "egg"], rounds=1))
    host, guest = (new_phone().open(f"/g/{key}") for _ in range(2))
    tablet = new_phone((1024, 768)).open(f"/g/{key}/scoreboard")
    host.follow("Rematch")
    expect(tablet(".points b")).to_have_text(["0", "0"])
    guest.shows("Join the rematch")
    host.open(f"/g/{host.key}/more").press("Delete")
    expect(guest.named("Rematch")).to_be_visible()
    host.press("Bring it back")
    guest.shows("Join the rematch")
    expect(tablet(".points b")).to_have_text(["0", "0"])
