"""Sushizock turn by turn on the plain pages."""

import re

import pytest

from tests.games import ROWS, all_takes, moves, stacks, steal, take
from tests.visitor import words


def stored(visitor, key):
    return visitor.game(key)["document"]["moves"]


def test_no_page_gives_a_covered_tile_away(visitor):
    """Two games that differ only in a covered tile, both of another box, must look the same."""

    def pages(covered):
        key = visitor.create(moves(take(1, covered), take(2, -1), take(1, -2), take(1, 2)))
        visitor.submit(f"/g/{key}/join", seat=1)
        paths = ["", "/sheet", "/turns", "/moves", "/moves/1", "/why/1", "/rows", "/more"]
        paths += ["/tiles", "/tiles/blue/1", "/moves/1/insert", "/changes", "/switch"]
        paths += ["/check", "/finish"]
        paths += [
            "/round/1/player/1",
            "/dice?die1=blue&die2=blue&die3=blue&die4=blue&die5=red&player=2",
        ]
        texts = [visitor.get(f"/g/{key}{path}", follow_redirects=True).text for path in paths]
        texts.append(visitor.get(f"/g/{key}/pad").text)
        texts.append(visitor.get("/").text)
        assert str(covered) in visitor.read(f"/g/{key}/turns?peek=1")
        varying = rf'{key}|name="csrf_token" value="[^"]+"|<time.*?</time>'
        return [re.sub(varying, "", text) for text in texts]

    assert pages(77) == pages(88)


def test_entered_rows_stay_hidden_once_play_has_begun(visitor):
    key = visitor.create(moves(take(1, 3), rows=ROWS))
    assert "3 1 6" not in visitor.get(f"/g/{key}/rows").text
    assert "3 1 6" in visitor.get(f"/g/{key}/rows?peek=1").text


def test_a_form_posted_twice_takes_one_tile(visitor):
    key = visitor.create(moves())
    for _ in range(2):
        page = visitor.submit(f"/g/{key}/moves/new", base=1, keep=0, player=1, play="take blue 5")
    assert (page.status_code, stored(visitor, key)) == (200, [take(1, 5)])


def test_two_phones_on_one_turn_see_both_versions(visitor):
    key = visitor.create(moves())
    visitor.submit(f"/g/{key}/moves/new", base=1, keep=0, player=1, play="take blue 5")
    page = visitor.submit(f"/g/{key}/moves/new", base=1, keep=0, player=1, play="take blue 6")
    assert page.status_code == 409
    assert "Move 1: Ana took a blue 5" in words(page) and 'value="take blue 6"' in page.text
    assert stored(visitor, key) == [take(1, 5)]


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ("steal blue 2", "Move 2: Ben cannot steal from their own stack."),
        ("steal red 1", "Move 2: Ana has no red tile to steal."),
        ("steal blue 1 2", "none is at position 2"),
        ("eat blue", "Not a valid choice"),
    ],
)
def test_an_impossible_move_changes_nothing(visitor, play, cause):
    key = visitor.create(moves(take(1, 5)))
    page = visitor.submit(f"/g/{key}/moves/new", keep=1, player=2, play=play)
    assert (page.status_code, cause in words(page)) == (422, True)
    assert stored(visitor, key) == [take(1, 5)]


def test_a_correction_keeps_later_takes_although_their_row_shifts(visitor):
    key = visitor.create(moves(take(1, 3), take(2, 6, position=2), rows=ROWS))
    visitor.submit(f"/g/{key}/moves/1", base=1, player=1, action="take blue", value=5, place=5)
    assert stored(visitor, key) == [take(1, 5), take(2, 6, position=3)]


def test_switching_to_final_stacks_starts_from_what_is_known_and_can_be_taken_back(visitor):
    played = [take(1, 5), take(1, -1), steal(2, "red", 1)]
    key = visitor.create(moves(*played, rows=ROWS))
    visitor.submit(f"/g/{key}/switch", to="stacks")
    assert visitor.game(key)["document"]["stacks"] == [
        {"blue": [5], "red": [], "done": False},
        {"blue": [], "red": [-1], "done": False},
    ]
    visitor.submit(f"/g/{key}/switch", to="turns", base=2)
    assert (stored(visitor, key), visitor.game(key)["document"]["rows"]) == (played, ROWS)


