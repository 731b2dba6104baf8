from random import Random

import pytest

from scoring.cards.party import MENUS
from scoring.document import read, tidy
from tests.games import party, refusal, totals

CLASSIC = ["maki", "tempura", "sashimi", "dumpling", "chopsticks", "wasabi", "pudding"]


@pytest.mark.parametrize("preset", MENUS.presets)
def test_four_can_play_every_preset(preset):
    assert len(read(party([""] * 4, menu=preset)).box.dishes) == 8


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("My First Meal", "my-first-meal"),
        (["Nigiri", *CLASSIC], ["nigiri", *CLASSIC]),
        (
            ["Maki Roll", "Miso Soup", "Eel", "Dumplings", "Soy Sauce", "Takeout Box", "Ice Cream"],
            ["maki", "miso", "eel", "dumpling", "soy", "takeout", "icecream"],
        ),
    ],
)
def test_a_menu_as_people_type_it(typed, written):
    document = party(["egg", ""], menu=typed)
    assert tidy(document)["options"] == {"menu": written}
    assert totals(document) == [1, 0]


@pytest.mark.parametrize(
    ("players", "menu", "message"),
    [
        (2, "master-menu", "The Spoon card cannot be played with 2 players."),
        (2, "points-platter", "The Edamame card cannot be played with 2 players."),
        (7, "party-sampler", "The Menu card cannot be played with 7 players."),
        (8, "points-platter", "The Special order card cannot be played with 8 players."),
        (3, CLASSIC[1:], "Rolls: the menu needs 1, and has none."),
        (3, [*CLASSIC, "fruit"], "Desserts: the menu needs 1, and has 2 (Pudding and Fruit)."),
        (
            3,
            [*CLASSIC[:-1], "maki"],
            "The menu has maki twice. Desserts: the menu needs 1, and has none.",
        ),
        (3, 7, "The menu must be a list, not 7."),
    ],
)
def test_a_menu_that_cannot_be_played_says_why(players, menu, message):
    assert refusal(party([""] * players, menu=menu)) == message


def test_an_unknown_or_missing_menu_lists_the_known_ones():
    assert refusal(party(["", ""], menu="lunch")).startswith("The menu must be my-first-meal, ")
    assert refusal(party(["", ""], menu=["pizza"])).startswith("A dish of the menu must be nigiri,")
    missing = refusal(party(["", ""], menu=None))
    assert missing.startswith("The options need a menu: a list of dishes, or my-first-meal, ")
    assert missing.endswith("big-banquet or dinner-for-two.")


@pytest.mark.parametrize(("players", "menu"), [(3, "big-banquet"), (6, "dinner-for-two")])
def test_the_edges_of_the_table_sizes_are_allowed(players, menu):
    assert totals(party([""] * players, menu=menu)) == [0] * players


@pytest.mark.parametrize("players", range(2, 9))
def test_a_surprise_menu_is_legal_and_varies(players):
    menus = {tuple(MENUS.surprise(players, Random(seed))) for seed in range(30)}
    assert len(menus) > 20
    assert any("spoon" in menu for menu in menus) == (players > 2)
    assert not [problem for menu in menus for problem in MENUS.problems(menu, players)]


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("eel", '"eel" is not on the menu.'),
        ("egg-on-wasabi", '"egg-on-wasabi" is not on the menu.'),
        ("Miso Soup", '"Miso Soup" is not on the menu.'),
        (
            "special order",
            '"special order" is not a card to enter. Enter it as the card that it copies.',
        ),
        ("uramaki", '"uramaki" is not a card to enter. Write uramaki3, uramaki4 or uramaki5.'),
    ],
)
def test_a_card_that_cannot_be_entered_is_named(card, message):
    document = party([[card], "", ""], menu="points-platter")
    assert refusal(document) == f"Round 1, Ana: {message}"
