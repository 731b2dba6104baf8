"""Reading a hand, in any of the forms that the document allows."""

import re
from typing import Any

from scoring.cards.dish import Hand
from scoring.cards.edition import Edition
from scoring.cards.nigiri import lay_out
from scoring.cards.wording import refusals
from scoring.reading import (
    MAX_CARDS,
    Where,
    fields,
    flag,
    is_list,
    read_int,
    sequence,
    spelling,
    suggestion,
    typed_numbers,
    unquoted,
)

_KEYS = ("cards", "done", "points", "total", "prizes", "colours", "tokens", "out")
_SPARE_WORDS = re.compile("nigiri|rolls?")  # as in "Salmon Nigiri" and "Maki Roll 2"


def read_hand(value: Any, edition: Edition, place: Where) -> Hand | None:
    if value is None:
        return None
    if is_list(value):
        return Hand(*read_cards(value, edition, place))
    if not isinstance(value, dict):
        raise refusals.at(place, refusals.not_a_hand(value))
    entry = fields(value, (place, refusals.HAND), _KEYS)
    points, total = typed_numbers(entry, place)
    hand = Hand(
        *read_cards(entry.get("cards", []), edition, place),
        done=flag(entry.get("done", True), (place, "done")),
        points=points,
        total=total,
        prizes=_read_prizes(entry["prizes"], edition, place) if "prizes" in entry else (),
        tokens=read_tokens(entry, edition, place),
        out="out" in entry and flag(entry["out"], (place, "out")),
        says_cards=total is not None and "cards" in entry,
        colours=read_int(entry["colours"], (place, "colours")) if "colours" in entry else None,
    )
    if hand.colours is not None and total is None:
        raise refusals.at(place, refusals.COLOURS_WITHOUT_TOTAL)
    if hand.out and not (hand.done and is_empty(hand)):
        raise refusals.at(place, refusals.OUT_AND_MORE)
    return hand


def is_empty(hand: Hand) -> bool:
    return not (hand.cards or hand.prizes or hand.tokens or hand.points) and hand.total is None


def read_tokens(entry: dict[str, Any], edition: Edition, place: Where) -> int | None:
    tokens = read_int(entry["tokens"], (place, "tokens")) if "tokens" in entry else None
    if tokens and not edition.takes_tokens:
        raise refusals.at(place, refusals.no_tokens(edition.title))
    return tokens


def hand_of(cards: dict[str, int], edition: Edition, tokens: int) -> Hand:
    """Build a hand from card counts that are known to be valid."""
    amounts, size = _measure(cards, edition)
    return Hand(cards, amounts, size, tokens=tokens)


def read_cards(
    value: Any, edition: Edition, place: Where
) -> tuple[dict[str, int], dict[str, int], int]:
    """Read a list or an object of cards, and return their counts, icons by dish and number."""
    known = edition.cards
    if isinstance(value, dict):
        cards: dict[str, int] = {}
        for typed, entry in value.items():
            card = typed if typed in known else _read_card(typed, edition, place)
            if count := read_int(entry, (place, refusals.count_of(card)), high=MAX_CARDS):
                cards[card] = cards.get(card, 0) + count
    else:
        drafted = sequence(value, (place, refusals.CARDS), MAX_CARDS)
        cards = lay_out(
            [c if type(c) is str and c in known else _read_card(c, edition, place) for c in drafted]
        )
    amounts, size = _measure(cards, edition)
    if size > MAX_CARDS:
        raise refusals.at(place, refusals.too_many_cards(MAX_CARDS, size))
    return cards, amounts, size


def _measure(cards: dict[str, int], edition: Edition) -> tuple[dict[str, int], int]:
    """Return the icons by dish, and the number of cards."""
    amounts: dict[str, int] = {}
    total = 0
    for name, count in cards.items():
        dish, icons, size = edition.measures[name]
        total += count * size
        if icons:
            amounts[dish] = amounts.get(dish, 0) + count * icons
    return amounts, total


def _read_card(value: object, edition: Edition, place: Where) -> str:
    if not isinstance(value, str):
        raise refusals.at(place, refusals.not_a_name(value))
    typed = spelling(value)
    stems = (typed, _SPARE_WORDS.sub("", typed))
    forms = [form for stem in stems for form in (stem, stem.removesuffix("s"), stem + "s")]
    meant = [edition.spellings.get(form, form) for form in forms]
    for name in meant:
        if name in edition.cards:
            return name
    if edition.promo and edition.promo[0].name in meant:
        raise refusals.at(place, refusals.needs_promo(value))
    for dish in edition.menus.dishes() if edition.menus else edition.dishes:
        names = [card.name for card in dish.cards]
        if {spelling(name) for name in (dish.name, *names)}.isdisjoint(map(spelling, meant)):
            continue
        if dish not in edition.dishes:
            raise refusals.at(place, refusals.not_on_menu(value))
        raise refusals.at(place, refusals.not_to_enter(value, names, dish.words.note))
    raise refusals.at(place, refusals.unknown_card(value, suggestion(value, edition.cards)))


def _read_prizes(value: object, edition: Edition, place: Where) -> tuple[int, ...]:
    prizes = unquoted(sequence(value, (place, refusals.PRIZES), MAX_CARDS))
    for prize in prizes:
        if not edition.prizes:
            raise refusals.at(place, refusals.NO_URAMAKI)
        if prize not in edition.prizes:
            raise refusals.at(place, refusals.not_a_prize(prize, edition.prizes))
    return tuple(sorted(map(int, prizes), reverse=True))
