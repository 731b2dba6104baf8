"""A correction that could mean two things asks, and changes nothing until it is answered."""

import re

import pytest

from scoring.document import read
from tests.games import ROWS, all_takes, moves, steal, take
from tests.scorepad.changes.phone import took
from tests.visitor import words

BLUE, RED = ROWS["blue"], ROWS["red"]
# Ana's −1 is covered, and so is Ben's first −2. All four −2 are taken.
NO_TWO_LEFT = [take(1, -1), take(2, -2), take(3, -2), take(1, -2), take(2, -2)]
WARNING = "Going on would show which tiles are covered now."


def reds(phone):
    return [own.red for own in read(phone.document).stacks]


def rows_now(phone):
    return read(phone.document).board.rows


def options(page):
    buttons = re.findall(r'<button[^>]*name="(?!withdraw)[^>]*>(.*?)</button>', page.text)
    return [re.sub("<[^>]+>", "", button).strip() for button in buttons]


def enter_rows(phone, **rows):
    return phone.submit("/rows", **{c: " ".join(map(str, r)) for c, r in (ROWS | rows).items()})


def past_warning(phone, page):
    assert WARNING in words(page) and options(page) == ["Peek, and go on"]
    return phone.press(page, "Peek")


def correct_first(phone, value, query="", **more):
    action = "take blue" if value > 0 else "take red"
    return phone.submit(f"/moves/1{query}", player=1, action=action, value=value, **more)


@pytest.mark.parametrize("rows", [{"rows": ROWS}, {}])
@pytest.mark.parametrize(
    ("answer", "stacks"),
    [
        ("Cy Move 3", [(-2, -2), (-2, -2), (-1,)]),
        ("Ben Move 5", [(-2, -2), (-2, -1), (-2,)]),
        ("Nobody", [(-2, -2), (-2, -2), (-2,)]),
    ],
)
def test_a_value_that_is_used_up_asks_who_had_the_other_tile(sit, rows, answer, stacks):
    phone = sit(moves(*NO_TWO_LEFT, players=3, **rows))
    asked = past_warning(phone, correct_first(phone, -2))
    assert options(asked)[:-1] == ["Ben Move 2", "Cy Move 3", "Ana Move 4", "Ben Move 5"]
    assert phone.version == 1
    phone.press(asked, answer)
    assert reds(phone) == stacks


def test_the_question_gives_a_covered_value_only_with_peek(sit):
    phone = sit(moves(*NO_TWO_LEFT, players=3, rows=ROWS))
    assert "−1" not in words(correct_first(phone, -2))
    assert "Who really took the red −1?" in words(correct_first(phone, -2, "?peek=1"))


def test_the_row_in_a_question_keeps_other_covered_tiles_covered(sit):
    phone = sit(moves(take(1, 3), take(1, 6), take(1, 4), rows=ROWS))
    row = "? #1 Move 1 1 #2 ? #3 Move 2 2 #4 5 #5 4 #6 Move 3"
    assert row in words(correct_first(phone, 5))


def test_a_tile_that_a_forgotten_take_cannot_have_says_which_move_has_it(sit):
    phone = sit(moves(take(1, 3), take(2, -1, position=4), rows=ROWS))
    asked = phone.submit("/moves/1/insert", player=2, action="take red", value=-1)
    assert "−1 #4 Move 2 −3 #5 −2 #6" in words(asked)
    assert options(asked) == ["−1 #1", "−1 #7", "−1 #8", "−1 #11"]


def test_a_covered_move_is_named_as_having_a_tile_only_after_the_warning(sit):
    phone = sit(moves(take(1, -4), take(1, -1), rows=ROWS))
    page = phone.submit("/moves/1/insert", player=2, action="take red", value=-4)
    assert "move 1" not in words(page)
    assert "move 1 takes that tile" in words(past_warning(phone, page))


@pytest.mark.parametrize("rows", [{"rows": ROWS}, {}])
@pytest.mark.parametrize(
    ("was", "action", "offered", "picked"),
    [(5, "take red", ["−1", "−2", "−3", "−4"], -4), (-2, "take blue", [*"123456"], 1)],
)
def test_a_take_that_changes_colour_asks_for_its_value(sit, rows, was, action, offered, picked):
    phone = sit(moves(take(1, was), **rows))
    asked = phone.submit("/moves/1", player=1, action=action, value=was)
    assert (options(asked), phone.version) == (offered, 1)
    page = phone.press(asked, str(picked).replace("-", "−"))
    if rows and picked == 1:  # the row has two
        phone.press(page, "1 #2")
    assert phone.document["moves"] == [take(1, picked)]


