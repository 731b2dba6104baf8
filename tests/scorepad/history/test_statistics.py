"""A small history, worked out from the rules."""

import pytest

from scorepad.history.statistics import play_of, statistics
from scoring.document import read
from tests.games import game, party, stacks

OUT = {"out": True}


def figures(*games):
    return statistics(play_of(read(document | {"players": names})) for names, document in games)


@pytest.fixture
def history():
    return figures(
        # Ana 9 + 6 + 0, and 6 for pudding: 21. Ben 5 + 0 + 10: 15.
        (
            ["ana", "Ben"],
            game(["wasabi squid", "tempura " * 2], ["maki1", ""], ["pudding", "sashimi " * 3]),
        ),
        # Ana 1, Ben 3, and Player 3 wins with 6.
        (["Ana ", "Ben", ""], game(["egg", "squid", "maki1"], [""] * 3, [""] * 3)),
        # Ended early, level on 30.
        (["Ana", "Ben"], game([{"points": 30}, {"points": 30}], rounds=1)),
        # Ben 2, Cy 0, and the dummy wins with 3.
        (["Ben", "Cy", "Dummy"], game(["salmon", "", "squid"], [""] * 3, [""] * 3, dummy=True)),
    )


def test_careers(history):
    assert [
        (c.name, c.plays, c.wins, c.average.value, c.best, c.best_round)
        for c in history.careers.values()
    ] == [
        ("Ana", 3, 2, (21 + 1) / 2, 30, 30),
        ("Ben", 4, 1, (15 + 3 + 2) / 3, 30, 30),
        ("Cy", 1, 0, 0, 0, 0),
    ]


def test_head_to_head(history):
    ana, ben, cy = history.careers.values()
    assert (ana.ahead_of, ana.level_with) == ({"ben": 1}, {"ben": 1})
    assert (ben.ahead_of, cy.ahead_of) == ({"ana": 1, "cy": 1}, {})


def test_points_by_dish_against_the_table(history):
    assert history.careers["ana"].dishes["nigiri"].value == (9 + 1) / 2
    assert history.careers["ben"].dishes["tempura"].value == 5 / 3
    assert {dish: mean.value for dish, mean in history.dishes.items()} == {
        "maki": 6 / 6,
        "tempura": 5 / 6,
        "sashimi": 10 / 6,
        "nigiri": (9 + 1 + 3 + 2) / 6,
        "dumpling": 0,
        "pudding": 6 / 6,
    }


def test_a_dish_counts_only_in_games_that_have_it():
    quiet = [["", ""]] * 2
    history = figures(
        (["Ana", "Ben"], party(["eel eel", ""], *quiet, dishes="eel")),
        (["Ana", "Ben"], party(["", ""], *quiet)),
    )
    assert history.careers["ana"].dishes["eel"].value == 7


def test_one_who_left_early_sets_no_average():
    history = figures((["Ana", "Ben", "Cy"], game(["egg"] * 3, ["", "", OUT], ["", "", OUT])))
    assert [career.average.value for career in history.careers.values()] == [1, 1, None]


def test_sushizock():
    ana = figures((["Ana", "Ben"], stacks(([5, 6], [-2]), ([], [-1])))).careers["ana"]
    assert (ana.wins, ana.dishes["sushi"].value, ana.dishes["bones"].value) == (1, 5, -2)
