"""Builds what a card game adds to the pad's view, which is the JSON that the scripts draw."""

from collections import Counter
from typing import Any, cast

from scorepad.play.claims import race
from scorepad.play.questions import view_of_questions
from scorepad.play.record import Record
from scorepad.play.ways.hands_wording import describe_deal
from scoring.cards.game import CardGame
from scoring.cards.standing import Share
from scoring.text import say


def view_of_game(record: Record, way_name: str) -> dict[str, Any]:
    """Return the keys of the view that are about the whole game."""
    game = cast(CardGame, record.game)
    races = [race(record, number) for number, _ in enumerate(game.scored_rounds, 1)]
    return {
        "shape": f"{way_name} {game.options.written.get('menu')}",
        "deal": describe_deal(game, 1),
        "asksAtDone": game.box.short_hands,
        "prizes": [own and own.open for own in races],
        "counts": view_of_questions(record),
    }


def view_of_hand(game: CardGame, number: int, seat: int, shares: list[Share]) -> dict[str, Any]:
    """Return what the pad shows beside one hand: its size, kept desserts and points by dish."""
    return {
        "dealt": game.hand_size(number),
        "kept": view_of_kept(game, number, seat),
        "dishes": {share.dish.name: [share.points, share.waits, share.hint] for share in shares},
    }


def view_of_kept(game: CardGame, number: int, seat: int) -> dict[str, Any] | None:
    """Return the desserts of a player's earlier hands: a drawing for each, and all in words."""
    held = game.desserts_in_hands(seat, number - 1)
    (dish,) = game.box.desserts
    if not (amount := held.amounts.get(dish.name)):
        return None
    cards = {dish.cards[0].name: amount} if game.box.has_dice else held.cards  # dice give tokens
    told = say("From earlier rounds: %(desserts)s", desserts=dish.amount(amount))
    return {"dish": dish.name, "drawings": list(Counter(cards).elements()), "told": told}
