"""Which desserts of a hand may have been kept from earlier rounds, and entered a second time.

Desserts stay in front of their player, so someone who enters all that lies there repeats them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from scoring.cards.dish import Hand
from scoring.cards.edition import Edition
from scoring.cards.game import CardGame
from scoring.cards.hands import hand_of

_MOST_TO_COMBINE = 15  # desserts in one hand; no box has more, and subsets grow fast


def desserts_of(hand: Hand, box: Edition) -> Counter[str]:
    return Counter({card: n for card, n in hand.cards.items() if box.dish_of[card].dessert})


def amount_of(cards: Mapping[str, int], box: Edition) -> int:
    """Give how many desserts these cards are. In Sushi Roll, a die can be several."""
    return sum(hand_of(dict(cards), box, 0).amounts.values())


def kept_before(game: CardGame, number: int, seat: int) -> Counter[str] | None:
    """Give the desserts that a player brings into a round, or None if a typed hand hides some."""
    if any(hand and hand.is_typed for hand in _earlier_hands(game, number, seat)):
        return None
    return Counter(game.desserts_in_hands(seat, number - 1).cards)


def are_kept_known(game: CardGame, number: int, seat: int) -> bool:
    """Say whether the earlier hands hold all that a player brings into a round."""
    earlier = _earlier_hands(game, number, seat)
    return all(hand and hand.done and not hand.is_typed for hand in earlier)


def _earlier_hands(game: CardGame, number: int, seat: int) -> list[Hand | None]:
    return [hands[seat - 1] for hands in game.rounds[: number - 1]]


def possible_repeats(game: CardGame, number: int, seat: int) -> list[Counter[str]]:
    """Return each set of a hand's desserts that could be kept ones, tapped a second time.

    The list is empty if the hand's size gives no reason to suspect that.
    """
    hand, box = game.rounds[number - 1][seat - 1], game.box
    if not (hand and hand.is_tapped):
        return []
    tapped, kept = desserts_of(hand, box), kept_before(game, number, seat)
    if tapped.total() > _MOST_TO_COMBINE:
        return []
    if hand.size <= _dealt(game, number) and not _hides_repeats(game, number, hand, kept):
        return []
    if kept is None or not are_kept_known(game, number, seat):
        return list(_subsets(tapped))
    if box.has_dice:  # tokens are kept, and any faces can stand for them
        return [some for some in _subsets(tapped) if amount_of(some, box) <= amount_of(kept, box)]
    return list(_subsets(tapped & kept))


def _dealt(game: CardGame, number: int) -> int:
    """Give the size of a hand. If someone sits out, the hands show for how many it was dealt."""
    for_all = game.box.hand_sizes[len(game.players)]
    sizes = [hand.size for hand in game.rounds[number - 1] if hand and hand.done and hand.is_tapped]
    return for_all if for_all in sizes else game.hand_size(number)


def _hides_repeats(game: CardGame, number: int, hand: Hand, kept: Counter[str] | None) -> bool:
    """Say whether a hand that is not too large could be a short one, filled up with kept cards."""
    box = game.box
    has_discards = any(dish.discards for dish in box.dishes)
    if not (box.short_hands and (has_discards or hand.size < game.hand_size(number))):
        return False
    if kept is None:  # counted at the end, but they add a colour, or fill the gap of a claim
        return any(dish.counts_colours or dish.prizes for dish in box.dishes)
    return kept <= desserts_of(hand, box)


def _subsets(cards: Counter[str]) -> Iterator[Counter[str]]:
    """Yield each way to pick one or more of these cards."""
    for counts in product(*(range(count + 1) for count in cards.values())):
        if any(counts):
            yield +Counter(dict(zip(cards, counts, strict=True)))
