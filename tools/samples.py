"""Whole games of Sushi Go! that could have been played, the same ones every time."""

from random import Random
from typing import Any

from scoring.cards.edition import ROUNDS
from scoring.cards.nigiri import lay_out
from scoring.cards.sushi_go import SUSHI_GO

PLAYERS = ["Ana", "Ben", "Cy", "Dee"]


def dealt_game(seed: int, as_pad: bool = False) -> dict[str, Any]:
    """Return the document of a game whose four players keep what a shuffled deck deals them.

    With `as_pad`, the hands are in the form in which the pad saves them.
    """
    deck = [
        card
        for pile in SUSHI_GO.deck
        for card in pile.cards * pile.copies
        if not SUSHI_GO.cards[card].parts
    ]
    Random(seed).shuffle(deck)

    def hand() -> object:
        cards = [deck.pop() for _ in range(SUSHI_GO.hand_sizes[len(PLAYERS)])]
        return {"cards": lay_out(cards), "done": True} if as_pad else cards

    rounds = [[hand() for _ in PLAYERS] for _ in range(ROUNDS)]
    return {"format": 1, "game": SUSHI_GO.name, "players": PLAYERS, "rounds": rounds}
