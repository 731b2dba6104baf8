"""Nigiri and wasabi, which are the same in every edition."""

from collections.abc import Iterator

from scoring.cards.dish import Award, Card, Dish, Hand, RoundHands
from scoring.cards.shapes import Worthless
from scoring.cards.ties import Ties
from scoring.cards.wording import hints, reasons, rules
from scoring.text import Text

POINTS = {"egg": 1, "salmon": 2, "squid": 3}
WASABI_FACTOR = 3
ON_WASABI = {fish: f"{fish}-on-wasabi" for fish in POINTS}
EACH = POINTS | {pair: POINTS[fish] * WASABI_FACTOR for fish, pair in ON_WASABI.items()}


class Nigiri(Dish):
    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            for card, count in hand.cards.items():
                if card in EACH:
                    why = reasons.nigiri if card in POINTS else reasons.nigiri_on_wasabi
                    yield player, count * EACH[card], why(card, count, EACH[card])

    def held(self, hand: Hand) -> int:
        return sum(hand.cards.get(card, 0) for card in EACH)

    def worth(self, card: Card) -> str:
        return str(EACH[card.name])

    def rule(self, ties: Ties) -> Text:
        return rules.nigiri(POINTS)


class Wasabi(Worthless):
    def value(self, count: int) -> tuple[int, Text]:
        return 0, reasons.empty_wasabi(self.amount(count))

    def worth(self, card: Card) -> str:
        return str(EACH.get(card.name, f"×{WASABI_FACTOR}"))

    def hint(self, hand: Hand) -> str:
        return hints.UNUSED_WASABI if self.name in hand.amounts else ""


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


NIGIRI = Nigiri("nigiri", tuple(Card(fish) for fish in POINTS))
WASABI = Wasabi(
    "wasabi",
    (*(Card(pair, 0, ("wasabi", fish)) for fish, pair in ON_WASABI.items()), Card("wasabi")),
    colour="nigiri",
)
