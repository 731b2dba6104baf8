"""Sushizock's ends: an early stop, empty stacks, and the check against the real stacks."""

import pytest

from tests.games import ROWS, all_takes, moves, places, stacks, take
from tests.visitor import shown_html, words

BLUE, RED = ROWS["blue"], ROWS["red"]
# Ana has −4, Ben −3, and Cy no tiles.
EARLY = moves(take(1, -4), take(2, -3), players=3, rows=ROWS)
CHECK = "Check against the real stacks"


def stop(phone):
    return phone.press(phone.get("/finish"), "Finish")


def test_a_game_is_stopped_in_one_change_and_no_tiles_beat_bones(sit):
    phone = sit(EARLY)
    assert "Finish now" in phone.read("/more")
    assert "Every covered tile will show" in phone.read("/finish")
    end = words(stop(phone))
    assert (phone.totals, places(phone.document), phone.version) == ([-4, -3, 0], [3, 2, 1], 2)
    assert "Cy wins" in end and CHECK in end
    assert "not entered" not in end and "but the game has 12" not in end


def test_no_tiles_also_score_0_after_a_switch_to_final_stacks(sit):
    phone = sit(EARLY)
    phone.submit("/switch", to="stacks")
    before = phone.document
    assert "not entered" not in phone.read("/finish")
    assert "Cy wins" in words(stop(phone)) and places(phone.document) == [3, 2, 1]
    phone.submit("/play-on")
    assert phone.document == before


def test_stacks_that_nobody_entered_still_come_last(sit):
    phone = sit(stacks(([], [-4]), None))
    assert "Ana wins" in words(stop(phone))


@pytest.mark.parametrize("button", ["Undo", "Play on"])
def test_the_moves_come_back(sit, button):
    phone = sit(EARLY)
    before = phone.document
    assert "Cy's turn" in words(phone.press(stop(phone), button))
    assert phone.document == before


def test_playing_on_keeps_stacks_that_were_corrected_since(sit):
    phone = sit(EARLY)
    stop(phone)
    phone.submit("/round/1/player/3", blue="6", red="1")
    assert "Waiting for Ana, Ben and Cy" in words(phone.submit("/play-on"))
    assert phone.totals == [-4, -3, 5]


def test_two_phones_stop_and_play_on_once(sit):
    phone = sit(EARLY)
    other = phone.another()
    page = other.get("/finish")
    stop(phone)
    end = other.press(page, "Finish")
    assert "Cy wins" in words(end) and phone.version == 2
    phone.submit("/play-on", button="first")
    assert other.press(end, "Play on").status_code == 200 and phone.version == 3


def test_a_stop_does_not_pass_a_move_that_its_phone_has_not_seen(sit):
    phone = sit(EARLY)
    page = phone.get("/finish")
    phone.another().submit("/moves/new", keep=2, player=3, play="take blue 3 1")
    assert phone.press(page, "Finish").status_code == 409


def test_a_game_with_no_moves_or_no_tiles_left_is_not_stopped(sit):
    empty, over = sit(moves()), sit(moves(*all_takes()))
    assert "no result" in words(empty.submit("/finish"))
    assert "Ana wins" in words(over.submit("/finish"))
    assert (empty.version, over.version) == (1, 1)


def test_no_tiles_are_an_empty_stack_so_a_missing_tile_is_noticed(sit):
    phone = sit(stacks((BLUE[:6], RED[:6]), (BLUE[6:11], RED[6:]), None))
    end = phone.submit("/round/1/player/3", no_tiles="y")
    assert "The stacks hold 11 blue tiles, but the game has 12." in words(end)
    assert phone.entry(3) == {"done": True}


@pytest.mark.parametrize(
    "typed", [{"blue": ""}, {"no_tiles": "y", "red": "1"}, {"no_tiles": "y", "total": 3}]
)
def test_no_tiles_is_neither_assumed_nor_mixed_with_an_entry(sit, typed):
    phone = sit(stacks(None, None))
    assert (phone.submit("/round/1/player/1", **typed).status_code, phone.version) == (422, 1)


def test_the_check_at_the_end_goes_through_every_stack_before_a_new_winner(sit):
    phone = sit(moves(*all_takes()))
    assert CHECK in phone.read("")
    page = phone.press(phone.get("/check"), "No: correct the stacks")
    assert page.request.path.endswith("/round/1/player/1")
    # Each had the other's tiles.
    typed = [{c: " ".join(map(str, row[n::2])) for c, row in ROWS.items()} for n in (1, 0)]
    assert " wins" not in words(phone.submit("/round/1/player/1", takes_over=1, **typed[0]))
    assert "Ben wins" in words(phone.submit("/round/1/player/2", takes_over=1, **typed[1]))
    assert phone.totals == [9, 10]


def test_the_check_during_play_warns_before_it_uncovers(sit):
    phone = sit(EARLY)
    assert "/check" in phone.get("/turns").text
    assert "Every covered tile will show" in phone.read("/check")


def test_the_check_of_a_stopped_game_leads_to_each_players_stacks(sit):
    phone = sit(EARLY)
    stop(phone)
    assert "No: correct the stacks of Cy" in phone.read("/check")


def test_a_tile_too_many_offers_the_check(sit):
    phone = sit(moves(take(1, 6), *all_takes()[1:]))
    page = phone.get("")
    assert f"{CHECK} If a turn was missed" in words(page)
    assert shown_html(page).count(f'href="/g/{phone.key}/check"') == 2  # also under the stacks
