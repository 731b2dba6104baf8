"""What each box holds and whom it seats, at the edge where a warning or a refusal begins."""

import pytest

from scoring.cards.party import MENUS
from scoring.document import GAMES, read
from tests.games import party, refusal, roll, stacks, warnings


@pytest.mark.parametrize(
    ("make", "card", "copies"),
    [
        (party, "egg", 12),
        (party, "maki1", 12),
        (party, "wasabi", 3),
        (roll, "maki1", 6),
        (roll, "egg", 5),
        (roll, "special", 5),
        (roll, "pudding1", 4),
    ],
)
def test_copies_of_a_card(make, card, copies):
    found = [warnings(make([[card] * count, None]), "deck-count") for count in (copies, copies + 1)]
    assert [len(messages) for messages in found] == [0, 1]


@pytest.mark.parametrize("value", range(1, 7))
def test_each_blue_tile_comes_twice(value):
    found = [warnings(stacks(([value] * count, []), None), "tile-count") for count in (2, 3)]
    assert [len(messages) for messages in found] == [0, 1]


def test_sushizock_seats_five():
    assert refusal(stacks(*[None] * 6)) == "Sushizock is for 2 to 5 players, not 6."


@pytest.mark.parametrize(
    ("dish", "barred"),
    [("menu", [7, 8]), ("special-order", [7, 8]), ("spoon", [2]), ("edamame", [2])],
)
def test_dishes_that_some_tables_cannot_play(dish, barred):
    assert [players for players in range(2, 9) if not MENUS.allows(dish, players)] == barred


def test_two_players_add_desserts_too():
    assert [read(party(["", ""])).desserts_added(number) for number in (1, 2, 3)] == [5, 3, 2]


def test_the_dishes_that_an_own_sum_cannot_stand_in_for():
    dishes = GAMES["sushi-go-party"].dishes
    compared = {"maki", "temaki", "uramaki", "edamame", "soy", "pudding"}
    assert {dish.name for dish in dishes if dish.compared} == compared
    assert {dish.name for dish in dishes if dish.counts_colours} == {"soy", "tea"}
