import pytest

from tests.games import game, party, roll, warnings


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (game(["egg " * 10, None]), []),
        (game(["egg-on-wasabi " * 5, None]), []),
        (game([{"cards": ["egg"], "done": False}, {"points": 0}]), []),
        (game([None, None], [None, "egg"]), ["Ben has 1 card in round 2, but 10 were dealt."]),
        (game(["egg " * 11, None]), ["Ana has 11 cards in round 1, but 10 were dealt."]),
        (roll(["egg egg", None]), ["Ana has 2 dice in round 1, but 8 were dealt."]),
        (roll(["egg", None]), ["Ana has 1 die in round 1, but 8 were dealt."]),
        (party(["egg", "egg " * 10]), []),
        (party(["egg " * 11, ""]), ["Ana has 11 cards in round 1, but 10 were dealt."]),
    ],
)
def test_hand_size(document, expected):
    assert warnings(document, "hand-size") == expected


DECK = {"maki1": 6, "maki2": 12, "maki3": 8, "tempura": 14, "sashimi": 14, "dumpling": 14}
DECK |= {"egg": 5, "salmon": 10, "squid": 5, "wasabi": 6, "chopsticks": 4, "pudding": 10}


@pytest.mark.parametrize(("card", "copies"), DECK.items())
def test_the_sushi_go_deck_holds_over_the_whole_game(card, copies):
    assert not warnings(game([[card] * copies, ""]), "deck-count")
    assert len(warnings(game([[card] * copies, ""], ["", [card]]), "deck-count")) == 1


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (
            game(["squid-on-wasabi " * 4, "squid squid wasabi wasabi wasabi"]),
            [
                "Squid: the game has 6, but the box holds 5.",
                "Wasabi: the game has 7, but the box holds 6.",
            ],
        ),
        (party(["tempura " * 8, ""], ["tempura " * 8, ""]), []),
        (
            party(["", ""], ["tempura " * 9, ""]),
            ["Tempura: round 2 has 9, but the box holds 8."],
        ),
        (party(["tempura " * 11, ""], dishes="special-order"), []),
        (
            party(["tempura " * 12, ""], dishes="special-order"),
            ["Tempura: round 1 has 12, but the box holds 8."],
        ),
        (party(["icecream " * 9, ""], ["icecream " * 12, ""], dishes="special-order"), []),
        (
            party(["icecream " * 8, ""], ["icecream " * 8, ""]),
            ["Ice cream: the game has 16, but the box holds 15."],
        ),
        (party(["flipped " * 9, ""], dishes="takeout"), []),
        (roll(["maki1 " * 6, ""], ["maki3 " * 6, ""]), []),
        (
            roll(["tempura " * 6, "dumpling " * 5]),
            ["Appetizers: round 1 has 11, but the box holds 10."],
        ),
    ],
)
def test_deck_count(document, expected):
    assert warnings(document, "deck-count") == expected