def test_tiles_change_colours_only_once_that_is_answered(sit):
    phone = sit(moves(*all_takes(), rows=ROWS))
    asked = correct_first(phone, -4)
    assert "Who really took the blue 3?" in words(asked)
    assert (options(asked), phone.version) == (["Ana Move 15"], 1)
    phone.press(asked, "Ana")
    assert [phone.document["moves"][index]["value"] for index in (0, 14)] == [-4, 3]


def test_a_position_that_a_later_take_has_is_asked_about(sit):
    phone = sit(moves(take(1, 3), take(2, 1), rows=ROWS))
    assert options(correct_first(phone, 1, place=2)) == ["Ben Move 2"]


@pytest.mark.parametrize(
    ("value", "row"),
    [(-4, [-2, -3, -2, -1, -1, -2, -3, -2]), (-1, [-2, -4, -3, -2, -1, -2, -3, -2])],
)
def test_nothing_is_asked_where_the_row_can_lie_only_one_way(sit, value, row):
    # The two −1 that are left lie side by side.
    others = [take(2, -1, position=position) for position in (11, 4, 1)]
    phone = sit(moves(take(1, 3), *others, rows=ROWS))
    correct_first(phone, value)
    assert (reds(phone)[0], rows_now(phone)["red"]) == ((value,), row)


def test_withdrawing_shows_the_form_as_it_was_typed(sit):
    phone = sit(moves(*NO_TWO_LEFT, players=3, rows=ROWS))
    page = phone.press(past_warning(phone, correct_first(phone, -2)), "Change nothing")
    assert 'value="-2"' in page.text and "Correct it" in words(page) and phone.version == 1


def test_an_answer_that_was_not_offered_is_asked_again(sit):
    phone = sit(moves(*NO_TWO_LEFT, players=3, rows=ROWS))
    phone.press(past_warning(phone, correct_first(phone, -2, taker=1)), "Cy")
    assert reds(phone)[2] == (-1,)


def test_an_answer_does_not_land_on_moves_that_have_changed(sit):
    phone = sit(moves(*NO_TWO_LEFT, players=3, rows=ROWS))
    asked = past_warning(phone, correct_first(phone, -2))
    phone.another().play(5, took(3, 3))
    assert (phone.press(asked, "Cy").status_code, reds(phone)[2]) == (409, (-2,))


def test_rows_entered_late_ask_about_each_take_that_fits_several_tiles(sit):
    # Both 6 and both 1 are gone, and there is one −4.
    played = [6, 3, 6, -4, 1, 1, -3, 5, 5]
    phone = sit(moves(*(take(n % 2 + 1, value) for n, value in enumerate(played))))
    first = past_warning(phone, enter_rows(phone))
    assert "Which tile did Ben take in move 2?" in words(first)
    assert options(first) == ["3 #1", "3 #9"]
    second = phone.press(first, "3 #9")
    assert "Which tile did Ana take in move 7?" in words(second) and phone.version == 1
    phone.press(second, "−3 #9")
    assert rows_now(phone) == {
        "blue": [3, 2, 4, 2, 4],
        "red": [-1, -2, -1, -3, -2, -1, -1, -2, -1, -2],
    }
    assert [move["value"] for move in phone.document["moves"]] == played


def test_rows_that_cannot_fit_are_refused_before_any_question(sit):
    page = enter_rows(sit(moves(take(1, 3), take(2, -4), take(1, -4))))
    assert "Move 3 does not fit the red row" in words(page)


def test_a_corrected_order_asks_only_about_the_stretch_that_changed(sit):
    phone = sit(moves(take(1, 3), take(2, 4), rows=ROWS))
    asked = enter_rows(phone, blue=[1, 6, 3, *BLUE[3:]])
    assert "Which tile did Ana take in move 1?" in words(asked)
    phone.press(asked, "3 #10")
    assert rows_now(phone)["blue"] == [1, 6, 3, 2, 5, 1, 6, 2, 5, 4]


def test_exchanging_two_values_asks_only_about_those_two(sit):
    # Ana's 3 was the first tile. The other takes lie between it and the last.
    phone = sit(moves(take(1, 3), take(2, 1), take(3, 6), take(4, 2), players=4, rows=ROWS))
    asked = enter_rows(phone, blue=[4, *BLUE[1:11], 3])
    assert "in move 1?" in words(asked) and options(asked) == ["3 #10", "3 #12"]
    phone.press(asked, "3 #12")
    assert rows_now(phone)["blue"] == [4, 5, 4, 1, 6, 2, 3, 5]


