"""Sushizock turn by turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import ROWS, moves, steal, take


def test_all_24_tiles_with_steals_of_both_kinds(new_phone):
    phone = new_phone(SMALL).start("Sushizock", "Ana", "Ben")
    phone.page.get_by_label("One tap a take").check()
    phone.tap("Start")
    phone.taps = 0
    for value in ROWS["blue"]:
        phone.take(value)
    phone.saved()
    # Ana has 3 6 5 1 2 5, and Ben 1 2 4 6 3 4. Only the tops show, also to a screen reader.
    expect(phone(".board .blue")).to_have_text(
        ["Steal from Ana's blue stack: 5 6 high", "Steal from Ben's blue stack: 4 6 high"]
    )
    phone.shows("6 unmatched")
    told = {f"took a blue {value}" for value in range(1, 7)}
    assert {line for line in told if line in phone.page.content()} <= {
        "took a blue 4",
        "took a blue 5",
    }

    phone.tap("Steal from Ben's blue")
    phone.answer("The top tile")
    phone.tap("Steal from Ana's blue")
    phone.answer("Tile 2")
    for value in ROWS["red"]:
        phone.take(value)
    assert phone.taps == 24 + 2 * 2
    # Ana: 3 5 1 2 5 4 with −12. Ben: 1 2 4 6 3 6 with −11.
    expect(phone(".reveal .sum")).to_have_text(["8", "11"])
    phone.shows("Ben wins")


def test_rows_are_tapped_in_and_then_close_up(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(moves())}/play")
    phone.tap("Enter the rows")
    for value in ROWS["blue"]:
        phone.take(value)
    phone.page.reload()
    for value in ROWS["red"]:
        phone.take(value)
    phone.tap("Use these rows")
    phone.tap("blue 1, #7")
    expect(phone(".rows .blue")).to_have_count(11)
    phone.saved()
    assert server.game(phone.key)["document"]["moves"] == [take(1, 1, position=7)]

    phone.tap("Dice")
    for die, face in enumerate(["sushi", "sushi", "sushi", "bone", "bone"], 1):
        phone(f"[name=die{die}][value={face}]").check()
    phone.press("Take blue 6")
    phone.shows("Ben took a blue 6", "#last")


def test_a_double_tap_takes_one_tile_and_says_so(phone, server):
    key = server.create(moves())
    phone.open(f"/g/{key}/play").double_tap("blue 5", then="#last:has-text('took')")
    phone.shows("double tap", "#toast")
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 5)]


def test_undo_peek_and_picking_another_player(phone, server):
    key = server.create(moves(take(1, 5), take(2, -1), take(1, 2), take(2, 6), players=3))
    phone.open(f"/g/{key}/play").tap("Undo")
    phone.shows("Ben's turn", "#name")
    phone.tap(phone("#who"))
    phone.answer("Cy")
    phone.tap("Steal from Ben's red")
    phone.answer("The top tile")
    phone.tap("Peek")
    phone.shows("5 2", ".board")
    phone.shows("Score −1", ".board")
    assert server.game(key)["document"]["moves"][3:] == [steal(3, "red", 2)]


def test_moves_wait_offline_in_order(phone, server):
    key = server.create(moves(rows=ROWS))
    phone.open(f"/g/{key}/play")
    phone.context.set_offline(True)
    for value in (3, 1, 6):
        phone.take(value)
    phone.tap("Undo")
    phone.tap("Steal from Ben's blue")
    phone.answer("The top tile")
    expect(phone(".rows .blue")).to_have_count(10)
    phone.shows("Not saved yet", "#sync")
    expect(phone(".board .blue")).to_contain_text(["?unsaved", "?unsaved"])
    phone.context.set_offline(False)
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 3), take(2, 1), steal(1, "blue", 2)]


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ("Keep the other", [take(1, 6)]),
        ("Use this version instead", [take(1, 5), take(2, -1)]),
        ("Both happened", [take(1, 6), take(1, 5), take(2, -1)]),
    ],
)
def test_two_phones_on_one_turn(phone, server, choice, kept):
    key = server.create(moves())
    phone.open(f"/g/{key}/play")
    phone.context.set_offline(True)
    phone.take(5)
    phone.take(-1)
    server.call("PUT", f"/api/v1/games/{key}/moves/1", take(1, 6))
    phone.context.set_offline(False)
    phone.shows("Ana took a blue 6", "dialog")
    phone.shows("Ana took a blue 5; Ben took a red −1", "dialog")
    phone.answer(choice)
    phone.saved()
    assert server.game(key)["document"]["moves"] == kept


def test_a_steal_that_two_phones_enter_counts_once(phone, server):
    key = server.create(moves(take(3, 5), take(3, 6), players=3))
    phone.open(f"/g/{key}/play").tap("Steal from Cy's blue")
    server.ok("PUT", f"/api/v1/games/{key}/moves/3", steal(1, "blue", 3))
    phone.shows("Ben's turn", "#name")
    phone.answer("The top tile")
    phone.saved()
    assert server.game(key)["document"]["moves"][2:] == [steal(1, "blue", 3)]


def test_late_undos_do_not_remove_another_phones_move(phone, server):
    key = server.create(moves(take(1, 5), take(2, 6)))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.tap("Undo")
    phone.tap("Undo")
    server.ok("DELETE", f"/api/v1/games/{key}/moves/2")
    server.ok("PUT", f"/api/v1/games/{key}/moves/1?base=2", take(1, 4))
    phone.context.set_offline(False)
    phone.answer("Keep the other")
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 4)]


def test_unsent_stacks_do_not_block_a_game_that_is_now_followed(phone, server):
    key = server.create({"game": "sushizock", "players": ["Ana", "Ben"]})
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.tap("blue 5", ".palette")
    server.ok("PUT", f"/api/v1/games/{key}/moves/1", take(1, 4))
    phone.context.set_offline(False)
    phone.shows("Ben's turn", "#name")
    phone.shows("Ana: blue 5", "dialog")
    phone.answer("Let these taps go")
    phone.saved()
