"""Not entered, a typed 0, left and ended early are four different things."""

import pytest

import scoring
from scoring.document import read, tidy
from tests.games import game, moves, party, places, points, refusal, stacks, totals, warnings, whys

ENDED = {"ended": True}
OUT = {"out": True}


def test_an_ended_game_scores_its_desserts_and_leaves_a_missing_hand_without_a_line():
    document = game(["pudding", "egg"], [None, "squid"], rounds=2) | ENDED
    assert scoring.score(document).finished
    assert totals(document) == [6, 4]
    assert whys(document, "points") == []
    assert tidy(document)["rounds"][1][0] is None and tidy(document)["ended"] is True


def test_a_missing_hand_joins_no_ranking_but_a_typed_zero_does():
    def temaki(third):
        hands = ["temaki temaki", "temaki", third]
        return points(party(hands, dishes="temaki", rounds=1) | ENDED, "temaki")

    assert temaki(None) == [4, -4, 0]
    assert temaki({"points": 0}) == [4, 0, -4]


@pytest.mark.parametrize(
    ("document", "finished"),
    [
        (game([None, None]), False),
        (game([{"done": False}, OUT, None]), False),
        (game([None, None], ["egg", None], rounds=1), False),
        (game([{"points": 0, "done": False}, None]), True),
        (game([{"cards": ["egg"], "done": False}, None]), True),
        (game(["", None]), True),
        (stacks(None, {"done": False}), False),
        (stacks(None, {}), True),
        (stacks(None, {"red": [1], "done": False}), True),
        (stacks(None, {"blue": [1], "done": False}), True),
        (stacks(None, {"points": 0, "done": False}), True),
    ],
)
def test_an_ended_game_has_a_result_only_if_something_was_entered(document, finished):
    assert scoring.score(document | ENDED).finished is finished


def test_ended_is_a_flag_that_moves_do_not_take():
    assert "ended must be true or false" in refusal(game(["", ""]) | {"ended": "yes"})
    assert "ends with its last tile" in refusal(moves() | ENDED)
    assert "ended" not in tidy(moves() | {"ended": False})


def test_a_party_of_six_that_drops_to_five_is_set_up_for_five():
    played = read(party([""] * 6, [None] * 5 + [OUT]))
    assert [(played.hand_size(n), played.desserts_added(n)) for n in (1, 2)] == [(8, 7), (9, 3)]


@pytest.mark.parametrize(
    ("dishes", "cards", "is_warned"),
    [
        ("tea", "egg tea", True),
        ("soy", "egg", True),
        ("soy", "soy maki1 icecream", False),
        ("", "egg " * 9, False),
        ("", "egg " * 10, True),
    ],
)
def test_a_sum_beside_the_cards_that_it_stands_for_is_a_warning(dishes, cards, is_warned):
    document = party([{"cards": cards.split(), "points": 17}, ""], dishes=dishes)
    expected = (
        "Ana has an own sum of 17 in round 1, and the cards score on top of it."
        " Check that nothing is counted twice."
    )
    assert warnings(document, "sum-and-cards") == [expected] * is_warned


def test_stacks_that_were_never_entered_beat_nobody():
    assert places(stacks(([], [3]), None, {"points": 0}) | ENDED) == [2, 3, 1]
