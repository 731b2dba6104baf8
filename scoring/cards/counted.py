"""What the cards do not show and the players must count: desserts, tokens and compared dishes."""

from collections.abc import Iterable
from typing import NamedTuple

from scoring.cards.dish import Hand
from scoring.cards.edition import Edition
from scoring.cards.hands import read_cards, read_tokens
from scoring.cards.wording import refusals
from scoring.reading import fields


class Count(NamedTuple):
    """What a player holds at the end. A field is None until it has been counted."""

    cards: dict[str, int] | None = None
    tokens: int | None = None


class Missing(NamedTuple):
    """Something that the result depends on, and nobody has entered."""

    seat: int
    round: int | None  # of a typed hand, or None for the count at the end
    key: str  # "cards", "colours" or "tokens"


def read_count(value: object, edition: Edition, name: str) -> Count:
    if value is None:
        return Count()
    place = refusals.count_place(name)
    entry = fields(value, place, Count._fields)
    cards = read_cards(entry["cards"], edition, place)[0] if "cards" in entry else None
    for card in cards or ():
        if not edition.dish_of[card].dessert:
            raise refusals.at(place, refusals.not_a_dessert(card))
    return Count(cards, read_tokens(entry, edition, place))


def compared_keys(edition: Edition, hands: Iterable[Hand | None]) -> set[str]:
    """Return the keys that a typed hand must have, so that these tapped ones can be scored."""
    tapped = [hand for hand in hands if hand and hand.is_tapped]
    waiting = [dish for dish in edition.compared if any(map(dish.waits, tapped))]
    return {key for dish in waiting for key in dish.needs}


def unsaid_keys(hand: Hand | None) -> list[str]:
    """Return which of "cards" and "colours" have not been counted beside a hand's total."""
    if hand is None or hand.total is None:
        return []
    said = {"cards": hand.says_cards, "colours": hand.colours is not None}
    return [key for key in said if not said[key]]
