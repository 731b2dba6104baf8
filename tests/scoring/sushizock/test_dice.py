from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scoring
from scoring.document import read
from tests.games import ROWS, all_takes, game, moves, refusal, stacks, steal, take

FACES = ("sushi", "bone", "blue", "red")
EVERY_ROLL = [{f: dice.count(f) for f in FACES} for dice in combinations_with_replacement(FACES, 5)]
NOTHING = {"blue": 2, "red": 3}  # while nobody has a red tile to steal


def offered(document, dice, seat=1):
    return scoring.choices(document, seat, dice).to_dict()


def test_sushi_and_bones_count_along_their_rows():
    assert offered(moves(rows=ROWS), {"sushi": 3, "bone": 2}) == {
        "moves": [take(1, 6, position=3), take(1, -2, position=2)],
        "forced": False,
    }


def test_without_rows_a_take_has_no_value():
    assert offered(moves(), {"Bones": 1, "blue": 2, "red": 2})["moves"] == [
        {"seat": 1, "take": "red", "position": 1}
    ]


def test_a_row_must_be_that_long():
    document = moves(*all_takes()[:10])
    assert [m["take"] for m in offered(document, {"sushi": 2, "bone": 3})["moves"]] == [
        "blue",
        "red",
    ]
    assert [m["take"] for m in offered(document, {"sushi": 3, "bone": 2})["moves"]] == ["red"]


@pytest.mark.parametrize(
    ("count", "targets"),
    [(3, [(2, 2), (3, 1)]), (4, [(2, 1), (2, 2), (3, 1)]), (5, [(2, 1), (2, 2), (3, 1)])],
)
def test_three_chopsticks_steal_the_top_and_more_steal_any(count, targets):
    document = stacks(([1], []), ([2, 3], [1]), ([4], []), None)
    assert offered(document, {"blue": count, "red": 5 - count})["moves"] == [
        steal(1, "blue", victim, position=position) for victim, position in targets
    ]


def test_with_nothing_to_do_the_worst_bone_is_forced():
    assert offered(moves(rows=ROWS), NOTHING) == {
        "moves": [take(1, -4, position=3)],
        "forced": True,
    }
    assert offered(moves(), NOTHING) == {"moves": [{"seat": 1, "take": "red"}], "forced": True}


def test_with_no_bone_left_the_player_chooses_among_the_lowest_sushi():
    document = moves(*[take(2, value) for value in ROWS["red"]], rows=ROWS)
    assert offered(document, NOTHING, seat=2) == {
        "moves": [take(2, 1, position=2), take(2, 1, position=7)],
        "forced": True,
    }


def test_a_finished_game_offers_nothing():
    assert offered(moves(*all_takes()), {"red": 5}) == {"moves": [], "forced": False}


def test_more_tiles_than_a_row_leave_it_empty():
    assert offered(stacks(([], [1] * 13), None), {"blue": 5})["moves"] == [
        {"seat": 1, "take": "blue"}
    ]


@pytest.mark.parametrize(
    ("document", "seat", "dice", "message"),
    [
        (moves(), 1, {"sushi": 6}, "A turn has 5 dice, not 6."),
        (
            moves(),
            1,
            {"sushi": -1},
            "The dice: sushi must be a whole number from 0 to 999, not -1.",
        ),
        (moves(), 1, [], "The dice must be an object, not a list."),
        (moves(), 3, NOTHING, "The seat must be a whole number from 1 to 2, not 3."),
        (game(["", ""]), 1, NOTHING, "Dice choices are for Sushizock, not Sushi Go!"),
    ],
)
def test_bad_questions(document, seat, dice, message):
    assert refusal(document, seat, dice, of=scoring.choices) == message


@st.composite
def played_games(draw):
    """A game made only of moves that the dice offered, and its rows' tiles not yet taken."""
    document = moves(players=draw(st.integers(2, 5)))
    rows = {colour: list(draw(st.permutations(row))) for colour, row in ROWS.items()}
    if draw(st.booleans()):
        document["rows"] = {colour: list(row) for colour, row in rows.items()}
    for _ in range(draw(st.integers(0, 45))):
        seat, dice = read(document).board.turn(), draw(st.sampled_from(EVERY_ROLL))
        if not (options := scoring.choices(document, seat, dice).moves):
            break
        move = draw(st.sampled_from(options))
        if "take" in move:
            move = {"value": rows[move["take"]].pop(move.get("position", 1) - 1)} | move
        document["moves"].append(move)
    return document, rows


@given(played_games())
def test_tiles_are_conserved(played):
    document, rows = played
    for colour, row in ROWS.items():
        held = [tile for own in read(document).stacks for tile in own.of(colour)]
        assert sorted(held + rows[colour]) == sorted(row)


@given(played_games())
def test_moves_and_the_stacks_that_they_lead_to_score_the_same(played):
    final = stacks(*[(own.blue, own.red) for own in read(played[0]).stacks])
    assert scoring.score(final).players == scoring.score(played[0]).players


@settings(max_examples=30)
@given(played_games())
def test_any_roll_has_a_legal_action_and_every_offered_move_is_accepted(played):
    document, rows = played
    seat = read(document).board.turn()
    for dice in EVERY_ROLL:
        options = scoring.choices(document, seat, dice).moves
        assert bool(options) == any(rows.values())
        for move in options:
            value = {"value": rows[move["take"]][0]} if "take" in move else {}
            after = read(document | {"moves": [*document["moves"], value | move]})
            assert after.board.moves[-1].seat == seat


def test_one_roll_can_offer_both_a_take_and_a_steal():
    offered = scoring.choices(moves(take(2, 5)), 1, {"sushi": 2, "blue": 3}).moves
    assert offered == ({"seat": 1, "take": "blue", "position": 2}, steal(1, "blue", 2, position=1))
