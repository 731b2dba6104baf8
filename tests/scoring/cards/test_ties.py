"""The same ties through all three editions, which is where they differ."""

from functools import partial

import pytest

import scoring
from tests.games import game, party, places, points, roll, whys

EDITIONS = [
    pytest.param(game, "pudding", 0, id="sushi-go"),
    pytest.param(partial(party, dishes="pudding"), "pudding", 1, id="party"),
    pytest.param(roll, "pudding1", 1, id="sushi-roll"),
]

# Amounts, then the points where ties split, then the points where ties score in full.
MAKI = [
    ([3, 2, 1], [6, 3, 0], [6, 3, 0]),
    ([2, 0, 0], [6, 0, 0], [6, 0, 0]),
    ([0, 0], [0, 0], [0, 0]),
    ([2, 2, 1], [3, 3, 0], [6, 6, 3]),
    ([2, 2, 2, 1], [2, 2, 2, 0], [6, 6, 6, 3]),
    ([2, 2, 2, 2], [1, 1, 1, 1], [6, 6, 6, 6]),
    ([1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [6, 6, 6, 6, 6]),
    ([3, 2, 2, 1], [6, 1, 1, 0], [6, 3, 3, 0]),
    ([3, 2, 2, 2], [6, 1, 1, 1], [6, 3, 3, 3]),
    ([3, 2, 2, 2, 2], [6, 0, 0, 0, 0], [6, 3, 3, 3, 3]),
    ([3, 3, 2, 2, 1], [3, 3, 0, 0, 0], [6, 6, 3, 3, 0]),
]
PUDDINGS = [
    ([2, 1, 0], [6, 0, -6], [6, 0, -6]),
    ([1, 0], [6, 0], [6, 0]),
    ([1, 1], [0, 0], [6, 6]),
    ([0, 0, 0], [0, 0, 0], [0, 0, 0]),
    ([2, 2, 1], [3, 3, -6], [6, 6, -6]),
    ([2, 0, 0], [6, -3, -3], [6, -6, -6]),
    ([1, 0, 0, 0, 0], [6, -1, -1, -1, -1], [6, -6, -6, -6, -6]),
    ([1, 1, 1, 1, 0], [1, 1, 1, 1, -6], [6, 6, 6, 6, -6]),
]


@pytest.mark.parametrize(("edition", "pudding", "column"), EDITIONS)
class TestEveryEdition:
    @pytest.mark.parametrize("row", MAKI, ids=str)
    def test_maki(self, edition, pudding, column, row):
        assert points(edition([["maki1"] * n for n in row[0]]), "maki") == row[1 + column]

    @pytest.mark.parametrize("row", PUDDINGS, ids=str)
    def test_puddings(self, edition, pudding, column, row):
        document = edition([[pudding] * n for n in row[0]], rounds=1)
        assert points(document, "pudding") == row[1 + column]

    def test_a_tied_game_goes_to_most_desserts(self, edition, pudding, column):
        assert places(edition(["squid squid", [pudding]], rounds=1)) == [2, 1]

    def test_players_still_level_share_the_place(self, edition, pudding, column):
        document = edition(["squid", "egg", "squid"], rounds=1)
        assert places(document) == [1, 3, 1]
        assert scoring.score(document).tie_break is None

    def test_no_tie_break_before_the_end(self, edition, pudding, column):
        assert places(edition(["egg", ["egg", pudding]])) == [1, 1]


def test_the_tie_break_is_explained_for_each_tie_that_it_decides():
    hands = [
        {"points": 20},
        {"points": 11, "cards": ["pudding"] * 3},
        {"points": 1, "cards": ["pudding"]},
        {"points": 4},
        {"points": 0, "cards": ["pudding"]},
    ]
    result = scoring.score(game(hands, rounds=1))
    assert [(p.total, p.place) for p in result.players] == [
        (17, 2),
        (17, 1),
        (1, 3),
        (1, 4),
        (0, 5),
    ]
    assert result.tie_break == (
        "Level on 17, so the rulebook's tie-break decides: Ben has 3 puddings and Ana has"
        " 0 puddings. Level on 1, so the rulebook's tie-break decides: Cy has 1 pudding and"
        " Dee has 0 puddings."
    )


def test_party_breaks_a_tie_on_cards_and_roll_on_tokens():
    assert places(party(["egg icecream", "egg"], rounds=1)) == [1, 2]
    assert places(party(["fruit-ww", "egg fruit-wo fruit-pp"], dishes="fruit", rounds=1)) == [2, 1]
    assert places(roll(["pudding3", "pudding1 pudding1 squid squid"], rounds=1)) == [1, 2]


def test_desserts_of_unscored_rounds_break_no_tie():
    assert places(game(["", ""], ["pudding", ""], rounds=1)) == [1, 1]


def test_full_prizes_and_rulings_say_so():
    assert whys(roll(["maki1", "maki1"]), "maki") == [
        "1 roll: tied for most with Ben (each gets the full 6)"
    ]
    assert whys(roll(["", ""], rounds=1), "pudding") == [
        "0 pudding tokens: neither has any, so nobody scores (our ruling)"
    ]
