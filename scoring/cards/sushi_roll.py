"""Sushi Roll, where a hand is the dice on a tray."""

from collections.abc import Iterator
from dataclasses import replace

from scoring.cards import sushi_go
from scoring.cards.dish import Award, Card, Dish, Table, by_icons, single
from scoring.cards.edition import Edition, Pile, pile
from scoring.cards.nigiri import NIGIRI, ON_WASABI, WASABI
from scoring.cards.shapes import RepeatingCurve, Worthless
from scoring.cards.sushi_go import MAKI
from scoring.cards.ties import IN_FULL, Ties
from scoring.words import counted


class Tokens(Dish):
    takes_tokens = True

    def score(self, table: Table) -> Iterator[Award]:
        for player, hand in table.hands.items():
            if hand.tokens:
                why = f"{counted(hand.tokens, self.noun)}: 1 for every two"
                yield player, hand.tokens // 2, why

    def rule(self, ties: Ties) -> str:
        return "1 for every two unused menu or chopsticks tokens, in any mix."

    def worth(self, card: Card) -> str:
        return "×2 = 1"


def _appetizer(dish: Dish, *steps: int) -> RepeatingCurve:
    return RepeatingCurve(dish.name, dish.title, dish.noun, dish.cards, steps)


DUMPLING = _appetizer(sushi_go.DUMPLING, 2, 4, 8)
TEMPURA = _appetizer(sushi_go.TEMPURA, 1, 5, 10)
SASHIMI = _appetizer(sushi_go.SASHIMI, 0, 6, 13)
SPECIAL = Worthless(
    "special",
    "Menu or chopsticks",
    ("menu or chopsticks face", "menu or chopsticks faces"),
    single("special", "Menu or chopsticks"),
    use="Take the tokens that the die shows.",
)
PUDDING = replace(
    sushi_go.PUDDING,
    noun=("pudding token", "pudding tokens"),
    cards=by_icons("pudding", "Pudding", 1, 2, 3),
)
TOKENS = Tokens("tokens", "Unused tokens", ("unused token", "unused tokens"), (), dessert=True)

SUSHI_ROLL = Edition(
    name="sushi-roll",
    title="Sushi Roll",
    dishes=(MAKI, TEMPURA, SASHIMI, NIGIRI, DUMPLING, SPECIAL, WASABI, PUDDING, TOKENS),
    deck=(
        Pile("appetizer", 10, ("dumpling", "tempura", "sashimi")),
        pile(MAKI, 6),
        Pile("nigiri", 5, (*ON_WASABI, *ON_WASABI.values())),
        Pile("special", 5, ("special", "wasabi", *ON_WASABI.values())),
        pile(PUDDING, 4),
    ),
    hand_sizes={2: 8, 3: 7, 4: 6, 5: 5},
    ties=IN_FULL,
    tie_break=PUDDING.noun,
    between_rounds="Keep your tokens. All dice go back into the bag.",
    piece=("die", "dice"),
    other_names={"menu": "special", "chopsticks": "special"},
)
