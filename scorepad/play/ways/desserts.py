"""The desserts of a table that adds up in its head, which are asked for once, at the end."""

from collections import Counter
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from scorepad.play.parts import Parts, entry_part
from scorepad.play.ways.way import Place
from scoring.cards.dish import Card, Dish
from scoring.text import say

if TYPE_CHECKING:
    from scorepad.play.ways.hands import Hands

TOKENS = "tokens"
UNUSED_TOKEN = say("Unused token")


class Question(NamedTuple):
    """Something that each player counts at the end."""

    name: str  # also its drawing's
    label: str
    dish: str
    cards: tuple[Card, ...] = ()  # that make up the count; none for unused tokens


Answers = dict[tuple[int, Question], int]  # by player
UNUSED_TOKENS = Question(TOKENS, say("Unused menu and chopsticks tokens"), TOKENS)


def unanswered(way: "Hands", rounds: int) -> list[Question]:
    """What nobody has entered in these rounds. A hand that is all cards leaves nothing out."""
    places = [place for number in range(1, rounds + 1) for place in way.places(number)]
    if not any(_has_own_sum(way, place) for place in places):
        return []
    # A written 0 is an answer: it says that the table was asked, and had none.
    written = [way.written(place) for place in places]
    cards = {card for hand in written for card in hand.get("cards", {})}
    box = way.game.box
    dishes = [d for d in box.desserts if cards.isdisjoint(card.name for card in d.cards)]
    lacks_tokens = box.takes_tokens and not any(TOKENS in hand for hand in written)
    return [q for dish in dishes for q in _questions(dish)] + [UNUSED_TOKENS] * lacks_tokens


def _questions(dish: Dish) -> list[Question]:
    if len({card.icons for card in dish.cards}) == len(dish.cards):  # they differ only in amount
        return [
            Question(dish.cards[0].name, dish.words.plural or dish.title, dish.name, dish.cards)
        ]
    return [Question(card.name, card.label, dish.name, (card,)) for card in dish.cards]


def entries_with(way: "Hands", answers: Answers) -> Parts:
    """Desserts go into a player's last hand, or over several if one round cannot hold them."""
    layouts = [_laid_out(way, answers, is_spread) for is_spread in (False, True)]
    return min(layouts, key=lambda sets: len(way.record.with_parts(sets).result.warnings))


def _laid_out(way: "Hands", answers: Answers, is_spread: bool) -> Parts:
    hands: dict[Place, dict[str, Any]] = {}
    turns = count()

    def hand(place: Place) -> dict[str, Any]:
        return hands.setdefault(place, way.written(place) or {"done": False})

    for (player, question), amount in answers.items():
        if not amount and way.game.ended:  # an early finish is itself the sign of having asked
            continue
        places = [Place(number, player) for number in reversed(way.scored_numbers)]
        if not question.cards:
            hand(places[0])[TOKENS] = amount
            continue
        summed = [place for place in places if _has_own_sum(way, place)] or places[:1]
        hand(summed[0]).setdefault("cards", {}).setdefault(question.name, 0)
        for card in _making(amount, question.cards).elements():
            place = summed[next(turns) % len(summed) if is_spread else 0]
            cards = hand(place).setdefault("cards", {})
            cards[card] = cards.get(card, 0) + 1
    return {entry_part(*place): entry for place, entry in hands.items()}


def _making(amount: int, cards: tuple[Card, ...]) -> Counter[str]:
    """The fewest cards that show this amount."""
    found: Counter[str] = Counter()
    for card in sorted(cards, key=lambda card: -card.icons):
        found[card.name], amount = divmod(amount, card.icons)
    return found


def _has_own_sum(way: "Hands", place: Place) -> bool:
    return (hand := way.entry(place)) is not None and hand.points is not None
