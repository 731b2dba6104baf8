"""A Sushizock correction changes what was asked, and nothing else."""

from playwright.sync_api import expect

from tests.browser.others import played
from tests.browser.phone import SMALL
from tests.games import moves, stacks, take


def test_a_tile_low_in_a_final_stack_is_replaced_in_place(new_phone, server):
    key = server.create(stacks(([1, 2, 3], [-1, -1]), None))
    phone = new_phone(SMALL).open(f"/g/{key}/round/1/player/1")
    phone.tap("blue stack")
    phone.keys("1 bottom", "6")
    expect(phone("#blue .piece")).to_have_text(["6", "2", "3"])
    phone.shows("6", "#points")
    phone.tap("Undo")
    expect(phone("#blue .piece")).to_have_text(["1", "2", "3"])


def test_the_picked_turn_survives_peek(phone, server):
    key = server.create(moves(take(1, 5), players=3))
    phone.open(f"/g/{key}/play").tap(phone("#who"))
    phone.answer("Cy")
    phone.tap("Peek")
    phone.shows("Score", ".board")
    phone.shows("Cy's turn", "#name")
    phone.take(2)
    phone.saved()
    assert played(server, key) == [take(1, 5), take(3, 2)]


def test_no_tiles_are_an_empty_stack(new_phone, server):
    key = server.create(stacks(([1], [-2]), None))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.tap(phone("#next"))
    phone.answer("No tiles")
    phone.shows("Ben wins")
    phone.shows("The stacks hold 1 blue tile")
    assert server.game(key)["document"]["stacks"][1] == {"done": True}


def test_the_turn_pad_leads_to_the_check_and_to_an_early_stop(new_phone, server):
    key = server.create(moves(take(1, -4), take(2, -3), take(3, -1), take(4, -1), players=5))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.tap("Check")
    phone.tap("Yes, they match")
    phone.has_all_screens().tap(phone("#who:has(.badge)"))
    phone.answer("Finish now")
    phone.tap(phone(".dock .main"))
    phone.shows("Eli wins")
