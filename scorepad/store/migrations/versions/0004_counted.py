"""A game of own sums that was waiting for its desserts gets `counted`, so that it goes on waiting.

The pages used to tell that from the hands and the game's version. Now the document says it.
"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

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

# Hands are stored as they were typed, so this is how schema 0003's release read them.
_FILLER = re.compile(r"[\s\-_!\ufeff\u200b\u2010-\u2015]+")
_DESSERT = re.compile("pudding|icecream|fruit")  # in every spelling of one, and in no other card
_PROPER_DESSERT = re.compile("pudding[123]?|icecream|fruit-(ww|oo|pp|wo|wp|op)")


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
    """Whether a game has own sums, and lacks its desserts or Sushi Roll's tokens."""
    scored = document.get("options", {}).get("rounds", 3)
    hands = [hand for hands in document.get("rounds", [])[:scored] for hand in hands if hand]
    if document.get("ended") or not any(_has(hand, "points") for hand in hands):
        return False
    if document["game"] == "sushi-roll" and not any(_has(hand, "tokens") for hand in hands):
        return True
    return not any(_holds_dessert(hand) or _answers_for_desserts(hand) for hand in hands)


def _holds_dessert(hand: Any) -> bool:
    cards = _field(hand, "cards") if isinstance(hand, dict) else hand
    if isinstance(cards, dict):
        cards = [card for card, count in cards.items() if count]
    return any(_DESSERT.search(_spelling(card)) for card in cards or ())


def _answers_for_desserts(hand: Any) -> bool:
    """Whether a hand has a count of desserts as the pages wrote it, where 0 was an answer too."""
    counts = hand.get("cards") if isinstance(hand, dict) else None
    return isinstance(counts, dict) and any(map(_PROPER_DESSERT.fullmatch, counts))


def _has(hand: Any, key: str) -> bool:
    return isinstance(hand, dict) and _field(hand, key) is not None


def _field(hand: dict[str, Any], key: str) -> Any:
    """A hand's value for a key, however that is spelt."""
    values = (value for typed, value in hand.items() if _spelling(typed) in (key, f"{key}s"))
    return next((value for value in values if value is not None), None)


def _spelling(text: str) -> str:
    return _FILLER.sub("", text).casefold()


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
