"""A correction changes what was asked, and nothing else."""

import pytest

from scoring.document import read
from tests.games import moves, stacks, steal, take
from tests.scorepad.changes.phone import Phone
from tests.visitor import words

BLUE, RED = [3, 6, 1, 5, 2, 4, 6, 1, 3, 5, 2, 4], [-1, -2, -4, -1, -3, -2, -1, -2, -1, -3, -1, -2]
ROWS = {"blue": BLUE, "red": RED}
THREE = [take(1, 5, position=10), take(2, -1, position=4), take(1, 6, position=7)]
ALL = [take(n % 2 + 1, value) for n, value in enumerate(BLUE + RED)]


def rows_now(phone):
    return read(phone.document).board.rows


def values(phone):
    return [move.get("value") for move in phone.document["moves"]]


def dice(*faces, **more):
    fields = {f"die{number}": face for number, face in enumerate(faces, 1)} | more
    return "/dice?" + "&".join(f"{name}={value}" for name, value in fields.items())


def test_correcting_one_take_leaves_the_others_their_tiles(sit):
    phone = sit(moves(*THREE, rows=ROWS))
    phone.press(phone.submit("/moves/1", player=1, action="take blue", value=3), "3 #9")
    assert values(phone) == [3, -1, 6]
    assert rows_now(phone) == {"blue": [3, 6, 1, 5, 2, 4, 1, 5, 2, 4], "red": RED[:3] + RED[4:]}


@pytest.mark.parametrize("number", [1, 2, 3])
def test_saving_a_move_unchanged_changes_nothing(sit, number):
    phone, move = sit(moves(*THREE, rows=ROWS)), THREE[number - 1]
    typed = {"player": move["seat"], "action": f"take {move['take']}", "value": move["value"]}
    assert phone.submit(f"/moves/{number}", **typed).status_code == 200
    assert phone.version == 1


def test_after_the_end_two_takes_change_places(sit):
    phone = sit(moves(*ALL, rows=ROWS))
    asked = phone.submit("/moves/2", player=2, action="take blue", value=5)
    page = phone.press(asked, "Ben Move 4")
    assert "The tiles of moves 2 and 4 changed places." in words(page)
    assert values(phone) == [3, 5, 1, 6, *BLUE[4:], *RED]
    phone.submit("/moves/2/swap", other=4)
    assert values(phone) == BLUE + RED


def test_a_mistyped_tile_changes_wherever_it_lies(sit):
    phone = sit(moves(take(1, 3), take(1, 6), steal(2, "blue", 1, position=1), rows=ROWS))
    phone.submit("/tiles/blue/1", pick=4)
    phone.submit("/tiles/red/12", pick=-3)
    assert values(phone) == [4, 6, None]
    assert phone.document["rows"] == {"blue": [4, *BLUE[1:]], "red": [*RED[:11], -3]}
    assert read(phone.document).stacks[1].blue == (4,)


def test_a_tile_changes_without_rows_too(sit):
    phone = sit(moves(take(1, 3), take(2, 3)))
    phone.submit("/tiles/blue/2", value=5)
    assert phone.submit("/tiles/red/2", pick=-1).status_code == 404
    assert values(phone) == [3, 5]


def test_a_third_6_in_the_rows_is_warned_of_at_once(sit):
    phone = sit(moves(rows=ROWS))
    phone.submit("/tiles/blue/1", pick=6)
    warnings = [warning["message"] for warning in phone.game["result"]["warnings"]]
    assert warnings and warnings[0] in phone.read("/turns")


def test_a_top_steal_from_another_player_takes_their_top_tile(sit):
    played = [take(1, 6), take(1, 2), take(2, 4), steal(3, "blue", 2, position=1)]
    phone = sit(moves(*played, players=3))
    assert 'name="position" type="number" value=""' in phone.get("/moves/4").text
    phone.submit("/moves/4", player=3, action="steal blue", victim=1, position="")
    assert [own.blue for own in read(phone.document).stacks] == [(6,), (4,), (2,)]


def test_a_move_is_inserted_or_deleted_without_moving_the_others(sit):
    phone = sit(moves(*THREE, rows=ROWS))
    phone.press(phone.submit("/moves/1/insert", player=2, action="take blue", value=3), "3 #1")
    assert rows_now(phone)["blue"] == [6, 1, 5, 2, 4, 1, 3, 2, 4]
    phone.submit("/moves/1/delete")
    assert phone.document["moves"] == THREE


def test_a_take_that_a_steal_needs_is_not_deleted(sit):
    phone = sit(moves(take(1, 6), steal(2, "blue", 1)))
    assert "no blue tile to steal" in words(phone.submit("/moves/1/delete"))
    assert phone.version == 1


def test_a_tile_low_in_a_final_stack_is_replaced_in_place(sit):
    phone = sit(stacks(([5, 1, 2], [-2, -1]), None))
    phone.submit("/round/1/player/1", blue="4 1 2", red="-2 -1")
    assert phone.totals == [4 + 1 - 3, 0]


def test_odds_are_only_for_what_the_board_allows(sit):
    path = dice("blue", "blue", "blue", "red", "red", player=1)
    page = sit(moves(rows=ROWS)).read(path)
    assert "Steal" not in page and "Stopping here forces a take" in page and "−4" in page
    assert "Steal a top blue tile Stop now 100.0%" in sit(moves(take(2, 3), rows=ROWS)).read(path)
    assert "odds" not in sit(moves(*ALL, rows=ROWS)).read(path)


def test_a_second_roll_with_nothing_set_aside_gets_a_prompt(sit):
    page = sit(moves()).read(dice("sushi", "bone", "blue", "red", "red", rolls_left=1))
    assert 'tap "Was aside"' in page and "Exact" not in page


def test_switching_warns_of_covered_tiles_and_keeps_a_game_finished(sit):
    assert "Every covered tile will show" in sit(moves(*THREE, rows=ROWS)).read("/switch")
    phone = sit(moves(*ALL, rows=ROWS))
    before = phone.game["result"]
    phone.submit("/switch", to="stacks")
    assert phone.game["result"] == before and before["finished"]


def test_a_rematch_asks_for_rows_if_the_game_had_them(sit):
    with_rows, without = (sit(moves(*ALL, **more)) for more in ({"rows": ROWS}, {}))
    path = with_rows.submit("/rematch").request.path
    assert path.endswith("/rows") and without.submit("/rematch").request.path.endswith("/turns")
    assert "rows" not in Phone(with_rows.visitor, path.split("/")[2]).document
