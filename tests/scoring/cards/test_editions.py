"""The helpers that editions are written with. They run at import, before any other test."""

from scoring.cards import sushi_roll
from scoring.cards.dish import Card, by_icons, single
from scoring.cards.edition import Pile, pile
from scoring.cards.sushi_go import MAKI, TEMPURA


def test_the_cards_of_a_dish():
    assert single("miso", "Miso soup") == (Card("miso", "Miso soup", icons=1),)
    assert by_icons("maki", "Maki", 2, 3) == (
        Card("maki2", "Maki 2", 2),
        Card("maki3", "Maki 3", 3),
    )


def test_a_pile_holds_all_the_cards_of_its_dish():
    assert pile(MAKI, 12) == Pile("maki", 12, ("maki1", "maki2", "maki3"), reshuffled=True)
    assert pile(TEMPURA, 14, reshuffled=False) == Pile("tempura", 14, ("tempura",), False)


def test_a_sushi_roll_appetizer_differs_only_in_its_points():
    dish = sushi_roll._appetizer(TEMPURA, 1, 5, 10)
    assert (dish.name, dish.title, dish.noun) == ("tempura", "Tempura", ("tempura", "tempura"))
    assert (dish.cards, dish.steps) == (TEMPURA.cards, (1, 5, 10))
