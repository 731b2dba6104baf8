"""Sushi Roll, where a hand is the dice on a tray."""

from collections.abc import Iterator
from dataclasses import replace

from scoring.cards import sushi_go
from scoring.cards.dish import Award, Card, Dish, RoundHands, by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.shapes import RepeatingCurve, Worthless
from scoring.cards.sushi_go import MAKI
from scoring.cards.ties import IN_FULL, Ties
from scoring.cards.wording import reasons, rules
from scoring.text import Text


class Tokens(Dish):
    takes_tokens = True

    def score(self, round_: RoundHands) -> Iterator[Award]:
        for player, hand in round_.hands.items():
            if hand.tokens:
                yield player, hand.tokens // 2, reasons.tokens(self.amount(hand.tokens))

    def rule(self, ties: Ties) -> Text:
        return rules.TOKENS

    def worth(self, card: Card) -> str:
        return "×2 = 1"


DUMPLING = RepeatingCurve("dumpling", single("dumpling"), steps=(2, 4, 8))
TEMPURA = RepeatingCurve("tempura", single("tempura"), steps=(1, 5, 10))
SASHIMI = RepeatingCurve("sashimi", single("sashimi"), steps=(0, 6, 13))
SPECIAL = Worthless("special", single("special"))
PUDDING = replace(sushi_go.PUDDING, cards=by_icons("pudding", 1, 2, 3), worded_as="pudding-token")
TOKENS = Tokens("tokens", cards=(), dessert=True)

SUSHI_ROLL = Edition(
    name="sushi-roll",
    title="Sushi Roll",
    dishes=(MAKI, TEMPURA, SASHIMI, NIGIRI, DUMPLING, SPECIAL, WASABI, PUDDING, TOKENS),
    deck=(
        Pile("appetizers", 10, ("dumpling", "tempura", "sashimi")),
        pile(MAKI, 6),
        Pile("nigiri", 5, (*ON_WASABI, *ON_WASABI.values())),
        Pile("specials", 5, ("special", "wasabi", *ON_WASABI.values())),
        pile(PUDDING, 4),
    ),
    hand_sizes={2: 8, 3: 7, 4: 6, 5: 5},
    ties=IN_FULL,
    has_dice=True,
    other_names={"menu": "special", "chopsticks": "special"},
)