@pytest.mark.parametrize("ends", [(4, 3), (5, 5)])
def test_changes_at_both_ends_of_a_row_leave_the_takes_between_them(sit, ends):
    played = [take(1, 1), take(2, 6, position=7)]
    phone = sit(moves(*played, rows=ROWS))
    enter_rows(phone, blue=[ends[0], *BLUE[1:11], ends[1]])
    assert (phone.version, phone.document["moves"]) == (2, played)


def test_one_mistyped_tile_of_a_row_keeps_its_taker(sit):
    phone = sit(moves(take(1, 3), rows=ROWS))
    enter_rows(phone, blue=[4, *BLUE[1:]])
    assert phone.document["moves"] == [take(1, 4)]


def test_a_row_with_new_values_and_a_new_order_asks(sit):
    phone = sit(moves(take(1, 3), rows=ROWS))
    asked = enter_rows(phone, blue=[1, 3, 5, *BLUE[3:]])
    assert options(asked) == ["1 #1", "3 #2", "3 #10"]
    phone.press(asked, "1 #1")
    assert phone.document["moves"] == [take(1, 1)]


def test_the_plain_form_asks_which_of_equal_tiles_is_taken(sit):
    phone = sit(moves(rows=ROWS))
    phone.press(phone.submit("/moves/new", keep=0, player=1, action="take blue", value=3), "3 #10")
    assert phone.document["moves"] == [take(1, 3, position=10)]


EIGHT = [take(n % 2 + 1, -1) for n in range(5)] + [take(2, 6), take(1, -2), steal(1, "blue", 2)]


@pytest.mark.parametrize(
    ("path", "fields", "page_has"),
    [
        ("/moves/6/delete", {}, "Undo the last move"),
        ("/moves/6/swap", {"other": 7}, "Undo the last move"),
        ("/moves/6", {"player": 1, "play": "take blue 6"}, "Correct it"),
        ("/moves/7/insert", {"player": 1, "play": "steal blue 2"}, "Insert it"),
    ],
)
def test_a_move_made_impossible_is_named_as_it_is_listed(sit, path, fields, page_has):
    phone = sit(moves(*EIGHT))
    page = phone.submit(path, **fields)
    assert "Move 8: Ben has no blue tile to steal." in words(page) and page_has in words(page)
    assert (page.status_code, phone.version) == (422, 1)


def test_an_insert_names_the_last_move_or_itself(sit):
    phone = sit(moves(*all_takes()))
    assert "Move 24" in words(phone.submit("/moves/1/insert", player=1, play="take red -1"))
    page = phone.submit("/moves/1/insert", player=1, play="steal red 2")
    assert "The new move: Ben has no red tile to steal." in words(page)


def test_a_steal_gets_another_tile_only_once_that_is_agreed(sit):
    phone = sit(moves(take(2, 1), take(2, 6), steal(1, "blue", 2)))
    asked = phone.submit("/moves/2/delete")
    assert "Ana then steals another tile in move 3." in words(asked) and phone.version == 1
    phone.press(asked, "Yes")
    assert read(phone.document).stacks[0].blue == (1,)


def test_a_take_that_was_entered_twice_is_deleted_unasked(sit):
    phone = sit(moves(take(2, 6), take(2, 6), steal(1, "blue", 2)))
    phone.submit("/moves/2/delete")
    assert [own.blue for own in read(phone.document).stacks] == [(6,), ()]


def test_a_tap_keeps_its_tile_when_other_takes_come_first(sit):
    phone = sit(moves(take(1, -2), rows=ROWS))
    phone.play(1, took(2, -1) | {"slot": 4}, {"player": 1, "take": "red", "slot": 1})
    assert rows_now(phone)["red"] == [-4, *RED[4:]]


@pytest.mark.parametrize("slot", [0, 13, "x", None, 1, 2])
def test_a_tap_on_a_tile_that_is_not_there_is_refused(sit, slot):
    phone = sit(moves(take(1, -1), rows=ROWS))
    assert phone.play(1, took(2, -1) | {"slot": slot}).status_code == 422
    assert phone.document["moves"] == [take(1, -1)]


def test_the_pad_does_not_carry_the_covered_tiles_of_its_rows(sit):
    def view(covered):
        rows = ROWS | {"blue": [covered, *BLUE[1:]]}
        phone = sit(moves(take(1, covered), take(1, 1), rows=rows))
        return phone.get("/pad").text.replace(phone.key, "")

    assert view(77) == view(88)
