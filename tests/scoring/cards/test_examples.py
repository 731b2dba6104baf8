"""The picture sums of How to play, against the rulebooks."""

import pytest

from scoring.cards.examples import examples, tied_examples
from scoring.cards.party import PARTY
from scoring.cards.sushi_go import SOY, SUSHI_GO
from scoring.cards.sushi_roll import SUSHI_ROLL
from scoring.document import read
from tests.games import game, party

NIGIRI = {"nigiri": [1, 2, 3], "wasabi": [3, 6, 9, 0], "maki": [6, 3, 0], "pudding": [6, 0, -6]}
CARDS = NIGIRI | {
    "tempura": [5, 0],
    "sashimi": [10, 0],
    "dumpling": [1, 3, 6, 10, 15],
    "chopsticks": [0],
}
PARTY_ONLY = {
    "temaki": [4, 0, -4],
    "uramaki": [8, 5, 0],
    "eel": [-3, 7],
    "tofu": [2, 6, 0],
    "onigiri": [1, 4, 9, 16],
    "edamame": [4, 2, 2],
    "miso": [3, 6],
    "soy": [4, 0],
    "tea": [3],
    "takeout": [2, 4],
    "special-order": [],
    "spoon": [0],
    "menu": [],
    "icecream": [12, 0],
    "fruit": [3 + 1 + 0, 1 - 2 - 2],
}
DICE = {"dumpling": [2, 4, 8], "tempura": [1, 5, 10], "sashimi": [0, 6, 13]}


def sums(box, players=3):
    return {
        dish.name: [one.points for one in examples(dish, box, "ABC", players)]
        for dish in box.dishes
    }


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        (SUSHI_GO, CARDS),
        (PARTY, CARDS | PARTY_ONLY),
        (SUSHI_ROLL, NIGIRI | DICE | {"special": [0], "tokens": [1]}),
    ],
    ids=["go", "party", "roll"],
)
def test_every_dish(box, expected):
    assert sums(box) == expected


def test_they_follow_the_size_of_the_table():
    assert sums(SUSHI_GO, players=2)["pudding"] == [6, 0]
    assert sums(PARTY, players=6)["maki"] == [6, 4, 2]


@pytest.mark.parametrize(
    "document", [game([None] * 3, soy=True), party([None] * 3, dishes="soy temaki")]
)
def test_soy_is_shown_beside_cards_of_the_game(document):
    assert sums(read(document).box)[SOY.name] == [4, 0]


@pytest.mark.parametrize(
    ("box", "expected"), [(SUSHI_GO, [3, 3, 0]), (SUSHI_ROLL, [6, 6, 3]), (PARTY, [6, 6, 3])]
)
def test_maki_of_5_5_and_3(box, expected):
    tied = tied_examples(box.dish_of["maki1"], box, "ABC", 3)
    assert [one.points for one in tied] == expected
    assert [one.reasons[0][:7] for one in tied] == ["5 rolls", "5 rolls", "3 rolls"]
