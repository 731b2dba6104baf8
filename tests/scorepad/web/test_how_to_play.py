"""How to play: what it says, in which order, and the way back."""

import pytest

from scoring.document import GAMES
from tests.games import party, stacks


@pytest.mark.parametrize("name", GAMES)
def test_a_newcomer_reads_the_steps_first(visitor, name):
    page = visitor.read(f"/rules/{name}")
    headings = ["Set up", "A turn", "The end of a", "The end of the game", "What the"]
    assert sorted(headings, key=page.index) == headings


def test_a_game_shows_its_own_points_first_and_its_own_deal(visitor):
    page = visitor.read(f"/g/{visitor.create(party([None] * 8, dishes='eel'))}/rules")
    assert page.index("Eel, Eel = 7") < page.index("Set up")
    assert "Maki 3 = 4" in page and "Tofu" not in page
    assert "8 players 7 cards Desserts: 7, 5, 3" in page and "10 cards" not in page


def test_the_dice_lead_back_to_the_game_even_once_cleared(visitor):
    rules = f"/g/{visitor.create(stacks(None, None))}/rules"
    assert f'href="/dice?back={rules}"' in visitor.get(rules).text
    page = visitor.get(f"/dice?back={rules}").text
    assert f'href="{rules}" aria-label="Back"' in page
    assert f'href="/dice?back={rules}">Clear' in page and f'name="back" value="{rules}"' in page
