"""Nigiri and wasabi, which are the same in every edition."""

from collections.abc import Iterator
from functools import lru_cache

from scoring.cards.dish import Award, Card, Dish, Hand, Table
from scoring.cards.shapes import Worthless
from scoring.cards.ties import Ties
from scoring.result import OfCard

POINTS = {"egg": 1, "salmon": 2, "squid": 3}
WASABI_FACTOR = 3
ON_WASABI = {fish: f"{fish}-on-wasabi" for fish in POINTS}
_UNDER = {pair: fish for fish, pair in ON_WASABI.items()}
EACH = POINTS | {pair: POINTS[fish] * WASABI_FACTOR for pair, fish in _UNDER.items()}


class Nigiri(Dish):
    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            for card, count in hand.cards.items():
                if card in EACH:
                    yield player, count * EACH[card], _reason(card, count)

    def worth(self, card: Card) -> str:
        return str(EACH[card.name])

    def rule(self, ties: Ties) -> str:
        return ", ".join(f"{fish} {points}" for fish, points in POINTS.items()).capitalize() + "."


@lru_cache(maxsize=256)
def _reason(card: str, count: int) -> str:
    what = f"{_UNDER[card]} on wasabi: tripled to" if card in _UNDER else f"{card}: worth"
    return OfCard(f"{count} {what} {EACH[card]}{' each' if count > 1 else ''}").about(card)


class Wasabi(Worthless):
    def worth(self, card: Card) -> str:
        return str(EACH.get(card.name, f"×{WASABI_FACTOR}"))

    def hint(self, hand: Hand) -> str:
        return "unused wasabi" if self.name in hand.amounts else ""


def lay_out(drafted: list[str]) -> dict[str, int]:
    """Cards in drafting order, as they come to lie: a nigiri must go on an empty wasabi."""
    cards: dict[str, int] = {}
    for card in drafted:
        if card in ON_WASABI and "wasabi" in cards:
            cards["wasabi"] -= 1
            if not cards["wasabi"]:
                del cards["wasabi"]
            card = ON_WASABI[card]
        cards[card] = cards.get(card, 0) + 1
    return cards


NIGIRI = Nigiri(
    "nigiri", "Nigiri", ("nigiri", "nigiri"), tuple(Card(fish, fish.title()) for fish in POINTS)
)
WASABI = Wasabi(
    "wasabi",
    "Wasabi",
    ("empty wasabi", "empty wasabi"),
    (
        *(Card(p, f"{f.title()} on wasabi", 0, ("wasabi", f)) for f, p in ON_WASABI.items()),
        Card("wasabi", "Wasabi"),
    ),
    why="no points without a nigiri on top",
    colour="nigiri",
    note="It triples the next nigiri that you take in the same round, which must go on it."
    " It does nothing for a nigiri taken before it.",
)
