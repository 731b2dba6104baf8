"""Rounds, the end, sitting out, and the shape of the result."""

import dataclasses

import pytest

import scoring
from scoring.document import read
from tests.games import game, party, points, roll, totals, warnings, whys

OUT = {"out": True}


def test_the_result_as_a_dict():
    assert scoring.score(game(["maki2 pudding", None])).to_dict() == {
        "finished": False,
        "players": [
            {
                "name": "Ana",
                "rounds": [6],
                "end": 0,
                "total": 6,
                "place": 1,
                "lines": [
                    {"round": 1, "dish": "maki", "points": 6, "why": "2 rolls: the most"},
                    {
                        "round": 1,
                        "dish": "pudding",
                        "points": 0,
                        "why": "1 pudding: kept for the end",
                    },
                ],
            },
            {"name": "Ben", "rounds": [0], "end": 0, "total": 0, "place": 2, "lines": []},
        ],
        "warnings": [
            {"code": "hand-size", "message": "Ana has 2 cards in round 1, but 10 were dealt."}
        ],
        "tie_break": None,
    }


def test_the_result_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        scoring.score(game(["", ""])).players[0].total = 99


def test_a_whole_game():
    result = scoring.score(game(["egg pudding", "squid"], ["salmon", "pudding"], ["pudding", ""]))
    assert result.finished is True
    assert [(p.rounds, p.end, p.total) for p in result.players] == [
        ((1, 2, 0), 6, 9),
        ((3, 0, 0), 0, 3),
    ]
    assert result.players[0].lines[-1] == (None, "pudding", 6, "2 puddings: the most")


@pytest.mark.parametrize(("last", "total"), [(None, 0), ({"cards": ["egg"], "done": False}, 1)])
def test_puddings_wait_until_every_hand_is_done(last, total):
    result = scoring.score(game(["pudding", ""], ["", ""], ["", last]))
    assert result.finished is False
    assert [player.total for player in result.players] == [0, total]


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [
        ([[None, None]], ()),
        ([["egg", None], [None, None]], (1,)),
        ([[None, None], [None, "egg"]], (0, 0)),
        ([["egg", None], [None, OUT], [None, OUT]], (1,)),
    ],
)
def test_rounds_run_to_the_last_entry(rounds, expected):
    assert scoring.score(game(*rounds)).players[0].rounds == expected


def test_a_game_ended_early_leaves_later_hands_unscored():
    result = scoring.score(game(["pudding", "egg"], ["squid", "pudding pudding"], rounds=1))
    assert [(p.rounds, p.end) for p in result.players] == [((0,), 6), ((1,), 0)]


@pytest.mark.parametrize("typed", [12, 0, -999, 999])
def test_a_typed_sum_adds_to_the_cards(typed):
    document = game([{"points": typed, "cards": ["maki1"]}, ""])
    assert totals(document) == [typed + 6, 0]
    assert scoring.score(document).players[0].lines[-1] == (
        1,
        "points",
        typed,
        "Added up by the player",
    )


class TestSittingOut:
    def test_a_player_who_left_keeps_their_points_and_skips_the_desserts(self):
        document = game(
            ["squid", "pudding", "pudding pudding", "pudding " * 3], [OUT, "", "", ""], rounds=2
        )
        assert totals(document) == [3, -6, 0, 6]
        assert scoring.score(document).players[0].lines[-1] == (
            None,
            "pudding",
            0,
            "Left early, so desserts neither score nor cost (our ruling)",
        )

    def test_the_two_who_stay_play_by_the_two_player_rules(self):
        assert totals(game(["pudding", "", OUT], rounds=1)) == [6, 0, 0]
        assert points(party(["temaki", "", OUT], dishes="temaki"), "temaki") == [4, 0, 0]
        assert whys(party(["temaki", "", OUT], dishes="temaki"), "temaki", 3) == []

    def test_nobody_is_nagged_about_hand_sizes(self):
        assert not warnings(game(["egg", "egg", OUT]), "hand-size")

    def test_the_deal_follows_those_who_stay(self):
        played = read(game([None] * 3, [None, None, OUT], [None, OUT, OUT]))
        assert [played.hand_size(number) for number in (1, 2, 3)] == [9, 10, 10]


@pytest.mark.parametrize(
    ("edition", "sizes"),
    [(game, [10, 9, 8, 7]), (party, [10, 10, 9, 9, 8, 8, 7]), (roll, [8, 7, 6, 5])],
)
def test_hand_sizes(edition, sizes):
    assert [read(edition([None] * n)).hand_size(1) for n in range(2, len(sizes) + 2)] == sizes


@pytest.mark.parametrize(
    ("document", "added"),
    [(party([None] * 5), [5, 3, 2]), (party([None] * 6), [7, 5, 3]), (game(["", ""]), [0, 0, 0])],
)
def test_desserts_join_the_deck_by_round(document, added):
    assert [read(document).desserts_added(number) for number in (1, 2, 3)] == added


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({}, [True] * 3),
        ({"pass": "left"}, [True] * 3),
        ({"pass": "Alternate"}, [True, False, True]),
    ],
)
def test_passing(options, left):
    assert [read(game(["", ""], **options)).passes_left(number) for number in (1, 2, 3)] == left


def test_desserts_kept_from_earlier_rounds():
    played = read(game(["pudding pudding egg", None], ["pudding", None]))
    assert [played.dessert_count(1, rounds) for rounds in (0, 1, 2)] == [0, 2, 3]


def test_what_the_end_would_bring_before_the_last_round_is_entered():
    played = read(roll([{"cards": ["pudding2"], "tokens": 4}, None]))
    assert {name: [x.points for x in lines] for name, lines in played.end_lines().items()} == {
        "Ana": [6],
        "Ben": [0],
    }
