"""The helpers that editions are written with. They run at import, before any other test."""

from scoring.cards.dish import Card, by_icons, single
from scoring.cards.edition import Pile, pile
from scoring.cards.sushi_go import MAKI, TEMPURA


def test_the_cards_of_a_dish():
    assert single("miso") == (Card("miso", icons=1),)
    assert by_icons("maki", 2, 3) == (Card("maki2", 2), Card("maki3", 3))


def test_a_pile_holds_all_the_cards_of_its_dish():
    assert pile(MAKI, 12) == Pile("maki", 12, ("maki1", "maki2", "maki3"), reshuffled=True)
    assert pile(TEMPURA, 14, reshuffled=False) == Pile("tempura", 14, ("tempura",), False)
