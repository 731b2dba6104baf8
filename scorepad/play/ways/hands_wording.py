"""Puts a card game's hands, counts and dealing instructions into words."""

from typing import cast

from scoring import InvalidGame
from scoring.cards.dish import Hand
from scoring.cards.edition import Edition
from scoring.cards.game import CardGame
from scoring.cards.hands import read_hand
from scoring.document import GAMES
from scoring.text import say, say_as, say_n
from scoring.words import commas, sentences, signed

_GONE = say("cards that this game no longer has")


def describe_hand(entry: object, edition: Edition) -> str:
    """Describe a hand that the game has or once had, such as "2 × Tempura, claim 8"."""
    box = _with_any_menu(edition)
    try:
        hand = read_hand(entry, box, "")
    except InvalidGame:  # an import has taken the promo away since
        return _GONE
    if hand is None:
        return say_as("a hand", "not entered")
    if hand.out:
        return say_as("a hand", "sits out")
    if hand.total is not None:
        return say("total %(points)s", points=signed(hand.total))
    found = [_times(count, box.cards[card].label) for card, count in hand.cards.items()]
    found += [say_as("in a hand", "claim %(prize)s", prize=prize) for prize in hand.prizes]
    if hand.tokens:
        found.append(_times(hand.tokens, say("Unused token")))
    if hand.points is not None:
        found.append(say("own sum %(points)s", points=signed(hand.points)))
    return commas(found) or say_as("a hand", "nothing")


def describe_counts(entry: object, edition: Edition) -> str:
    """Describe a count at the end, or the counts beside a typed total."""
    box = _with_any_menu(edition)
    try:
        hand = cast(Hand, read_hand(entry, box, ""))
    except InvalidGame:
        return _GONE
    dishes = [dish for dish in box.dishes if dish.name in hand.amounts]
    found = [dish.amount(hand.amounts[dish.name]) for dish in dishes]
    found += [say_as("in a hand", "claim %(prize)s", prize=prize) for prize in hand.prizes]
    if hand.colours is not None:
        found.append(say_n("%(num)s colour", "%(num)s colours", hand.colours))
    if hand.tokens:
        found.append(say_n("%(num)s unused token", "%(num)s unused tokens", hand.tokens))
    return commas(found) or say_as("a hand", "nothing")


def describe_deal(game: CardGame, number: int) -> str:
    """Say how to set up a round: the desserts to add, the cards to deal and where to pass."""
    added = game.desserts_added(number)
    shuffle = say_n("Shuffle in %(num)s dessert.", "Shuffle in %(num)s desserts.", added)
    deal = _deal(game.hand_size(number), game.box.has_dice, game.passes_left(number))
    return sentences(shuffle if added else None, deal)


def _with_any_menu(edition: Edition) -> Edition:
    """Return the edition with all its dishes, since a logged hand may be from an earlier menu."""
    return cast(Edition, GAMES[edition.name]) if edition.menus else edition


def _times(count: int, label: str) -> str:
    return say("%(count)s\xa0×\xa0%(card)s", count=count, card=label)


def _deal(size: int, are_dice: bool, to_left: bool) -> str:
    if are_dice and to_left:
        return say_n(
            "Deal %(num)s die each, and pass left.", "Deal %(num)s dice each, and pass left.", size
        )
    if are_dice:
        return say_n(
            "Deal %(num)s die each, and pass right.",
            "Deal %(num)s dice each, and pass right.",
            size,
        )
    if to_left:
        return say_n(
            "Deal %(num)s card each, and pass left.",
            "Deal %(num)s cards each, and pass left.",
            size,
        )
    return say_n(
        "Deal %(num)s card each, and pass right.", "Deal %(num)s cards each, and pass right.", size
    )
