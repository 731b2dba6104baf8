"""A typed total and a count are as safe as a tapped card."""

import pytest
from playwright.sync_api import expect

from tests.browser.others import hands, put_hand, totals
from tests.games import game, party


def seated(new_phone, key, *names):
    phones = [new_phone().open(f"/g/{key}/join") for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.follow(name)
        phone.has_all_screens()
    return phones


def typed(server, key):
    return [hand and hand.get("total") for hand in hands(server, key)]


def test_the_keypad_starts_on_the_phones_own_seat_also_after_back(new_phone, server):
    key = server.create(game([None] * 3))
    ana, cy = seated(new_phone, key, "Ana", "Cy")
    ana.hand("Squid", "Egg")
    ana.has_totals([4, 0, 0])
    cy.open(f"/g/{key}/round/1/totals").type("12 ")
    cy.has_totals([4, 0, 12])
    cy.page.go_back()
    cy.type("21 ")
    cy.has_totals([4, 0, 21])


def test_typing_a_round_asks_about_a_hand_that_another_phone_is_tapping(new_phone, server):
    key = server.create(game([None] * 3))
    ben = new_phone().open(f"/g/{key}/round/1/player/2")
    ben.cards("Squid")
    ben.saved()
    typist = new_phone().open(f"/g/{key}/round/1/totals")
    typist.type("15 9")
    typist.shows("Another phone is entering Ben", "dialog")
    typist.answer("Leave it as it is")
    typist.type("10 ")
    typist.has_totals([15, 3, 10])


def test_numbers_that_were_left_do_not_come_back_over_tapped_hands(phone, server):
    key = server.create(game([None] * 3))
    phone.open(f"/g/{key}/round/1/totals").type("15 9")
    phone.tap("Tap cards")
    for card, name in (("Squid", "Ben"), ("Egg", "Ana")):
        phone.tap(phone("#seats button", has_text=name))
        phone.cards(card)
        phone.answer("Tap the cards instead")
    phone.hand()
    phone.shows("Ben", "#name")
    phone.hand()
    phone.tap(phone("#who"))
    phone.answer("Type totals")
    phone.type("10 ")
    phone.has_totals([1, 3, 10])


def test_a_conflict_over_one_total_leaves_the_others_saved(new_phone, server):
    key = server.create(game([None] * 3))
    typist = new_phone().open(f"/g/{key}/round/1/totals")
    typist.context.set_offline(True)
    typist.type("15 9 10 ")
    (ben,) = seated(new_phone, key, "Ben")
    ben.open(f"/g/{key}/round/1/totals").type("20 ")
    ben.has_totals([0, 20, 0])
    typist.context.set_offline(False)
    typist.shows("Two versions for Ben", "dialog")
    typist.answer("Keep the other")
    typist.has_totals([15, 20, 10])
    expect(typist("#unsent")).to_be_hidden()
    typist.open(f"/g/{key}/changes").shows("Ben, round 1: total 9")


def test_a_total_typed_with_no_connection_outlasts_the_page(phone, server):
    key = server.create(game([None] * 2))
    phone.open(f"/g/{key}/round/1/totals").context.set_offline(True)
    phone.type("17 ")
    phone.shows("Not saved yet", "#sync")
    phone.page.goto("about:blank")
    phone.context.set_offline(False)
    phone.open(f"/g/{key}").has_totals([17, 0])


def test_a_total_whose_answer_is_lost_is_stored_once(phone, server):
    key, lost = server.create(game([None] * 2)), []

    def lose_first_answer(route):
        if route.request.method != "POST" or lost:
            return route.continue_()
        lost.append(server.call("POST", f"/g/{key}/pad", route.request.post_data_buffer))
        return route.abort()

    phone.open(f"/g/{key}/round/1/totals").page.route("**/pad", lose_first_answer)
    phone.type("17 ")
    phone.shows("Not saved yet", "#sync")
    phone.saved()
    assert (typed(server, key), server.game(key)["version"]) == ([17, None], 2)


@pytest.mark.parametrize(("keys", "total"), [("+3 ", 18), ("12+7- ", 19), ("4 ", 4)])
def test_the_keypad_goes_on_from_a_saved_total(phone, server, keys, total):
    key = server.create(game([{"total": 15}, {"total": 2}]))
    phone.open(f"/g/{key}/round/1/totals").type(keys)
    phone.saved()
    assert typed(server, key) == [total, 2]


def test_a_stray_digit_does_not_replace_a_total_unasked(phone, server):
    key = server.create(game([{"total": 32}, {"total": 20}]))
    phone.open(f"/g/{key}/round/1/totals").type("3")
    phone.tap("Back")
    phone.answer("Leave it as it is")
    phone.has_totals([32, 20])
    phone.page.go_back()
    phone.type("3")
    phone.page.go_forward()
    phone.shows("Waiting for Ana")


def test_a_question_that_the_others_answer_goes_away(new_phone, server):
    key = server.create(game([{"total": 5}, {"total": 6}, None], rounds=1))
    (cy,) = seated(new_phone, key, "Cy")
    cy.hand("Maki 3")
    cy.shows("Ana", "#asked")
    other = new_phone().open(f"/g/{key}/round/1/counts")
    other.count(Ana=0, Ben=0)
    cy.shows("The desserts", "h1")
    other.count(Ana=0, Ben=0)
    cy.shows("Ben and Cy share the win")


def test_a_neighbours_count_raises_no_alarm(new_phone, server):
    key = server.create(game([None, None]))
    (ben,) = seated(new_phone, key, "Ben")
    ben.open(f"/g/{key}/round/1/totals").type("9 ")
    ben.has_totals([0, 9])
    put_hand(server, key, 1, ["maki3"])
    new_phone().open(f"/g/{key}/round/1/counts").count(Ben=0)
    ben.has_totals([6, 9])
    expect(ben("#unsent")).to_be_hidden()
    expect(ben("dialog")).to_have_count(0)


def test_a_count_that_is_answered_on_the_scoreboard_leads_back_there(new_phone, server):
    key = server.create(game(["maki3", {"total": 9}]))
    tablet = new_phone((1024, 768)).open(f"/g/{key}/scoreboard")
    tablet.follow("Count")
    tablet.count(Ben=0)
    expect(tablet(".scoreboard .points b")).to_have_text(["6", "9"])


def test_undo_takes_back_a_total_a_claim_and_a_card_in_turn(phone, server):
    key = server.create(party([None] * 3, dishes="uramaki"))
    phone.open(f"/g/{key}/play").cards("Squid")
    phone.tap("Score sheet")
    phone.tap("Ben", within=".race")
    phone.shows("who gets the 5.")
    phone.open(f"/g/{key}/round/1/player/3").tap("123")
    phone.keys("7", "OK")
    phone.saved()
    steps = {"total 7": [3, 8, 0], "Ben claimed the 8": [3, 0, 0], "1 × Squid": [0, 0, 0]}
    for told, left in steps.items():
        phone.tap("Undo")
        phone.shows(told, "#toast")
        phone.saved()
        assert totals(server, key) == left
    phone.tap("Undo")
    phone.shows("Nothing to undo", "#toast")
