"""Sushizock turn by turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import ROWS, all_takes, moves, steal, take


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
    expect(phone(".board .blue")).to_have_text(
        ["Steal from Ana's blue stack: ?unsaved", "Steal from Ben's blue stack: unsaved"]
    )
    phone.context.set_offline(False)
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 3), take(2, 1), steal(1, "blue", 2)]


def test_an_offline_undo_gives_the_tile_back_and_the_next_take_is_the_one_tapped(phone, server):
    red = [-1, -4, -3, -2, -1, -1, -1, -1, -2, -2, -2, -3]
    key = server.create(moves(take(1, -4), rows=ROWS | {"red": red}))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.tap("Undo")
    expect(phone(".rows .red")).to_contain_text(["−1 #1", "−4 #2", "−3 #3"])
    expect(phone(".board .red").first).to_contain_text("unsaved")
    expect(phone(".board .red").first).not_to_contain_text("−4")
    phone.tap("red −1, #5")
    phone.context.set_offline(False)
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, -1, position=5)]
    expect(phone(".rows .red")).to_contain_text(["−1 #1", "−4 #2", "−3 #3", "−2 #4", "−1 #5"])


def test_a_covered_tile_comes_back_without_its_value(phone, server):
    key = server.create(moves(take(1, 6), take(1, 1), rows=ROWS))
    phone.open(f"/g/{key}/play").context.set_offline(True)
    phone.tap("Undo")
    phone.tap("Undo")
    phone.tap("blue ?, #3")
    phone.shows("Ana took a blue tile", "#last")
    phone.take(3)
    phone.context.set_offline(False)
    phone.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 6, position=3), take(2, 3)]


@pytest.mark.parametrize("rows", [{"rows": ROWS}, {}])
def test_the_last_tile_comes_back_offline(phone, server, rows):
    phone.open(f"/g/{server.create(moves(*all_takes(), **rows))}/turns")
    phone.context.set_offline(True)
    phone.tap("Undo")
    phone.answer("Take back the last move")
    phone.take(-2)
    phone.shows("Ben took a red −2", "#last")


@pytest.mark.parametrize("scripts", [True, False])
def test_each_question_fits_a_small_phone(new_phone, server, scripts):
    phone = new_phone(SMALL, java_script_enabled=scripts)
    ones = [take(seat, -1) for seat in range(1, 6)]
    key = server.create(moves(take(1, -4), *ones, players=5, rows=ROWS))
    for value, answer in ((-1, "Cy"), (-3, "−3 #10")):
        phone.open(f"/g/{key}/moves/1")("[name=value]").fill(str(value))
        phone.follow("Correct it")
        for button in phone("main button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
            assert min(button.bounding_box()[side] for side in ("width", "height")) >= 43.9
        phone.follow(answer)
    played = server.game(key)["document"]["moves"]
    assert [move["value"] for move in played] == [-3, -1, -1, -4, -1, -1]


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
