"""A game of own sums that was waiting for its desserts gets `counted`, so that it goes on waiting.

The pages used to tell that from the hands and the game's version. Now the document says it.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from scoring.cards.game import CardGame
from scoring.document import read

revision = "0004"
down_revision = "0003"

_OVER = sa.text(
    "SELECT id, document FROM games WHERE NOT playing AND version > 1 AND game != 'sushizock'"
)
_WAIT = sa.text(
    "UPDATE games SET document = :document, playing = TRUE, version = version + 1 WHERE id = :id"
)
_ANSWERS = sa.text(
    """SELECT game_id, number, change FROM changes WHERE change LIKE '%"kind":"desserts"%'"""
)
_REWRITE = sa.text("UPDATE changes SET change = :change WHERE game_id = :id AND number = :number")


def upgrade() -> None:
    connection = op.get_bind()
    for game_id, text in connection.execute(_OVER).all():
        if "points" in text.casefold() and _was_waiting(document := json.loads(text)):
            document["counted"] = [None] * len(document["players"])
            connection.execute(_WAIT, {"id": game_id, "document": _compact(document)})
            connection.execute(sa.text("DELETE FROM showings WHERE game_id = :id"), {"id": game_id})
    # Taking back such an answer makes its game wait again.
    for game_id, number, text in connection.execute(_ANSWERS).all():
        change = json.loads(text)
        change["parts"]["counted"] = [True, None]
        connection.execute(_REWRITE, {"id": game_id, "number": number, "change": _compact(change)})


def _was_waiting(document: dict[str, Any]) -> bool:
    game = read(document)
    assert isinstance(game, CardGame)
    hands = [hand for hands in game.scored_rounds for hand in hands if hand]
    if game.ended or all(hand.points is None for hand in hands):
        return False
    # A count that was written as 0 was an answer too.
    written = [hand for hands in document["rounds"][: game.options.rounds] for hand in hands]
    counts = [hand.get("cards") for hand in written if isinstance(hand, dict)]
    cards = {card for own in counts if isinstance(own, dict) for card in own}
    cards |= {card for hand in hands for card in hand.cards}
    lacks_desserts = cards.isdisjoint(card.name for card in game.box.desserts[0].cards)
    return lacks_desserts or (game.box.takes_tokens and all(hand.tokens is None for hand in hands))


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
