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
        return self.points is not None or self.total is not None

    @property
    def is_tapped(self) -> bool:
        """It is scored by its cards, even if it has none."""
        return not self.out and self.total is None and (self.points is None or bool(self.cards))

    @property
    def is_blank(self) -> bool:
        """It holds nothing that could be lost. A typed 0 is something."""
        return not (self.cards or self.prizes or self.tokens or self.is_typed)

    @property
    def is_entry(self) -> bool:
        """Someone has said what this player got, even if that was nothing."""
        return not self.out and (self.done or not self.is_blank)

    def written(self) -> dict[str, Any]:
        """As a document has it, with counts for its cards and without what is empty."""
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
        """Whether a player can add it up alone, at the end of the round."""
        return self.scores and not (self.compared or self.dessert)

    @property
    def words(self) -> names.DishWords:
        return names.DISHES[self.worded_as or self.name]

    @property
    def title(self) -> Text:
        return self.words.title

    def amount(self, count: int) -> Text:
        """How much of it someone has: "3 rolls"."""
        return self.words.amount(count)

    def held(self, hand: Hand) -> int:
        """How much of it a hand has, as players would count it."""
        return hand.amounts.get(self.name, 0)

    def because(self, reason: reasons.Reason, count: int) -> Text:
        """A reason that says no more than the amount."""
        return reason(self.amount(count))

    def score(self, round_: RoundHands) -> Iterator[Award]:
        raise NotImplementedError

    def keep(self, round_: RoundHands) -> Iterator[Award]:
        """A dessert's lines in the round that it was played."""
        for player, hand in round_.hands.items():
            if self.name in hand.amounts:
                yield player, 0, self.because(reasons.kept, hand.amounts[self.name])

    def rule(self, ties: Ties) -> Text:
        """How it scores, in a sentence or two."""
        raise NotImplementedError

    def summary(self, ties: Ties) -> str:
        """Its rule, or what it is good for if it scores nothing by itself."""
        return self.rule(ties) if self.scores else self.words.use or self.words.note

    def worth(self, card: Card) -> str:
        """What a card is worth, in the few signs that fit on its tile."""
        return ""

    def hint(self, hand: Hand) -> str:
        """What a hand has of it, or is missing, in two or three words."""
        return ""

    def waits(self, hand: Hand) -> bool:
        """Whether the other hands can still change what this one gets for it."""
        return self.compared and self.name in hand.amounts

    @property
    def needs(self) -> tuple[str, ...]:
        """What a typed hand must say, if a tapped one waits for it."""
        return ("cards",)

    def sure(self, hand: Hand) -> int:
        """The part of those points that no other hand can change."""
        return 0

    def check(self, round_: RoundHands, number: int) -> Iterator[GameWarning]:
        """What looks wrong in a round whose hands are all done."""
        yield from ()


def single(name: str) -> tuple[Card]:
    """The cards of a dish that has only one kind."""
    return (Card(name),)


def by_icons(name: str, *icons: int) -> tuple[Card, ...]:
    return tuple(Card(f"{name}{count}", count) for count in icons)
