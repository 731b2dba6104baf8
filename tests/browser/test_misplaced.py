"""A change lands on what its author saw, and on nothing else."""

from playwright.sync_api import expect

from tests.browser.others import played, put_hand, put_move, totals
from tests.games import game, moves, take


def test_the_question_follows_a_hand_that_changes_while_it_is_open(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.cards("Egg")
    put_hand(server, key, 1, ["tempura"])
    phone.context.set_offline(False)
    phone.shows("1 × Tempura", "dialog")
    put_hand(server, key, 1, ["tempura"] * 8)
    phone.shows("8 × Tempura", "dialog")
    phone.answer("Use this version")
    phone.saved()
    assert totals(server, key) == [1, 0]
    phone.tap("Undo")
    phone.shows("20", "#points")


def test_a_question_that_opens_by_itself_ignores_the_next_tap(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.cards("Egg")
    put_hand(server, key, 1, ["squid"])
    phone.shows("Not saved yet", "#sync")
    with phone.no_time_passing():
        phone.context.set_offline(False)
        phone.tick_until(phone("dialog"))
        phone.page.touchscreen.tap(*phone.middle("Use this version"))
        phone.page.keyboard.press("Enter")
    phone.shows("Two versions", "dialog")
    assert totals(server, key) == [3, 0]


def test_the_keypad_names_the_entry_that_it_saw(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").tap("123")
    put_hand(server, key, 1, {"total": 12})
    phone.shows("12", "#points")
    phone.keys("1", "5", "OK")
    expect(phone("dialog small")).to_have_text(["total 12", "total 15"])
    assert totals(server, key) == [12, 0]


def test_ok_on_an_empty_keypad_deletes_nothing_unseen(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").tap("123")
    put_hand(server, key, 1, {"total": 12})
    phone.shows("12", "#points")
    phone.answer("OK")
    phone.saved()
    assert totals(server, key) == [12, 0]


def test_pads_keep_their_players_when_one_is_removed(new_phone, server):
    key = server.create(game([None, None, "squid", "egg"]))
    ben, cy = (new_phone().open(f"/g/{key}/round/1/player/{seat}") for seat in (2, 3))
    host = new_phone()
    host.remove_player(key, 2)
    ben.shows("Ben is no longer in this game", "dialog")
    cy.page.reload()
    cy.shows("Cy", "#name")
    expect(cy(".chip")).to_have_text(["Squid"])
    host.press("Undo")
    expect(ben("dialog")).to_have_count(0)
    ben.cards("Salmon")
    ben.saved()
    assert totals(server, key) == [0, 2, 3, 1]


def test_back_returns_to_the_hand_that_was_open(phone, server):
    key = server.create(game([None] * 3))
    phone.open(f"/g/{key}/play").tap("Cy", "#seats")
    phone.tap("Rules")
    phone.tap(phone("[data-back]"))
    phone.cards("Squid")
    phone.saved()
    assert totals(server, key) == [0, 0, 3]


def test_back_retraces_several_pages(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/round/1/player/2").tap(phone("#who"))
    phone.answer("More")
    phone.press("Players")
    for page in ("players", "more"):
        phone.page.wait_for_url(f"**/{page}*")
        phone.tap(phone("[data-back]"))
    phone.shows("Ben", "#name")


def test_remove_twice_removes_one_player(phone, server):
    key = server.create(game([None] * 5))
    phone.open(f"/g/{key}/players")
    phone.double_tap(phone.named("Remove").nth(2), then="#did", apart=500)
    assert server.game(key)["document"]["players"] == ["Ana", "Ben", "Dee", "Eli"]
    assert "did=" not in phone.page.url


def test_done_twice_on_the_last_hand_shows_the_end(phone, server):
    key = server.create(game(["squid", None], rounds=1))
    phone.open(f"/g/{key}/play").cards("Egg")
    phone.double_tap("Done", then=".winner", apart=500)
    phone.shows("Ana wins")
    assert phone.key == key


def test_a_button_that_another_phone_changes_ignores_a_tap(phone, server):
    key = server.create(game(["egg", None]))
    phone.open(f"/g/{key}/sheet")
    with phone.no_time_passing():
        put_hand(server, key, 2, ["squid"])
        phone.tick_until(phone.named("Enter round 2"))
        phone.page.touchscreen.tap(*phone.middle("Enter round 2"))
    phone.has_totals([1, 3])


def test_each_undo_of_a_move_says_what_it_took_back(phone, server):
    key = server.create(moves(take(1, 5), take(2, -1), take(1, -2)))
    phone.open(f"/g/{key}/play").double_tap("Undo", then="#toast:has-text('Ana')")
    phone.shows("Taken back: Ana took a red −2. Taken back: Ben took a red −1.", "#toast")
    phone.saved()
    assert played(server, key) == [take(1, 5)]


def test_the_question_about_moves_follows_the_other_phone(phone, server):
    key = server.create(moves())
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.take(1)
    phone.tap("Undo")
    phone.take(5, -1)
    put_move(server, key, take(1, 6))
    phone.context.set_offline(False)
    phone.shows("Ana took a blue 6", "dialog")
    put_move(server, key, take(2, -4))
    phone.shows("Ben took a red −4", "dialog")
    phone.answer("Both happened")
    phone.saved()
    assert played(server, key) == [take(1, 6), take(2, -4), take(1, 5), take(2, -1)]


def test_the_same_cards_in_another_order_raise_no_question(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.cards("Egg", "Squid")
    phone.shows("Not saved yet", "#sync")
    put_hand(server, key, 1, ["squid", "egg"])
    phone.context.set_offline(False)
    phone.saved()
    expect(phone("dialog")).to_have_count(0)
    assert totals(server, key) == [4, 0]


def test_back_closes_a_question_that_was_about_another_player(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").hand("Egg")
    phone.tap("123")
    phone.shows("Total for Ben", "dialog")
    phone.answer("7")
    phone.page.go_back()
    phone.shows("Ana", "#name")
    expect(phone("dialog")).to_have_count(0)
    phone.saved()
    assert totals(server, key) == [1, 0]


def test_a_tap_on_a_player_who_sits_out_asks_first(phone, server):
    key = server.create(game([{"out": True}, None, None]))
    phone.open(f"/g/{key}/round/1/player/1").cards("Squid")
    phone.answer("Keep sitting out")
    phone.cards("Egg")
    phone.answer("Play this round")
    phone.saved()
    assert totals(server, key) == [1, 0, 0]


def test_refused_taps_arrive_once_their_player_is_brought_back(new_phone, server):
    key = server.create(game([None] * 3))
    host, guest = new_phone(), new_phone().open(f"/g/{key}/round/1/player/3")
    guest.context.set_offline(True)
    guest.cards("Squid")
    host.open(f"/g/{key}/players")("[name=remove][value='3']").click()
    host.shows("Cy was removed", "#did")
    guest.context.set_offline(False)
    guest.shows("Let these taps go", "dialog")
    host.press("Undo")
    guest.saved()
    assert totals(server, key) == [0, 0, 3]
