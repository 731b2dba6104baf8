import pytest

import scoring
from scoring.document import tidy
from tests.games import ROWS, places, refusal, stacks, totals, warnings


@pytest.mark.parametrize(
    ("blue", "red", "total"),
    [
        ([], [], 0),
        ([6, 6], [], 0),
        ([], [-2, -1], -3),
        ([6, 1], [-1], 5),
        ([1, 6], [-1], 0),
        ([4, 2], [-1, -1], 4),
        ([4], [-1, -2, -4], -3),
        ([4], [3], 1),
    ],
)
def test_blues_count_from_the_bottom_while_matched_and_every_red_counts(blue, red, total):
    assert totals(stacks((blue, red), None)) == [total, 0]


def test_lines():
    result = scoring.score(stacks({"blue": [6, 4, 2, 3], "red": [-2, -1], "points": -1}, None))
    ana, ben = result.players
    assert ana.lines == (
        (1, "sushi", 10, "2 blue tiles matched by red: 6\xa0+\xa04"),
        (1, "sushi", 0, "2 blue tiles above the red stack, discarded: 2 and 3"),
        (1, "bones", -3, "2 red tiles, and every red counts: −2\xa0−\xa01"),
        (1, "points", -1, "Added up by the player"),
    )
    assert (ana.name, ana.rounds, ana.end, ana.total) == ("Ana", (6,), 0, 6)
    assert (ben.rounds, ben.lines) == ((0,), ())


def test_equal_totals_share_the_place():
    assert places(stacks(([3], [1]), ([], [1]), ([4, 6], [2]))) == [1, 3, 1]


@pytest.mark.parametrize(
    ("last", "finished"), [(None, False), ({"done": False}, False), ({}, True)]
)
def test_finished_when_every_stack_is_done(last, finished):
    assert scoring.score(stacks({}, last)).finished is finished


BLUE, RED = ROWS["blue"], ROWS["red"]


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        ([(BLUE, []), ([], RED)], []),
        ([([1], []), None], []),
        ([([1], []), {"done": False}], []),
        ([([1], []), {"points": 3}], []),
        ([(BLUE, []), ([], RED[1:])], ["The stacks hold 11 red tiles, but the game has 12."]),
        ([([], [4, 4]), None], ["This game has 2 red tiles worth −4, but the usual box has 1."]),
        (
            [([*BLUE, 7], []), None],
            [
                "The stacks hold 13 blue tiles, but the game has 12.",
                "This game has 1 blue tile worth 7, but the usual box has 0.",
            ],
        ),
    ],
)
def test_another_mix_of_tiles_is_only_a_warning(piles, expected):
    assert warnings(stacks(*piles), "tile-count") == expected


@pytest.mark.parametrize(
    ("pile", "message"),
    [
        (([0], []), ": a blue tile must be a whole number from 1 to 999, not 0."),
        (([], [0]), ": a red tile cannot be 0."),
        (([], [1.5]), ": a red tile must be a whole number from -999 to 999, not 1.5."),
        (([1] * 101, []), ": the blue tiles may hold 100 at most, not 101."),
        ({"done": 0}, ": done must be true or false, not 0."),
        ({"points": "x"}, ': points must be a whole number from -999 to 999, not "x".'),
        ([1], " must be an object, not a list."),
    ],
)
def test_bad_stacks(pile, message):
    assert refusal(stacks(None, pile)) == f"The stacks of Ben{message}"


def test_what_does_not_go_with_stacks():
    document = stacks(None, None)
    assert (
        refusal(document | {"moves": []}) == 'Sushizock takes either "stacks" or "moves", not both.'
    )
    assert refusal(document | {"options": {"rounds": 1}}) == "Sushizock has no options."
    assert refusal(document | {"stacks": [None]}).startswith("The stacks must have one entry")


def test_tidy_keeps_stacks_as_entered():
    document = stacks(([1], [2]), None)
    assert tidy(document) == {"format": 1, **document}
    assert "stacks" not in tidy(document | {"stacks": None})
