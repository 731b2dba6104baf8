"""Finds what is unlikely in a card game. It is scored anyway, with a warning."""

from collections import Counter
from collections.abc import Iterable, Iterator

from scoring.cards.counted import unsaid_keys
from scoring.cards.dish import Hand, RoundHands
from scoring.cards.edition import Edition
from scoring.cards.wording import names, warnings
from scoring.result import GameWarning


def find_warnings(
    box: Edition, rounds: list[RoundHands], kept: list[Hand], last: int
) -> Iterator[GameWarning]:
    """Yield a warning for each unlikely hand, and for more of a card than the box holds.

    `kept` is what each player holds for the end, and `last` is the last round that counts.
    """
    for number, round_ in enumerate(rounds, 1):
        # After someone leaves, tables deal for the old number of players or for the new one.
        for player, hand in round_.hands.items():
            if hand.done and round_.players == len(kept):
                yield from odd_size(box, round_.players, player, number, hand)
        known = [hand.done and "cards" not in unsaid_keys(hand) for hand in round_.hands.values()]
        if sum(known) == round_.players:
            for dish in box.dishes:
                yield from dish.check(round_, number)
        for player, hand in round_.hands.items():
            if hand.points and _may_be_counted_twice(box, hand, round_):
                yield warnings.sum_and_cards(player, number, hand.points)
            if hand.tokens and number != last:
                yield warnings.tokens_early(player, number, last)
    yield from _deck_counts(box, rounds, kept)


def _may_be_counted_twice(box: Edition, hand: Hand, round_: RoundHands) -> bool:
    """Say whether a hand's own sum seems to be for cards that are also entered."""
    is_whole = hand.size >= box.hand_sizes[max(round_.players, box.seats[0])]
    needs_all = any(dish.counts_colours for dish in box.dishes)
    return (is_whole or needs_all) and any(box.dish_of[c].is_in_own_sum for c in hand.cards)


def odd_size(
    box: Edition, players: int, name: str, number: int, hand: Hand
) -> Iterator[GameWarning]:
    """Yield a warning if a hand that is complete cannot have this many cards."""
    dealt = box.hand_sizes[players]
    is_odd = hand.size > dealt if box.short_hands else hand.size != dealt
    if is_odd and not hand.is_typed:
        yield warnings.hand_size(name, number, hand.size, dealt, box.has_dice)


def _deck_counts(box: Edition, rounds: list[RoundHands], kept: list[Hand]) -> Iterator[GameWarning]:
    copies = box.copies_per_round
    # The cards beside a total stand for an amount, and need not be those that were played.
    tapped = [_played(h for h in round_.hands.values() if h.total is None) for round_ in rounds]
    for number, played in enumerate(tapped, 1):
        yield from _too_many(box, played, True, copies, number)
    in_all = sum(tapped, Counter[str]())
    others = {card: count for card, count in in_all.items() if not box.dish_of[card].dessert}
    yield from _too_many(box, others | _played(kept), False, copies * len(rounds), None)


def _played(hands: Iterable[Hand]) -> Counter[str]:
    played: Counter[str] = Counter()
    for hand in hands:
        played.update(hand.cards)
    return played


def _too_many(
    box: Edition, played: dict[str, int], reshuffled: bool, copies: int, number: int | None
) -> Iterator[GameWarning]:
    for pile in box.deck:
        if pile.reshuffled == reshuffled:
            count = sum([played.get(card, 0) for card in pile.cards])
            if count > pile.copies + copies:
                yield warnings.deck_count(names.title(pile.name), number, count, pile.copies)
