"""Makes the worked examples of the rules page. It only chooses cards, and the dish scores them."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.cards.colours import Soy, Tea
from scoring.cards.dish import Dish, RoundHands
from scoring.cards.edition import Edition
from scoring.cards.hands import hand_of
from scoring.cards.nigiri import NIGIRI, POINTS, Nigiri, Wasabi, lay_out
from scoring.cards.party_dishes import Edamame, Fruit, Onigiri, Uramaki
from scoring.cards.rankings import Most, MostAndFewest
from scoring.cards.shapes import Curve, Each, RepeatingCurve, Sets
from scoring.cards.sushi_roll import Tokens


class Laid(NamedTuple):
    """What one player has in an example."""

    cards: Sequence[str] = ()
    beside: Sequence[str] = ()  # cards of other dishes, whose own points are left out
    claim: int = 0  # the prize for which the cards were discarded
    tokens: int = 0


class Sum(NamedTuple):
    """One player's cards in an example, with their points and the reasons."""

    player: str
    laid: Laid
    points: int
    reasons: list[str]


def examples(dish: Dish, box: Edition, names: Sequence[str], players: int) -> list[Sum]:
    """Score a few example hands of a dish.

    For a compared dish they are the hands at one table, whose players are called by `names`.
    """
    if dish.compared:
        laid = _compared_hands(dish, box)
        return _scored(dish, box, dict(zip(names[:players], laid, strict=False)), players)
    return [_scored(dish, box, {names[0]: one}, players)[0] for one in _lone_hands(dish)]


def tied_examples(dish: Dish, box: Edition, names: Sequence[str], players: int) -> list[Sum]:
    """Score a tie for most, with a third player behind it: maki of 5, 5 and 3."""
    if not isinstance(dish, Most):
        return []
    *_, middle, high = (card.name for card in dish.cards)
    laid = [Laid([high, middle]), Laid([high, middle]), Laid([high])]
    return _scored(dish, box, dict(zip(names[:players], laid, strict=False)), players)


def _lone_hands(dish: Dish) -> list[Laid]:
    """Choose example hands for a dish that each player scores alone."""
    cards = [card.name for card in dish.cards]
    low, high = cards[:1], cards[-1:]
    match dish:
        case Wasabi():
            return [*(Laid([*high, fish]) for fish in POINTS), Laid(high)]
        case Nigiri():
            return [Laid([card]) for card in cards]
        case Sets():
            return [Laid(low * dish.size), Laid(low * (dish.size - 1))]
        case Curve() | RepeatingCurve():
            return [Laid(low * count) for count, _ in enumerate(dish.steps, 1)]
        case Each():
            return [Laid(low), Laid(low * 2)]
        case Onigiri():
            return [Laid(cards[:count]) for count, _ in enumerate(cards, 1)]
        case Tea():
            return [Laid(low, list(POINTS))]
        case Fruit():
            return [Laid(["fruit-ww", "fruit-wo", "fruit-op"]), Laid(["fruit-ww"])]
        case Tokens():
            return [Laid(tokens=2)]
    return [Laid(low)] if cards else []


def _compared_hands(dish: Dish, box: Edition) -> list[Laid]:
    """Choose the hands at an example table, for a dish whose points depend on all of them."""
    cards = [card.name for card in dish.cards]
    low, high = cards[:1], cards[-1:]
    match dish:
        case Most():
            return [Laid(high + low), Laid(high), Laid(low)]
        case MostAndFewest():
            return [Laid(low * 3), Laid(low), Laid()]
        case Uramaki():
            return [Laid(high * 2, claim=dish.prizes[0]), Laid(high + low), Laid(low)]
        case Edamame():
            return [Laid(low * 2), Laid(low), Laid(low)]
        case Soy():
            other = next(d for d in box.dishes if d.colour == "" and d not in (dish, NIGIRI))
            return [Laid(low, ["egg", other.cards[0].name]), Laid(low, ["egg"])]
    return [Laid(low)] if cards else []


def _scored(dish: Dish, box: Edition, laid: dict[str, Laid], players: int) -> list[Sum]:
    hands = {
        name: hand_of({}, box, 0)._replace(prizes=(one.claim,))
        if one.claim
        else hand_of(lay_out([*one.cards, *one.beside]), box, one.tokens)
        for name, one in laid.items()
    }
    scorer = NIGIRI if isinstance(dish, Wasabi) else dish
    awards = list(scorer.score(RoundHands(hands, players, box.ties, box.dish_of)))
    return [
        Sum(
            name,
            one,
            sum(points for player, points, _ in awards if player == name),
            [why for player, _, why in awards if player == name],
        )
        for name, one in laid.items()
    ]
