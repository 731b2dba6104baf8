"""Desserts stay on the table, so people tap them again. A count is never changed unasked."""

import pytest

from tests.games import game, party, roll

SEVEN = "dumpling " * 2 + "tempura " * 2 + "sashimi " * 3
TEN = SEVEN + "egg salmon squid "
IN_ALL = "How many desserts does Ana have in all, after round 2?"


def test_a_hand_with_the_kept_puddings_is_asked_about_and_corrected(sit):
    table = sit(game([SEVEN + "egg pudding pudding", TEN], rounds=2))
    table.tap(1, TEN + "pudding pudding", number=2)
    assert table.questions == [IN_ALL]
    assert table.answers == [
        "2 puddings None is new",
        "3 puddings 1 is new",
        "4 puddings 2 are new",
        "Check the hand",
    ]
    table.answer("2 puddings")
    assert "pudding" not in table.cards(1, 2)
    assert table.questions == []


def test_a_new_pudding_beside_a_kept_one_is_asked_about_once(sit):
    table = sit(party(["pudding", "egg"], dishes="miso pudding"))
    table.tap(1, "pudding pudding", number=2)
    table.answer("2 puddings")
    assert (table.cards(1, 2), table.questions) == ({"pudding": 1}, [])


def test_a_hand_that_is_still_too_large_is_asked_about_next(sit):
    table = sit(game([SEVEN + "egg egg pudding", TEN]))
    table.tap(1, TEN + "pudding", number=2)
    table.answer("2 puddings")
    assert table.questions == ["Ana has 11 cards in round 2, but 10 were dealt."]


def test_a_careful_sushi_go_hand_is_asked_nothing(sit):
    table = sit(game([SEVEN + "egg egg pudding", TEN]))
    table.tap(1, SEVEN + "egg pudding pudding", number=2)
    assert table.questions == []
    assert table.view["rounds"][1][0]["kept"]["drawings"] == ["pudding"]


@pytest.mark.parametrize(("dishes", "is_asked"), [("pudding", False), ("pudding miso", True)])
def test_a_full_party_hand_is_asked_only_if_the_menu_has_discards(sit, dishes, is_asked):
    table = sit(party(["pudding", "egg"], dishes=dishes))
    table.tap(1, "egg " * 9 + "pudding", number=2)
    assert table.questions == [IN_ALL] * is_asked


def test_fruit_that_is_tapped_again_in_short_hands_counts_once(sit):
    table = sit(party([None, None], dishes="uramaki fruit"))
    for number in (1, 2, 3):
        table.tap(1, "egg " * 6 + "fruit-ww fruit-oo", number, prizes=[8])
        if number > 1:
            table.answer("2 fruit cards")
        table.tap(2, "egg " * 10, number)
    # Ana: 14 a round, and 1 + 1 − 2 for her fruit. Ben: 10 a round, and −2 for each fruit.
    assert table.totals == [42, 24]


def test_fruit_that_differs_from_the_kept_fruit_is_new(sit):
    table = sit(party(["fruit-ww", "egg"], dishes="miso fruit"))
    table.tap(1, "fruit-oo", number=2)
    assert table.questions == []


def test_pudding_tokens_that_are_tapped_as_dice_are_taken_out(sit):
    six = "dumpling tempura sashimi egg maki1 special "
    table = sit(roll([six + "maki1 pudding2", six + "maki1 maki1"]))
    table.tap(1, six + "maki1 pudding3 pudding1 pudding1", number=2)
    table.answer("5 pudding tokens")
    assert [card for card in table.cards(1, 2) if "pudding" in card] == ["pudding3"]
    assert table.questions == []


def test_after_a_typed_round_it_asks_for_this_rounds_desserts(sit):
    table = sit(party([{"total": 9}, {"total": 9}], dishes="miso tea pudding"))
    table.tap(1, "tea pudding pudding pudding", number=2)
    assert table.questions == ["How many desserts did Ana get in round 2 alone?"]
    table.answer("1 pudding")
    assert table.totals == [9 + 1, 9]


