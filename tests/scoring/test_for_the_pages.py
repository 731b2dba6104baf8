"""What the pages ask of a game, beside its result."""

import pytest

from scoring.cards.standing import shares
from scoring.document import read
from scoring.sushizock import dice
from tests.games import game, moves, party, roll, stacks, take


def first_hand(document):
    return read(document).rounds[0][0]


@pytest.mark.parametrize(
    "entry",
    [
        {"cards": {"egg": 2}, "points": 3, "prizes": [8], "done": False},
        {"total": 0, "done": True},
        {"total": 9, "cards": {}, "colours": 4, "done": True},
        {"out": True, "done": True},
    ],
)
def test_a_hand_is_written_as_it_was_read(entry):
    assert first_hand(party([entry, None, None], dishes="uramaki soy")).written() == entry


def test_tokens_and_stacks_are_written_as_they_were_read():
    entry = {"tokens": 2, "done": True}
    assert first_hand(roll([entry, None])).written() == entry
    pile = {"blue": [5, 1], "done": False}
    assert read(stacks(pile, None)).stacks[0].written() == pile


@pytest.mark.parametrize(
    ("hands", "takers"),
    [
        (["maki3", "maki1", "egg"], [["Ana"], ["Ben"]]),
        (["maki2", "maki1", "maki2"], [["Ana", "Cy"]]),
        (["egg", "egg", "egg"], []),
        (["maki1", {"total": 5}, "egg"], []),
        (["maki1", {"total": 5, "cards": {"maki2": 1}}, "egg"], [["Ben"], ["Ana"]]),
    ],
)
def test_who_took_the_maki(hands, takers):
    played = read(game(hands))
    assert played.box.dish_of["maki1"].takers(played.round_hands(played.rounds[0])) == takers


def test_a_dish_is_held_as_players_count_it():
    played = read(game(["maki3 maki2 wasabi egg squid", None]))
    dishes, hand = played.box.dish_of, played.rounds[0][0]
    assert [dishes[card].held(hand) for card in ("maki1", "egg", "tempura")] == [5, 2, 0]


def test_a_dish_that_scores_nothing_is_summed_up_by_its_use():
    box = read(game([None, None])).box
    assert box.dish_of["tempura"].summary(box.ties) == "5 for each set of 2."
    assert "take two cards" in box.dish_of["chopsticks"].summary(box.ties)


def test_only_tapped_hands_have_shares():
    found = shares(read(game([{"total": 5, "cards": ["maki1"]}, {"out": True}, None, "egg"])), 1)
    assert [[share.points for share in own] for own in found] == [[], [], [], [1]]


def test_the_end_names_what_it_waits_for():
    played = read(roll([{"total": 5}, "egg"], rounds=1) | {"counted": [None, {"tokens": 0}]})
    assert played.missing == ((1, None, "cards"), (1, None, "tokens"))


def test_the_values_that_a_take_can_get():
    board = read(moves(take(1, 1), take(2, 1), take(1, -4))).board
    assert dice.values_left(board, {"take": "blue", "position": 2}) == [2, 3, 4, 5, 6]
    assert dice.values_left(board, {"take": "red"}) == [-3]
    strange = read(moves(take(1, 9))).board
    assert dice.values_left(strange, {"take": "blue"}) == [1, 2, 3, 4, 5, 6]
    assert [dice.fewest_aside(left) for left in (2, 1, 0)] == [0, 1, 2]
