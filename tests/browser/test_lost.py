"""Nothing is lost with no way back."""

import json

from playwright.sync_api import expect

from tests.browser.others import played, put_hand, put_move, totals
from tests.games import game, moves, party, take


def test_the_pads_undo_takes_back_a_hand_that_was_given_away(phone, server):
    key = server.create(game([None] * 3))
    phone.open(f"/g/{key}/play").cards("Squid")
    phone.tap(phone("#who"))
    phone.answer("This is not Ana's")
    phone.tap("Cy")
    phone.has_totals([0, 0, 3])
    phone.open(f"/g/{key}/round/1/player/1").tap("Undo")
    phone.shows("Taken back", "#toast")
    expect(phone(".chip")).to_have_text(["Squid"])
    phone.tap("Undo")
    phone.shows("Taken back for Ana, round 1: 1 × Squid.", "#toast")
    phone.saved()
    assert totals(server, key) == [0, 0, 0]


def test_a_hand_that_gave_way_can_be_brought_back(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.cards("Squid", "Squid")
    put_hand(server, key, 1, ["egg"])
    phone.context.set_offline(False)
    phone.answer("Keep the other")
    phone.saved()
    assert totals(server, key) == [1, 0]
    phone.tap("Undo")
    phone.shows("6", "#points")


def test_moves_that_gave_way_can_be_brought_back(phone, server):
    key = server.create(moves())
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.take(5, -1)
    put_move(server, key, take(1, 6))
    phone.context.set_offline(False)
    phone.answer("Keep the other")
    phone.saved()
    phone.tap("Undo")
    phone.shows("Ben took a red −1", "#last")
    assert played(server, key) == [take(1, 5), take(2, -1)]


def test_a_rename_is_no_conflict_with_moves(new_phone, server):
    key = server.create(moves())
    phone, other = new_phone().open(f"/g/{key}/play"), new_phone().open(f"/g/{key}/players")
    phone.context.set_offline(True)
    phone.take(1)
    phone.tap("Undo")
    phone.take(2, 3, 4, 5)
    other.page.get_by_label("Player 1").fill("Anna")
    other.press("Done")
    expect(other("#did")).to_be_visible()
    phone.context.set_offline(False)
    phone.saved()
    assert played(server, key) == [take(1, 2), take(2, 3), take(1, 4), take(2, 5)]


def test_a_dish_that_left_the_menu_does_not_take_the_hand_with_it(new_phone, server):
    key = server.create(party([None] * 3, dishes="miso"))
    phone, other = new_phone().open(f"/g/{key}/play"), new_phone().open(f"/g/{key}/menu")
    phone.context.set_offline(True)
    phone.cards("Squid", "Miso soup", "Salmon")
    other.page.get_by_label("Build your own").check()
    other.page.get_by_role("checkbox", name="Miso").uncheck()
    other.page.get_by_role("checkbox", name="Eel").check()
    other(".dock .main").click()
    expect(other("#did")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.tile("Eel")).to_be_attached()
    phone.answer("Save the rest")
    phone.saved()
    assert totals(server, key) == [5, 0, 0]


def test_a_tap_beside_the_keypad_keeps_what_was_typed(phone, server):
    phone.open(f"/g/{server.create(game([None, None]))}/play").tap("123")
    phone.keys("1", "2")
    phone.page.touchscreen.tap(200, 150)
    phone.answer("OK")
    phone.shows("12", "#points")


def test_a_look_at_the_rules_keeps_the_start_form(phone):
    phone.start("Sushi Go Party!", "Ana", "Ben", "Cy")
    phone.page.get_by_label("Build your own").check()
    phone.page.get_by_role("checkbox", name="Eel").check()
    phone.press("How to play")
    phone.page.wait_for_url("**/rules**")
    phone.tap(phone("[data-back]"))
    expect(phone.page.get_by_label("Player 3")).to_have_value("Cy")
    expect(phone.page.get_by_role("checkbox", name="Eel")).to_be_checked()


def test_the_browsers_back_after_a_surprise_menu_is_no_error(phone):
    phone.start("Sushi Go Party!", "Ana", "Ben").press("Surprise us")
    expect(phone.page.get_by_label("Build your own")).to_be_checked()
    phone.press("Start")
    phone.shows("Ana", "#name")
    phone.page.go_back()
    expect(phone.named("Start")).to_be_visible()


def test_a_draft_does_not_hide_a_name_that_another_phone_changed(new_phone, server):
    key = server.create(game([None] * 3))
    phone, other = (new_phone().open(f"/g/{key}/players") for _ in range(2))
    phone.page.get_by_label("Player 1").fill("Anna")
    phone.page.get_by_label("Player 2").fill("Benno")
    other.page.get_by_label("Player 1").fill("Anja")
    other.press("Done")
    expect(other("#did")).to_be_visible()
    phone.page.reload()
    expect(phone.page.get_by_label("Player 2")).to_have_value("Benno")
    expect(phone.page.get_by_label("Player 1")).to_have_value("Anja")


def test_undo_asks_before_it_reopens_a_finished_game(phone, server):
    key = server.create(game(["egg", "egg"], ["egg", "egg"], ["egg", None]))
    phone.open(f"/g/{key}/play").hand("Squid")
    phone.has_totals([3, 5])
    phone.open(f"/g/{key}/round/1/player/1").cards("Salmon")
    phone.tap("Undo")
    phone.shows("1 × Salmon", "#toast")
    phone.tap("Undo")
    phone.shows("This reopens it, at the entry for Ben, round 3.", "dialog")
    phone.answer("Leave it finished")
    phone.saved()
    assert server.game(key)["result"]["finished"]
    phone.tap("Undo")
    phone.answer("Undo all the same")
    phone.shows("Ben", "#name")
    phone.saved()
    assert not server.game(key)["result"]["finished"]


def test_taps_that_the_first_release_queued_still_arrive(phone, server):
    cards, tiles = server.create(game([None, None])), server.create(moves(take(1, 4)))
    egg, both = ({"done": False, "cards": c} for c in ({"egg": 1}, {"egg": 1, "squid": 1}))
    hand = {"lane": "1/2", "path": "rounds/1/hands/2", "told": "Ben, round 1"}
    move = {"lane": "moves", "told": "a move", "base": None}
    queued = {
        cards: [
            hand | {"id": 0.1, "base": 0, "over": None, "body": {"hand": egg}, "sent": True},
            hand | {"id": 0.2, "base": None, "over": egg, "body": {"hand": both}},
        ],
        tiles: [
            move | {"id": 0.3, "after": 2, "body": take(2, 5), "base": 1, "sent": True},
            move | {"id": 0.4, "after": 1},
            move | {"id": 0.5, "after": 2, "body": take(2, 6)},
        ],
    }
    phone.open("/")
    for key, writes in queued.items():
        stored = [f"sushi:outbox:{key}", json.dumps({"value": writes, "at": 0})]
        phone.page.evaluate("([name, value]) => localStorage.setItem(name, value)", stored)
    phone.page.reload()
    phone.page.wait_for_function("() => !/outbox|queue/.test(Object.keys(localStorage))")
    assert totals(server, cards) == [0, 4]
    assert played(server, tiles) == [take(1, 4), take(2, 6)]
