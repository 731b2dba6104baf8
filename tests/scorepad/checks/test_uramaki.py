"""A table that never claims, or claims late, still gets the book's result."""

import re

import pytest

from tests.games import party
from tests.visitor import shown_html

FULL = "flipped " * 10  # 2 points each, and the box has no limit for them


def filled_up(cards):
    return cards + " flipped" * (10 - len(cards.split()))


@pytest.fixture
def table(sit):
    return sit(party([None] * 3, dishes="uramaki takeout", rounds=1))


def claim(table, player, prize):
    assert table.submit("/round/1/claim", player=player, prize=prize).status_code == 200


def test_the_answer_makes_the_claim_and_takes_its_cards_out(table):
    table.tap(1, filled_up("uramaki3"))
    table.tap(2, filled_up("uramaki4 uramaki4 uramaki4"))
    assert table.questions[0].startswith("Ben has 12 uramaki in round 1.")
    table.answer("First to 10")
    table.tap(3, FULL)
    assert table.questions == []
    assert table.totals == [18 + 5, 14 + 8, 20]  # the 5 goes to the most that are left


def test_it_asks_which_cards_came_after_the_prize(table):
    table.tap(1, filled_up("uramaki5 uramaki5 uramaki4"))
    table.answer("First to 10")
    assert table.answers == [
        "None came after",
        "Uramaki 4",
        "Check the hand",
        "We played it that way The cards stay",
    ]
    table.answer("Uramaki 4")
    assert table.totals[0] == 14 + 8 + 5


def test_a_second_set_of_ten_wins_a_second_prize(table):
    table.tap(1, filled_up("uramaki5 " * 4))
    for label in ("First to 10", "Uramaki 5 + 5", "Third to 10"):
        table.answer(label)
    assert table.entry(1) == {"cards": {"flipped": 6}, "prizes": [8, 2], "done": True}


def test_the_cards_of_a_claim_that_was_made_on_the_sheet_do_not_score_again(table):
    claim(table, 1, 8)
    table.tap(1, filled_up("uramaki5 uramaki5"), prizes=[8])
    table.answer("None came after")
    assert table.totals[0] == 16 + 8


def test_a_prize_that_was_discarded_for_and_not_entered_is_asked_about(table):
    for player, cards in enumerate(["flipped " * 8, filled_up("uramaki3"), FULL], 1):
        table.tap(player, cards)
    assert "Were uramaki discarded" in table.questions[0]
    table.answer("Ana got the 8")
    assert (table.questions, table.totals) == ([], [16 + 8, 18 + 5, 20])


def test_a_table_that_claims_in_time_is_asked_nothing(table):
    claim(table, 1, 8)
    table.tap(1, "flipped " * 7, prizes=[8])
    table.tap(2, filled_up("uramaki5 uramaki4"))
    table.tap(3, FULL)
    assert table.questions == []


def test_a_claim_by_name_stays_when_hands_are_exchanged(table):
    claim(table, 1, 8)
    table.tap(1, "egg", prizes=[8])
    table.tap(2, "squid", prizes=[5])
    table.submit("/round/1/player/1/give", to=2)
    assert table.totals[:2] == [3 + 8 + 5, 1]


def test_the_sheet_offers_the_best_prize_that_is_open(table):
    claim(table, 1, 8)
    mistake = table.version
    claim(table, 2, 5)
    table.submit(f"/changes/{mistake}/undo")
    assert "who gets the 8." in table.read("/sheet")
    claim(table, 3, 8)
    assert "who gets the 2." in table.read("/sheet")


def test_a_gap_among_the_claims_offers_the_missing_prize(sit):
    table = sit(party([{"prizes": [5]}, "egg"], dishes="uramaki", rounds=1))
    table.answer("Ben got the 8")
    assert (table.questions, table.totals) == ([], [5, 9])


def test_claims_go_to_the_next_round_when_a_hand_is_skipped(sit):
    table = sit(party([FULL, None, FULL], dishes="uramaki takeout"))
    races = re.findall(r'data-round="(\d)"(.*?)</section>', shown_html(table.get("/sheet")), re.S)
    assert [(n, race.count('name="player"')) for n, race in races] == [("2", 3), ("1", 1)]
    assert "10 uramaki in round 2, tap who" in table.read("/sheet")


def test_far_more_cards_than_the_box_has_get_few_answers(sit):
    hand = {"cards": {"uramaki3": 15, "uramaki4": 15, "uramaki5": 15}, "prizes": [8, 5, 2]}
    table = sit(party([hand, None], dishes="uramaki"))
    assert table.answers[:2] == ["None came after", "Check the hand"]


def test_kept_desserts_do_not_hide_a_discard_after_a_typed_round(sit):
    table = sit(party([{"total": 0}] * 2, dishes="uramaki takeout pudding"))
    table.tap(1, "flipped " * 8 + "pudding pudding", number=2)
    table.tap(2, FULL, number=2)
    table.answer("0 puddings")
    table.answer("Ana got the 8")
    assert table.totals == [16 + 8, 20]


def test_a_claim_that_went_into_the_wrong_round_is_asked_about(table):
    claim(table, 1, 8)
    table.tap(1, FULL, prizes=[8])
    assert "too many cards to have discarded any" in table.questions[0]
    table.answer("Ana did not get the 8")
    assert (table.questions, table.totals[0]) == ([], 20)
