"""How people answer the app's questions about unlikely entries: by their words, and truthfully.

All that they go by is the dealt game. A question that they cannot answer is a failure.
"""

import re
from typing import NamedTuple

from tests.scorepad.simulator import truth
from tests.scorepad.simulator.dealing import DESSERTS, amount, dish_of

AS_PLAYED = "We played it that way"
# The answers that open a place, and leave the correction to the player.
CHECK_HAND, CHANGE_TOTAL, COUNT_AGAIN = "Check the hand", "Change the total", "Count again"


class Reply(NamedTuple):
    topic: str
    name: str | None  # whom it was about
    round: int | None
    label: str


def reply(game, rounds, words, labels):
    """Pick the true answer to a question, in a game of which so many rounds count."""
    for pattern, topic, true_answers in _QUESTIONS:
        if found := re.search(pattern, words):
            name, number = (found.groupdict().get(key) for key in ("name", "round"))
            number = number and int(number)
            for start in true_answers(game, name, number or rounds, words, labels):
                if label := next((own for own in labels if re.match(rf"{start}\b", own)), None):
                    return Reply(topic, name, number, label)
            raise AssertionError(f"No answer is true: {words} {labels}")
    raise AssertionError(f"A table without mistakes is asked: {words} {labels}")


def _desserts(cards):
    return sum(amount(cards, dish) for dish in DESSERTS)


def _in_all(game, name, number, words, labels):
    yield _desserts(truth.desserts(game, name, number))


def _in_round(game, name, number, words, labels):
    yield _desserts(game.rounds[number - 1].hands[name].cards)
    if "fruit" in labels[0]:  # a number does not say which cards are meant
        yield CHECK_HAND


def _at_end(game, name, rounds, words, labels):
    yield from _in_all(game, name, rounds, words, labels)
    yield COUNT_AGAIN


def _uramaki(game, name, number, words, labels):
    """Give the prize of the first cards that should have gone, or else those that came after."""
    hand, icons = game.rounds[number - 1].hands[name], int(re.search(r"has (\d+)", words)[1])
    later = [card for card in hand.cards if dish_of(card) == "uramaki"]
    if icons == amount(later, "uramaki"):
        yield AS_PLAYED  # every prize had gone
    for prize, discarded in zip(hand.prizes[::-1], hand.discards[::-1], strict=True):
        if icons == amount(later + discarded, "uramaki"):
            yield rf"\w+ to 10: {prize} points"
            left = r" \+ ".join(sorted(card[-1] for card in later))
            yield f"Uramaki {left}(?! \\+)" if later else "None came after"
        later += discarded


def _claims(game, _, number, words, labels):
    for name, hand in game.rounds[number - 1].hands.items():
        yield from (f"{name} got the {prize}" for prize in hand.prizes)
    yield AS_PLAYED


def _total(game, name, number, words, labels):
    played = game.rounds[number - 1]
    total = truth.round_points(game, played)[name]
    yield from (f"Yes, {total} is right", f"Make it {total}")
    if "include all prizes" in words:  # the app cannot know them
        yield CHANGE_TOTAL
    elif played.hands[name].prizes:  # it asks about a claim at once, before the others are in
        total = truth.own_points(game, played.hands[name])
        yield from (f"Yes, {total} is right", f"Make it {total}")


_NAME, _ROUND = r"(?P<name>[A-Z]\w+)", r"[Rr]ound (?P<round>\d)"
_QUESTIONS = [
    (f"does {_NAME} have in all, after {_ROUND}", "desserts", _in_all),
    (f"did {_NAME} get in {_ROUND} alone", "desserts", _in_round),
    (f"The hands of {_NAME} have changed", "count", _at_end),
    (rf"^{_NAME} has \d+ uramaki in {_ROUND}", "uramaki", _uramaki),
    (r"^These hands of round (?P<round>\d) are short", "claims", _claims),
    (f"^{_NAME} (gets|now gets|has a typed total) .*?in {_ROUND}", "total", _total),
]
