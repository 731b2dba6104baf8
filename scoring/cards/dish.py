"""What a dish is: some cards, and a small rule over everyone's hands."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, NamedTuple

from scoring.cards.ties import Ties
from scoring.cards.wording import names, reasons
from scoring.result import GameWarning
from scoring.text import Text


class Card(NamedTuple):
    name: str
    icons: int = 1  # what it adds to its dish's amount: 3 for three maki rolls
    parts: tuple[str, ...] = ()  # the two cards of a pair that lies as one, lower first

    @property
    def label(self) -> Text:
        return names.title(self.name)

    @property
    def size(self) -> int:
        return len(self.parts) or 1


class Hand(NamedTuple):
    """One player's cards in one round, as they lie on the table."""

    cards: dict[str, int]
    amounts: dict[str, int]  # icons by dish
    size: int
    done: bool = True
    points: int | None = None  # added to the cards
    total: int | None = None  # in place of the cards, which are then only compared with
    prizes: tuple[int, ...] = ()
    tokens: int | None = None
    out: bool = False  # the player sat this round out
    # Beside a total.
    says_cards: bool = False
    colours: int | None = None

    @property
    def is_typed(self) -> bool:
        """Say whether the player added up all or some of the hand, and typed a number."""
        return self.points is not None or self.total is not None

    @property
    def is_tapped(self) -> bool:
        """Say whether the hand is scored by its cards, even if it has none."""
        return not self.out and self.total is None and (self.points is None or bool(self.cards))

    @property
    def is_blank(self) -> bool:
        """Say whether the hand holds nothing that could be lost. A typed 0 is not blank."""
        return not (self.cards or self.prizes or self.tokens or self.is_typed)

    @property
    def is_entry(self) -> bool:
        """Say whether someone has entered what this player got, even if that was nothing."""
        return not self.out and (self.done or not self.is_blank)

    def written(self) -> dict[str, Any]:
        """Return the hand as a document writes it, with counts for its cards and no empty keys."""
        found: dict[str, Any] = {"cards": self.cards} if self.cards or self.says_cards else {}
        found |= {"prizes": list(self.prizes) or None, "out": self.out or None}
        found |= {
            key: getattr(self, key) for key in ("points", "total", "colours", "tokens", "done")
        }
        return {key: value for key, value in found.items() if value is not None}


class RoundHands(NamedTuple):
    """The hands of one round, or the desserts at the end, as a dish scores them."""

    hands: dict[str, Hand]  # by player, for those who have entered one
    players: int
    ties: Ties
    dish_of: "dict[str, Dish]"  # by card

    def amounts(self, dish: "Dish") -> dict[str, int]:
        return {name: hand.amounts.get(dish.name, 0) for name, hand in self.hands.items()}


Award = tuple[str, int, Text]  # player, points, why


@dataclass(frozen=True, eq=False)
class Dish:
    name: str
    cards: tuple[Card, ...]
    _: KW_ONLY
    dessert: bool = False  # kept from round to round, and scored at the end
    colour: str | None = ""  # "" for a colour of its own, None for no colour
    discards: bool = False  # playing it can leave a hand with fewer cards than were dealt
    worded_as: str = ""  # its entry in `names.DISHES`, if that is not its name

    scores: ClassVar[bool] = True
    compared: ClassVar[bool] = False  # depends on the other players' hands
    counts_colours: ClassVar[bool] = False  # depends on every card
    prizes: ClassVar[tuple[int, ...]] = ()  # claimed during the round
    takes_tokens: ClassVar[bool] = False

    @property
    def is_in_own_sum(self) -> bool:
        """Say whether a player can add it up alone, at the end of the round."""
        return self.scores and not (self.compared or self.dessert)

    @property
    def words(self) -> names.DishWords:
        return names.DISHES[self.worded_as or self.name]

    @property
    def title(self) -> Text:
        return self.words.title

    def amount(self, count: int) -> Text:
        """Say how much of it someone has: "3 rolls"."""
        return self.words.amount(count)

    def held(self, hand: Hand) -> int:
        """Return how much of it a hand has, as players would count it."""
        return hand.amounts.get(self.name, 0)

    def because(self, reason: reasons.Reason, count: int) -> Text:
        """Fill in a reason whose only argument is the amount of this dish."""
        return reason(self.amount(count))

    def score(self, round_: RoundHands) -> Iterator[Award]:
        raise NotImplementedError

    def keep(self, round_: RoundHands) -> Iterator[Award]:
        """Yield a dessert's lines of 0 points for the round in which it was played."""
        for player, hand in round_.hands.items():
            if self.name in hand.amounts:
                yield player, 0, self.because(reasons.kept, hand.amounts[self.name])

    def rule(self, ties: Ties) -> Text:
        """Say how it scores, in a sentence or two."""
        raise NotImplementedError

    def summary(self, ties: Ties) -> str:
        """Its rule, or what it is good for if it scores nothing by itself."""
        return self.rule(ties) if self.scores else self.words.use or self.words.note

    def worth(self, card: Card) -> str:
        """Say what a card is worth, in the few signs that fit on its tile."""
        return ""

    def hint(self, hand: Hand) -> str:
        """Say what a hand has of it, or is missing, in two or three words."""
        return ""

    def waits(self, hand: Hand) -> bool:
        """Say whether the other hands can still change what this one gets for it."""
        return self.compared and self.name in hand.amounts

    @property
    def needs(self) -> tuple[str, ...]:
        """Return the keys that a typed hand must have, if a tapped one waits for this dish."""
        return ("cards",)

    def sure(self, hand: Hand) -> int:
        """Return the points for this dish that no other hand can change."""
        return 0

    def check(self, round_: RoundHands, number: int) -> Iterator[GameWarning]:
        """Yield warnings about this dish, for a round whose hands are all done."""
        yield from ()


def single(name: str) -> tuple[Card]:
    """Return the cards of a dish that has only one kind."""
    return (Card(name),)


def by_icons(name: str, *icons: int) -> tuple[Card, ...]:
    """Return the cards of a dish that differ in their number of icons, such as maki1 to maki3."""
    return tuple(Card(f"{name}{count}", count) for count in icons)
