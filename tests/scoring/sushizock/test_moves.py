import pytest

import scoring
from scoring.document import read, tidy
from tests.games import ROWS, all_takes, moves, refusal, steal, take, totals, warnings

THREE_BLUES = [take(1, 5), take(1, 1), take(1, 2)]


def blues(document):
    return [list(own.blue) for own in read(document).stacks]


def test_a_steal_takes_the_top_tile_unless_it_names_a_position():
    assert blues(moves(*THREE_BLUES, steal(2, "blue", 1))) == [[5, 1], [2]]


def test_the_tiles_above_settle_and_the_stolen_one_goes_on_top():
    document = moves(*THREE_BLUES, take(2, 6), steal(2, "blue", 1, position=1))
    assert blues(document) == [[1, 2], [6, 5]]


def test_an_unfinished_game_scores_as_if_it_ended_now():
    document = moves(*THREE_BLUES, take(2, -2), steal(1, "red", 2))
    assert totals(document) == [3, 0]
    assert scoring.score(document).finished is False
    assert not scoring.score(document).warnings


def test_the_last_tile_ends_the_game():
    assert not scoring.score(moves(*all_takes()[:-1])).finished
    result = scoring.score(moves(*all_takes()))
    assert (result.finished, result.warnings) == (True, ())
    assert [player.total for player in result.players] == [10, 9]


@pytest.mark.parametrize(
    ("move", "row"),
    [
        (take(1, 1), [3, 6, 2, 5, 4, 1, 6, 2, 3, 5, 4]),
        (take(1, 1, position=7), [3, 1, 6, 2, 5, 4, 6, 2, 3, 5, 4]),
        ({"seat": 1, "take": "blue", "position": 3}, [3, 1, 2, 5, 4, 1, 6, 2, 3, 5, 4]),
    ],
)
def test_the_row_closes_up(move, row):
    assert read(moves(move, rows=ROWS)).board.rows["blue"] == row


def test_the_turn_follows_the_last_mover():
    turns = [
        read(moves(*[take(s, 1) for s in seats], players=3)).board.turn()
        for seats in ([], [1], [2], [1, 3])
    ]
    assert turns == [1, 2, 3, 1]


def test_what_is_left_of_the_usual_box():
    board = read(moves(take(1, -4), take(2, -4), take(1, -1))).board
    assert board.left_by_value("red") == {-1: 4, -2: 4, -3: 2, -4: 0}
    assert (board.left("red"), board.left("blue")) == (9, 12)


def test_only_uncovered_tiles_are_face_up():
    played = [*THREE_BLUES, take(2, -1), steal(2, "blue", 1), steal(1, "red", 2)]
    board = read(moves(*played)).board
    assert [number for number in range(1, 7) if board.is_face_up(number)] == [2, 5, 6]
    assert board.moves[4] == (2, "blue", 2, 1, 3, True)
    assert board.moves[0] == (1, "blue", 5, None, None, False)
    assert read(moves(take(2, 6), rows=ROWS)).board.moves == [(2, "blue", 6, None, 3, False)]


def test_rows_from_another_box_are_a_warning_from_the_start():
    rows = ROWS | {"blue": [1, *ROWS["blue"][1:]]}
    assert warnings({"game": "sushizock", "players": ["A", "B"], "rows": rows}, "tile-count") == [
        "This game has 3 blue tiles worth 1, but the usual box has 2."
    ]


def test_tidy_spells_moves_properly():
    typed = [{"Seat": 1, "take": "Red", "value": 4}, steal(2, "RED", 1, position=1.0)]
    rows = ROWS | {"red": [-value for value in ROWS["red"]]}
    tidied = tidy(moves(*typed, rows=rows))
    assert tidied["moves"] == [take(1, -4), steal(2, "red", 1, position=1)]
    assert tidied["rows"] == ROWS
    assert tidy(moves(rows=ROWS) | {"moves": None})["moves"] == []


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (steal(1, "blue", 1), ": Ana cannot steal from their own stack."),
        (steal(2, "red", 1), ": Ana has no red tile to steal."),
        (steal(2, "blue", 1, position=4), ": Ana has only 3 blue tiles, so none is at position 4."),
        (
            steal(2, "blue", 1, position=0),
            ": the position must be a whole number from 1 to 999, not 0.",
        ),
        (
            steal(2, "blue", 3),
            ": the seat to steal from must be a whole number from 1 to 2, not 3.",
        ),
        (steal(2, "green", 1), ': the colour must be blue or red, not "green".'),
        (take(3, 1), ": the seat must be a whole number from 1 to 2, not 3."),
        ({"seat": 1, "take": "green"}, ': the colour must be blue or red, not "green".'),
        (take(1, 7), ": there is no 7 in the blue row."),
        (take(1, -2, position=1), ": tile 1 of the red row is −1, not −2."),
        (
            take(1, 4, position=10),
            ": the position in the blue row must be a whole number from 1 to 9, not 10.",
        ),
        (
            {"seat": 1, "take": "blue"},
            " needs the value of the blue tile.",
        ),
        ({"seat": 1}, ' must have either "take" or "steal".'),
        (take(1, 1, steal="red"), ' must have either "take" or "steal".'),
        (
            steal(2, "blue", 1, value=2),
            ' has an unknown key "value". It may have seat, steal, from and position.',
        ),
        (
            take(1, 1) | {"from": 2},
            ' has an unknown key "from". It may have seat, take, value and position.',
        ),
        (None, " must be an object, not null."),
    ],
)
def test_an_impossible_move_is_named(move, message):
    assert refusal(moves(*THREE_BLUES, move, rows=ROWS)) == f"Move 4{message}"


def test_a_thirteenth_tile_and_a_move_after_the_end():
    assert refusal(moves(*all_takes()[:12], take(1, 1))) == (
        "Move 13: the blue row is empty, all 12 tiles are taken."
    )
    assert refusal(moves(*all_takes(), steal(1, "red", 2))) == (
        "Move 25 comes after the end: the last tile is already taken."
    )


def test_five_hundred_moves_at_most():
    played = [take(1, -1)] + [steal(2 - n % 2, "red", 1 + n % 2) for n in range(500)]
    assert totals(moves(*played[:500])) == [0, -1]
    assert refusal(moves(*played)) == "The moves may hold 500 at most, not 501."


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ({"blue": ROWS["blue"]}, "The red row must start with 12 tiles, not 0."),
        (ROWS | {"blue": [1] * 13}, "The rows: the blue tiles may hold 12 at most, not 13."),
        ([], "The rows must be an object, not a list."),
    ],
)
def test_bad_rows(rows, message):
    assert refusal(moves(rows=rows)) == message
