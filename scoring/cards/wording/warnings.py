"""What is unlikely in a card game. Programs go by the codes, so those never change."""

from collections.abc import Sequence

from scoring.result import GameWarning
from scoring.text import say, say_n
from scoring.words import listed, signed


def sum_and_cards(name: str, number: int, points: int) -> GameWarning:
    message = say(
        "%(name)s has an own sum of %(points)s in round %(round)s, and the cards score on top of"
        " it. Check that nothing is counted twice.",
        name=name,
        points=signed(points),
        round=number,
    )
    return GameWarning("sum-and-cards", message)


def tokens_early(name: str, number: int, last: int) -> GameWarning:
    message = say(
        "%(name)s has tokens in round %(round)s, but only round %(last)s's count.",
        name=name,
        round=number,
        last=last,
    )
    return GameWarning("tokens-early", message)


def hand_size(name: str, number: int, size: int, dealt: int, are_dice: bool) -> GameWarning:
    facts = {"name": name, "round": number, "dealt": dealt}
    if are_dice:
        message = say_n(
            "%(name)s has %(num)s die in round %(round)s, but %(dealt)s were dealt.",
            "%(name)s has %(num)s dice in round %(round)s, but %(dealt)s were dealt.",
            size,
            **facts,
        )
    else:
        message = say_n(
            "%(name)s has %(num)s card in round %(round)s, but %(dealt)s were dealt.",
            "%(name)s has %(num)s cards in round %(round)s, but %(dealt)s were dealt.",
            size,
            **facts,
        )
    return GameWarning("hand-size", message)


def deck_count(pile: str, number: int | None, count: int, copies: int) -> GameWarning:
    """Warn of more cards than the box holds, in a round or, with no `number`, in the game."""
    facts = {"pile": pile, "count": count, "copies": copies}
    if number is None:
        # Translators: The pile is a kind of card or die, as in "Squid: the game has 6, …".
        message = say("%(pile)s: the game has %(count)s, but the box holds %(copies)s.", **facts)
    else:
        message = say(
            "%(pile)s: round %(round)s has %(count)s, but the box holds %(copies)s.",
            round=number,
            **facts,
        )
    return GameWarning("deck-count", message)


def uramaki_unclaimed(name: str, number: int, icons: int, goal: int) -> GameWarning:
    message = say(
        "%(name)s has %(icons)s uramaki in round %(round)s. Reaching %(goal)s claims a prize at"
        " once, and those cards are discarded.",
        name=name,
        icons=icons,
        round=number,
        goal=goal,
    )
    return GameWarning("uramaki-unclaimed", message)


def uramaki_twice(name: str, number: int) -> GameWarning:
    message = say(
        "%(name)s claims the same uramaki prize twice in round %(round)s.", name=name, round=number
    )
    return GameWarning("uramaki-order", message)


def uramaki_order(number: int, claims: Sequence[int], prizes: Sequence[int]) -> GameWarning:
    message = say(
        "The uramaki claims in round %(round)s are %(claims)s."
        " They go %(prizes)s, and a tie skips the next place.",
        round=number,
        claims=listed(claims),
        prizes=listed(prizes),
    )
    return GameWarning("uramaki-order", message)
