"""An edition is data: its dishes, deck, hand sizes and tie policy."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from scoring.cards.dish import Card, Dish
from scoring.cards.menu import Menus
from scoring.cards.ties import Ties
from scoring.cards.wording import names
from scoring.reading import spelling

ROUNDS = 3


class Pile(NamedTuple):
    """How many of some cards the box holds."""

    name: str  # of a card, a dish or a course
    copies: int
    cards: tuple[str, ...]
    reshuffled: bool = True  # or else the count holds over the whole game


@dataclass(frozen=True, eq=False)
class Edition:
    family: ClassVar[str] = "cards"

    name: str
    title: str
    dishes: tuple[Dish, ...]
    deck: tuple[Pile, ...]
    hand_sizes: dict[int, int]  # by number of players
    ties: Ties
    most_per_card: int = 5  # no hand scores more than this for each card that was dealt
    lowest_total: int = 0  # of a hand
    has_dice: bool = False  # in place of cards
    short_hands: bool = False  # cards get discarded in play
    has_variants: bool = False  # the dummy, and passing both ways
    promo: tuple[Dish, Pile] | None = None  # what the option `soy` adds
    menus: Menus | None = None
    copier: tuple[Dish, int] | None = None  # a dish that copies others, and how many there are
    # Desserts to shuffle in before each round, by number of players.
    desserts_added: dict[int, tuple[int, ...]] = field(default_factory=dict)
    other_names: dict[str, str] = field(default_factory=dict)  # spelling → card

    @property
    def seats(self) -> range:
        return range(min(self.hand_sizes), max(self.hand_sizes) + 1)

    @property
    def words(self) -> names.EditionWords:
        return names.EDITIONS[self.name]

    @property
    def between_rounds(self) -> str:
        return self.words.between_rounds

    @property
    def copies_per_round(self) -> int:
        """Return how many cards can be added to a round by copying others."""
        return self.copier[1] if self.copier and self.copier[0] in self.dishes else 0

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.name: card for dish in self.dishes for card in dish.cards}

    @cached_property
    def dish_of(self) -> dict[str, Dish]:
        return {card.name: dish for dish in self.dishes for card in dish.cards}

    @cached_property
    def measures(self) -> dict[str, tuple[str, int, int]]:
        """Return each card's dish, icons and size."""
        return {n: (self.dish_of[n].name, card.icons, card.size) for n, card in self.cards.items()}

    @cached_property
    def desserts(self) -> tuple[Dish, ...]:
        return tuple(dish for dish in self.dishes if dish.dessert and dish.cards)

    @cached_property
    def compared(self) -> tuple[Dish, ...]:
        """Return the dishes whose points in a round depend on the other hands."""
        return tuple(dish for dish in self.dishes if dish.compared and not dish.dessert)

    @cached_property
    def scoring_dishes(self) -> tuple[str, ...]:
        """Return the names of the dishes that can score in this edition, with any menu or promo."""
        dishes = (*self.dishes, self.promo[0]) if self.promo else self.dishes
        return tuple(dict.fromkeys(dish.name for dish in dishes if dish.scores))

    @cached_property
    def prizes(self) -> tuple[int, ...]:
        return tuple(prize for dish in self.dishes for prize in dish.prizes)

    @cached_property
    def takes_tokens(self) -> bool:
        return any(dish.takes_tokens for dish in self.dishes)

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {spelling(name): name for name in self.cards} | self.other_names


def pile(dish: Dish, copies: int, reshuffled: bool = True) -> Pile:
    return Pile(dish.name, copies, tuple(card.name for card in dish.cards), reshuffled)
