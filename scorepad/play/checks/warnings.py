"""Turns the warnings of a scored game into checks, whose answers are the likely causes."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import cast

from scorepad.play.checks.check import (
    Answer,
    Check,
    Place,
    as_played,
    changing_hand,
    key_of_warning,
    opening,
    player_of,
)
from scorepad.play.checks.uramaki import claim_by, unclaims
from scorepad.play.parts import ENTRIES, Parts
from scorepad.play.record import Record
from scoring.cards.dish import Hand
from scoring.cards.game import CardGame
from scoring.cards.party import URAMAKI
from scoring.cards.wording import names
from scoring.result import GameWarning
from scoring.text import say

MOST_HANDS_OFFERED = 4


def as_check(record: Record, warning: GameWarning) -> Check:
    """Turn a warning into a check. Only a hand with too many cards is asked about on the pad."""
    key, number = key_of_warning(record, warning), warning.facts.get("round")
    answers = [*_CAUSES[warning.code](record, warning), as_played(key)]
    is_too_large = warning.code == "hand-size" and warning.facts["num"] > warning.facts["dealt"]
    return Check(key, warning.message, answers, number, player_of(record, warning), is_too_large)


def _hand_of(record: Record, warning: GameWarning) -> tuple[int, int, Hand]:
    """Give the round, the player and the hand that a warning is about."""
    number, player = warning.facts["round"], cast(int, player_of(record, warning))
    return number, player, cast(Hand, record.game.rounds[number - 1][record.seat_of(player) - 1])


def _of_hand_size(record: Record, warning: GameWarning) -> Iterator[Answer]:
    number, player, hand = _hand_of(record, warning)
    place = Place("pad", number, player)
    if hand.size > warning.facts["dealt"]:
        yield opening(say("Something was tapped too often"), place, say("Check the hand"))
        return
    yield opening(say("Something was not tapped"), place, say("Check the hand"))
    # What scores nothing is what people leave out.
    for dish in cast(CardGame, record.game).box.dishes:
        if not dish.scores and dish.cards and hand.size + 1 == warning.facts["dealt"]:
            cards = Counter(hand.cards) + Counter([dish.cards[0].name])
            label = say("Left out: %(card)s", card=dish.cards[0].label)
            sets = changing_hand(number, player, hand, cards=dict(cards))
            yield Answer(dish.name, label, sets=sets)


def _of_sum_and_cards(record: Record, warning: GameWarning) -> Iterator[Answer]:
    number, player, hand = _hand_of(record, warning)
    sets = changing_hand(number, player, hand, points=None)
    yield Answer("cards", say("Count only the cards"), sets=sets)
    yield opening(say("Check the hand"), Place("pad", number, player))


def _of_early_tokens(record: Record, warning: GameWarning) -> Iterator[Answer]:
    sets = changing_hand(*_hand_of(record, warning), tokens=None)
    yield Answer("remove", say("Take them out of that round"), sets=sets)


def _of_deck_count(record: Record, warning: GameWarning) -> Iterator[Answer]:
    """Offer the hands that hold most of the card, and the counts if they hold any."""
    game = cast(CardGame, record.game)
    pile = next(p for p in game.box.deck if names.title(p.name) == warning.facts["pile"])
    held: Counter[tuple[int, int]] = Counter()
    for number, hands in enumerate(game.scored_rounds, 1):
        for player, hand in zip(record.seat_ids, hands, strict=True):
            if hand and hand.total is None and warning.facts.get("round", number) == number:
                held[number, player] = sum(hand.cards.get(card, 0) for card in pile.cards)
    if any(card in (count.cards or ()) for count in game.counted or () for card in pile.cards):
        yield opening(say("Correct a count"), Place("counts"))
    for (number, player), count in (+held).most_common(MOST_HANDS_OFFERED):
        whose = say("%(name)s, round %(number)s", name=record.name_of(player), number=number)
        detail = say("%(count)s\xa0×\xa0%(card)s", count=count, card=warning.facts["pile"])
        yield opening(whose, Place("pad", number, player), detail)


def _of_claims(record: Record, warning: GameWarning) -> Iterator[Answer]:
    """Offer the best prize that is missing to each player, and each claim for correction."""
    game, number = cast(CardGame, record.game), warning.facts["round"]
    missing = URAMAKI.best_open_prize(game.round_hands(game.rounds[number - 1]))
    pairs = zip(record.seat_ids, game.rounds[number - 1], strict=True)
    hands = {player: hand for player, hand in pairs if hand and not hand.out}
    if missing and any(prize < missing for hand in hands.values() for prize in hand.prizes):
        yield from (claim_by(record, number, player, missing) for player in hands)
    for player, hand in hands.items():
        yield from unclaims(record, number, player, hand)


def _of_tile_count(record: Record, warning: GameWarning) -> Iterator[Answer]:
    if "moves" in record.document:
        yield opening(say("Correct a tile"), Place("tiles"), say("If its value was mistyped"))
        label = say("Check against the real stacks")
        yield opening(label, Place("stacks"), say("If a turn was missed"))
        return
    if record.game.is_finished() and warning.facts["num"] < warning.facts["box"]:
        entries = {name: part for name, part in record.parts.items() if name.startswith(ENTRIES)}
        reopened: Parts = {name: entry | {"done": False} for name, entry in entries.items()}
        yield Answer("playing", say("We are still playing"), sets=reopened | {"ended": None})
    for player in record.seat_ids:
        label = say("Check the stacks of %(name)s", name=record.name_of(player))
        yield opening(label, Place("pad", 1, player))


_CAUSES: dict[str, Callable[[Record, GameWarning], Iterator[Answer]]] = {
    "hand-size": _of_hand_size,
    "sum-and-cards": _of_sum_and_cards,
    "tokens-early": _of_early_tokens,
    "deck-count": _of_deck_count,
    "uramaki-order": _of_claims,
    "tile-count": _of_tile_count,
}
