"""A typed total is asked about if it may lack a prize, or if the box cannot give it."""

import pytest

from tests.games import game, party, roll, stacks

BEN = "maki2 " + "dumpling " * 5 + "tempura " * 4


@pytest.fixture
def early(sit):
    """Ana typed 12 before Ben was in, and has since counted the most rolls."""
    table = sit(game([None, None]))
    table.type(1, 12)
    table.tap(2, BEN)
    assert table.questions == []
    table.submit("/round/1/counts", maki11=7)
    return table


@pytest.mark.parametrize(("answer", "total"), [("Yes, 12", 12), ("Make it 18", 18)])
def test_a_prize_that_the_counts_show_is_offered_once(early, answer, total):
    assert early.questions == ["Ana gets 6 for Maki in round 1. Is that in the 12?"]
    early.answer(answer)
    assert (early.questions, early.totals[0]) == ([], total)


@pytest.mark.parametrize(("rolls", "total"), [(1, 15), (0, 12)])
def test_a_prize_that_changes_is_asked_about_again(early, rolls, total):
    early.answer("Make it 18")
    early.submit("/round/1/counts", maki11=rolls)
    early.answer(f"Make it {total}")
    assert (early.questions, early.totals[0]) == ([], total)


def test_a_penalty_is_offered_too(sit):
    table = sit(party([None] * 3, dishes="temaki"))
    table.type(1, 12)
    table.tap(2, "temaki")
    table.tap(3, "temaki")
    table.submit("/round/1/counts", temaki1=0)
    table.answer("Make it 8")
    assert table.totals == [8, 4, 4]


def test_a_total_below_its_claim_is_asked_about_at_once(sit):
    table = sit(party([{"prizes": [8], "done": False}, None], dishes="uramaki"))
    table.type(1, 3)
    assert table.questions == ["Ana gets 8 for Uramaki in round 1. Is that in the 3?"]
    table.answer("Make it 11")
    assert table.totals[0] == 11


def test_a_prize_that_nobody_had_to_count_for_is_asked_about(sit):
    table = sit(game([None, None]))
    table.type(1, 12)
    table.tap(2, BEN.replace("maki2", "egg"))
    assert table.questions[0].endswith("Does the 12 include all prizes, also any for Maki?")


def test_a_table_that_types_every_total_is_asked_nothing(sit):
    table = sit(game([None] * 4))
    table.type(1, 12, 0, 30, 21)
    assert table.questions == []


@pytest.mark.parametrize(
    ("document", "possible", "impossible"),
    [
        (game([None, None], soy=True), [0, 4 * 9 + 6 + 4], [-1, 157]),
        (roll([None] * 5), [0, 9 + 9 + 6], [-1, 42]),
        (party([None] * 3), [-3 - 4, 3 * 9 + 3 + 3 * 7], [-8, 157]),
        (stacks(None, None), [-23, 36 - 11], [-24, 26]),
    ],
)
def test_only_a_total_that_the_box_cannot_give_is_asked_about(sit, document, possible, impossible):
    table = sit(document)
    for total in possible + impossible:
        table.submit("/round/1/player/1", total=total)
        assert len(table.questions) == (total in impossible), total


def test_a_stray_minus_is_taken_off_with_one_tap(sit):
    table = sit(game([None, None]))
    table.type(1, -12, 5)
    table.answer("Make it 12")
    assert table.totals == [12, 5]


def test_a_count_that_no_hand_can_hold_is_asked_about(early):
    early.submit("/round/1/counts", maki11=77)
    assert "more than a hand can hold" in early.questions[0]


def test_a_total_that_got_its_claim_early_is_still_asked_about_the_other_prizes(sit):
    table = sit(party([{"prizes": [8], "done": False}, None], dishes="uramaki takeout"))
    table.type(1, 3)
    table.answer("Make it 11")
    table.tap(2, "flipped " * 10)
    assert "Does the 11 include all prizes, also any for Uramaki" in table.questions[0]
    table.answer("Yes, 11")
    assert table.questions == []


def test_a_checked_penalty_is_not_taken_back_while_another_hand_is_open_again(sit):
    table = sit(party([None] * 3, dishes="temaki"))
    table.type(1, -4)
    table.tap(2, "temaki")
    table.tap(3, "temaki")
    table.submit("/round/1/counts", temaki1=0)
    table.answer("Yes")
    table.tap(3, "temaki egg", done=False)
    assert table.questions == []
