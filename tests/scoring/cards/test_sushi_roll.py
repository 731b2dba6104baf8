import pytest

import scoring
from tests.games import points, roll, totals, warnings, whys


@pytest.mark.parametrize(
    ("face", "expected"),
    [
        ("dumpling", [0, 2, 4, 8, 10, 12, 16, 18]),
        ("tempura", [0, 1, 5, 10, 11, 15, 20, 21]),
        ("sashimi", [0, 0, 6, 13, 13, 19, 26, 26]),
        ("special", [0, 0, 0]),
        ("squid-on-wasabi", [0, 9]),
    ],
)
def test_points_by_count(face, expected):
    assert [totals(roll([[face] * n, ""]))[0] for n in range(len(expected))] == expected


def test_a_fourth_starts_a_new_set():
    assert whys(roll(["tempura " * 4, ""]), "tempura") == [
        "4 tempura: a set of 3 scores 10, a set of 1 scores 1"
    ]
    assert whys(roll(["tempura " * 3, ""]), "tempura") == ["3 tempura: a set of 3 scores 10"]


def test_pudding_faces_give_that_many_tokens_over_the_game():
    document = roll(["pudding3", "pudding2", "pudding1"], ["", "pudding2", ""], ["", "", ""])
    assert points(document, "pudding") == [0, 6, -6]


@pytest.mark.parametrize(("tokens", "expected"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (7, 3)])
def test_two_unused_tokens_score_one_at_the_end(tokens, expected):
    document = roll(["", ""], ["", ""], [{"tokens": tokens}, ""])
    assert scoring.score(document).players[0].end == expected
    assert points(document, "tokens") == [expected, 0]
    assert not warnings(document, "tokens-early")


def test_tokens_have_a_reason():
    assert whys(roll([{"tokens": 3}, ""], rounds=1), "tokens") == [
        "3 unused tokens: 1 for every two"
    ]


def test_tokens_before_the_last_round_do_not_count_and_say_so():
    document = roll([{"tokens": 4}, ""], ["", ""], rounds=2)
    assert totals(document) == [0, 0]
    assert warnings(document, "tokens-early") == [
        "Ana has tokens in round 1, but only round 2's count."
    ]
