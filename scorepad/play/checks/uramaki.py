"""Checks of uramaki: prizes that nobody claimed, and cards that a claim should have taken out."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from scorepad.play.checks.check import (
    Answer,
    Check,
    Place,
    as_played,
    changing_hand,
    key_of,
    key_of_warning,
    opening,
)
from scorepad.play.parts import Parts
from scorepad.play.record import Record
from scoring.cards.dish import Hand
from scoring.cards.game import CardGame
from scoring.cards.party import URAMAKI
from scoring.cards.wording import warnings
from scoring.text import say
from scoring.words import listed, sentences


def enough_for_a_prize(record: Record, number: int, player: int, hand: Hand) -> Iterator[Check]:
    """Ask about a hand with enough icons for a prize, whose cards would have been discarded."""
    icons, name = hand.amounts.get(URAMAKI.name, 0), record.name_of(player)
    if icons < URAMAKI.goal:
        return
    key = key_of_warning(record, warnings.uramaki_unclaimed(name, number, icons, URAMAKI.goal))
    has = say(
        "%(name)s has %(icons)s uramaki in round %(round)s.", name=name, icons=icons, round=number
    )
    if hand.total is not None:
        asks = say(
            "Reaching %(goal)s wins a prize, and those cards are discarded.", goal=URAMAKI.goal
        )
        answers = [opening(say("Correct a count"), Place("counts", number))]
    elif not hand.prizes:
        asks = say("Reaching %(goal)s wins a prize at once. Which prize?", goal=URAMAKI.goal)
        answers = list(_prizes(record, number, player, hand))
    elif URAMAKI.has_room_for_claims(hand, cast(CardGame, record.game).hand_size(number)):
        asks = say("Did they win one more prize, or the one that is entered?")
        same = say("They won the prize that is entered")
        answers = list(_prizes(record, number, player, hand))
        answers += [answer._replace(detail=same) for answer in _discards(number, player, hand)]
    else:
        asks = say("Cards that win a prize are discarded. Which came after them?")
        answers = list(_discards(number, player, hand))
    if hand.total is None:
        answers.append(opening(say("Check the hand"), Place("pad", number, player)))
    answers.append(as_played(key, say("The cards stay")))
    yield Check(key, sentences(has, asks), answers, number, player, is_prompt=True)


def _prizes(record: Record, number: int, player: int, hand: Hand) -> Iterator[Answer]:
    """Yield a claim of each prize. If it is open which cards go, the next check asks that."""
    discards, about = URAMAKI.discards_for(hand, claims=1), {"goal": URAMAKI.goal}
    cards = Counter(hand.cards) - discards[0] if len(discards) == 1 else hand.cards
    for place, prize in enumerate(URAMAKI.prizes):
        if prize in hand.prizes:
            continue
        label = [
            say("First to %(goal)s: %(prize)s points", prize=prize, **about),
            say("Second to %(goal)s: %(prize)s points", prize=prize, **about),
            say("Third to %(goal)s: %(prize)s points", prize=prize, **about),
        ][place]
        sets = _claiming(number, player, hand, prize, cards=dict(cards))
        yield Answer(f"claim-{prize}", label, _tied_with(record, number, prize), sets)


def _discards(number: int, player: int, hand: Hand) -> Iterator[Answer]:
    """Yield an answer for each set of uramaki that the hand's claims may have discarded."""
    for discarded in URAMAKI.discards_for(hand, claims=len({*hand.prizes})):
        cards = Counter(hand.cards) - discarded
        left = [str(card.icons) for card in URAMAKI.cards for _ in range(cards[card.name])]
        label = say("Uramaki %(cards)s", cards=" + ".join(left)) if left else say("None came after")
        sets = changing_hand(number, player, hand, cards=dict(cards))
        yield Answer("-".join(["left", *left]), label, sets=sets)


def claims_without_discards(
    record: Record, number: int, player: int, hand: Hand
) -> Iterator[Check]:
    """Ask about a claim in a hand that is too full to have discarded cards for it."""
    dealt = cast(CardGame, record.game).hand_size(number)
    is_in_hand = hand.amounts.get(URAMAKI.name, 0) >= URAMAKI.goal  # which has its own check
    if not hand.prizes or hand.is_typed or is_in_hand or URAMAKI.has_room_for_claims(hand, dealt):
        return
    key = key_of("full", [number, player, hand.size, hand.prizes])
    text = say(
        "%(name)s has an uramaki prize in round %(round)s,"
        " but too many cards to have discarded any.",
        name=record.name_of(player),
        round=number,
    )
    answers = [*unclaims(record, number, player, hand)]
    answers += [opening(say("Check the hand"), Place("pad", number, player)), as_played(key)]
    yield Check(key, text, answers, number, player, is_prompt=True)


def unclaims(record: Record, number: int, player: int, hand: Hand) -> Iterator[Answer]:
    """Yield an answer for each prize of a hand, which takes that prize out."""
    for prize in dict.fromkeys(hand.prizes):
        rest = list(hand.prizes)
        rest.remove(prize)
        label = say("%(name)s did not get the %(prize)s", name=record.name_of(player), prize=prize)
        sets = changing_hand(number, player, hand, prizes=rest or None)
        yield Answer(f"unclaim-{player}-{prize}", label, sets=sets)


def unrecorded_claims(record: Record, number: int) -> Iterator[Check]:
    """Ask about a complete round whose hands lack enough cards for a prize that is not entered."""
    game = cast(CardGame, record.game)
    short = {
        player: hand
        for player, hand in zip(record.seat_ids, game.rounds[number - 1], strict=True)
        if hand and hand.is_tapped and not hand.is_typed
        if URAMAKI.has_room_for_claims(hand, game.hand_size(number), more=1)
    }
    if not short:
        return
    key = key_of("short", [number, sorted((p, hand.prizes) for p, hand in short.items())])
    text = say(
        "These hands of round %(round)s are short of cards: %(names)s."
        " Were uramaki discarded for a prize that is not entered?",
        round=number,
        names=listed([record.name_of(player) for player in short]),
    )
    answers = [
        claim_by(record, number, player, prize)
        for player, hand in short.items()
        for prize in URAMAKI.prizes
        if prize not in hand.prizes
    ]
    yield Check(key, text, [*answers, as_played(key, say("No prize is missing"))], number)


def claim_by(record: Record, number: int, player: int, prize: int) -> Answer:
    """Return the answer that adds a prize to a player's hand."""
    hand = cast(CardGame, record.game).rounds[number - 1][record.seat_of(player) - 1]
    label = say("%(name)s got the %(prize)s", name=record.name_of(player), prize=prize)
    sets = _claiming(number, player, hand, prize)
    return Answer(f"claim-{player}-{prize}", label, _tied_with(record, number, prize), sets)


def _claiming(number: int, player: int, hand: Hand | None, prize: int, **more: object) -> Parts:
    """Return the part that stores a hand with one more prize, and with the keys in `more`."""
    prizes = sorted([*(hand.prizes if hand else ()), prize], reverse=True)
    return changing_hand(number, player, hand, prizes=prizes, **more)


def _tied_with(record: Record, number: int, prize: int) -> str:
    """Name the players who already have this prize, or return "" if nobody does."""
    hands = zip(record.seat_ids, cast(CardGame, record.game).rounds[number - 1], strict=True)
    holders = [record.name_of(player) for player, hand in hands if hand and prize in hand.prizes]
    return say("Tied with %(names)s", names=listed(holders)) if holders else ""