def test_an_old_page_cannot_wipe_stacks_or_rows(visitor):
    key = visitor.create(stacks(None, None))
    visitor.put(f"/api/v1/games/{key}/stacks/1", json={"stack": {"red": [2]}, "base": 0})
    assert visitor.submit(f"/g/{key}/switch", to="turns", base=1).status_code == 409
    assert visitor.totals(key) == [-2, 0]

    key = visitor.create(moves())
    typed = {colour: " ".join(map(str, row)) for colour, row in ROWS.items()}
    assert [visitor.submit(f"/g/{key}/rows", base=1, **typed).status_code for _ in "ab"] == [
        200
    ] * 2
    assert visitor.submit(f"/g/{key}/rows", base=1, blue="", red="").status_code == 409
    page = visitor.submit(f"/g/{key}/round/1/player/1", base=1, blue="5 4", red="")
    assert "Switch it to final stacks first" in words(page) and 'value="5 4"' in page.text
    assert visitor.game(key)["document"]["rows"] == ROWS


def test_a_covered_take_can_go_to_another_player_unseen(visitor):
    key = visitor.create(moves(take(1, 5), take(1, 2)))
    visitor.submit(f"/g/{key}/moves/1", base=1, player=2, action="take blue", value="")
    assert stored(visitor, key) == [take(2, 5), take(1, 2)]
    page = visitor.submit(f"/g/{key}/moves/1", base=2, player=2, action="take red", value="")
    assert "Move 1 needs the value of the red tile." in words(page)


def test_undo_after_the_end(visitor):
    key = visitor.create(moves(*all_takes()))
    assert "Ana wins" in visitor.read(f"/g/{key}")
    assert "Ben's turn" in words(visitor.submit(f"/g/{key}/moves/undo", keep=24))


def test_a_short_row_is_refused_and_kept(visitor):
    key = visitor.create(moves())
    page = visitor.submit(f"/g/{key}/rows", base=1, blue="1 2 3", red="")
    assert "The blue row must start with 12 tiles, not 3." in words(page)
    assert 'value="1 2 3"' in page.text


def dice(*faces):
    return "&".join(f"die{number}={face}" for number, face in enumerate(faces, 1))


def test_the_calculator_needs_no_game(visitor):
    assert "Blue tile #1 82.5%" in visitor.read("/dice")
    page = visitor.read(f"/dice?{dice(*['sushi'] * 4, 'bone')}&rolls_left=1&aside=1")
    assert "Take blue tile #4" in page and "Take red tile #1" in page
    assert "Blue tile #5 Set aside: 3 sushi 33.3%" in page
    assert "odds" not in visitor.read(f"/dice?{dice(*['red'] * 5)}&rolls_left=0")
    assert visitor.get("/dice?die1=x&rolls_left=x&aside=x").status_code == 200


def test_in_a_game_it_names_tiles_and_with_peek_their_effect(visitor):
    key = visitor.create(moves(take(1, 5), take(1, -1), take(2, -2), rows=ROWS))
    path = f"/g/{key}/dice?player=2&{dice('sushi', 'sushi', 'blue', 'blue', 'blue')}"
    assert 'value="take blue 1 2"' in visitor.get(path).text
    assert "Ben +" not in visitor.read(path)
    assert "Steal Ana's top blue tileAna: −5, Ben: +5" in visitor.read(f"{path}&peek=1")
    alone = visitor.create(moves(rows=ROWS))
    assert "forces a take" in visitor.read(f"/g/{alone}/dice?{dice(*['red'] * 5)}")


def test_a_tile_is_not_corrected_to_no_value(visitor):
    page = visitor.submit(f"/g/{visitor.create(moves(take(1, 3)))}/tiles/blue/1", value="")
    assert (page.status_code, "Pick a value, or type another." in words(page)) == (422, True)