def test_a_game_from_a_file_gets_no_such_question(sit):
    assert sit(party(["pudding", "egg"], ["pudding", "egg"], dishes="miso pudding")).questions == []


@pytest.fixture
def recounted(sit):
    """Ana tapped two puddings, and her count was corrected to three."""
    table = sit(party(["pudding pudding", "pudding", "egg"], dishes="pudding", rounds=1))
    table.submit("/desserts", pudding1=3)
    return table


CHANGED = "The hands of Ana have changed since the desserts were counted. How many are there now?"


@pytest.mark.parametrize(("answer", "totals"), [("3 pud", [12, 0, -5]), ("1 pud", [12, 6, -5])])
def test_a_count_stays_and_is_asked_about_when_the_hand_changes(recounted, answer, totals):
    recounted.tap(1, "pudding maki1")
    assert recounted.document["counted"][0] == {"cards": {"pudding": 3}}
    assert recounted.questions == [CHANGED]
    recounted.answer(answer)
    assert (recounted.questions, recounted.totals) == ([], totals)


def test_the_question_goes_when_the_hand_is_as_it_was(recounted):
    recounted.tap(1, "pudding")
    recounted.tap(1, "pudding pudding")
    assert recounted.questions == []


def test_nothing_is_asked_once_the_hands_agree_with_the_count(recounted):
    recounted.tap(1, "pudding pudding pudding")
    assert recounted.questions == []


def test_a_count_is_asked_about_when_the_hand_is_given_away(recounted):
    recounted.submit("/round/1/player/1/give", to=3)
    assert recounted.questions == [CHANGED]
    recounted.answer("0 puddings")
    assert recounted.totals == [1 - 6, 0, 6]


def test_a_corrected_count_is_asked_about_after_playing_on(recounted):
    recounted.submit("/play-on")
    for number in (2, 3):
        for player in (1, 2, 3):
            recounted.tap(player, "egg", number)
    assert recounted.questions == [CHANGED]
    recounted.submit("/desserts", pudding1=3)
    assert recounted.questions == []


def test_more_desserts_than_can_be_in_play_are_asked_about(sit):
    table = sit(party([None, None], dishes="special-order fruit"))
    for number in (1, 2, 3):
        table.type(number, 5, 6)
    table.submit("/desserts", **{"fruit-ww1": 24, "fruit-ww2": 0})
    # 5 + 3 + 2 are shuffled in, and each round has three special orders.
    assert table.questions == ["The table has 24 fruit cards, but no more than 19 can be in play."]


def test_a_later_round_is_asked_about_once_the_earlier_one_is_right(sit):
    table = sit(game([SEVEN + "egg egg pudding", TEN]))
    for number in (2, 3):
        table.tap(1, TEN + "pudding", number)
    assert table.questions == [IN_ALL]
    table.answer("1 pudding")
    assert table.answers[0] == "1 pudding None is new"


def test_after_a_skipped_hand_it_asks_for_this_rounds_desserts(sit):
    table = sit(game([None, TEN], [SEVEN + "egg egg pudding", TEN]))
    table.tap(1, TEN + "pudding pudding", number=3)
    assert table.questions == ["How many desserts did Ana get in round 3 alone?"]
    table.answer("0 puddings")
    assert table.questions == []


def test_a_kept_pudding_is_noticed_at_a_table_that_still_deals_for_a_leaver(sit):
    nine = SEVEN + "egg egg "
    table = sit(
        game([SEVEN + "egg pudding", nine, SEVEN + "squid squid"], [None, None, {"out": True}])
    )
    table.tap(1, "maki2 " * 9 + "pudding", number=2)
    table.tap(2, "salmon " * 9, number=2)
    assert table.questions == [IN_ALL]


def test_counting_the_tokens_does_not_settle_the_puddings(sit):
    six = "dumpling tempura sashimi egg maki1 special "
    table = sit(roll([six + "maki1 pudding2", six + "maki1 maki1"], rounds=1))
    table.submit("/desserts", pudding11=3, tokens1=0, tokens2=0)
    table.tap(1, six + "maki1 pudding1")
    table.submit("/desserts", tokens1=2)
    assert table.questions == [CHANGED]
