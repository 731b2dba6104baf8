"""The tiles of the pad, drawn from an edition."""

from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from scoring.cards.dish import Dish
from scoring.cards.edition import Edition
from scoring.cards.party import PARTY
from scoring.cards.sushi_roll import SUSHI_ROLL
from scoring.result import Line
from scoring.text import say, say_n

MOST_TILES = 20  # five by four fit the smallest screen
_DRAWINGS = {"nigiri": "salmon", "onigiri": "onigiri-triangle", "fruit": "fruit-wo"}
# What a line may be for, besides a dish.
_OTHER_TITLES = {
    "points": say("Typed total"),
    "sushi": say("Sushi"),
    # Translators: The red tiles of Sushizock, which show fish bones.
    "bones": say("Bones"),
}


class PaletteButton(NamedTuple):
    field: str  # the key of a hand that it adds to
    name: str  # also its drawing's
    label: str
    dish: str  # gives it its colour
    group: str  # the dish that it lies with in the tray
    size: int = 0  # in cards
    parts: tuple[str, ...] = ()
    value: int = 0  # a prize's
    worth: str = ""
    is_kept: bool = False  # it scores only at the end


class Slot(NamedTuple):
    """A place on the palette. With several tiles, a second tap picks among them."""

    title: str
    tiles: list[PaletteButton]

    @property
    def worth(self) -> str:
        """Only where all its tiles are worth the same."""
        worths = {tile.worth for tile in self.tiles}
        return worths.pop() if len(worths) == 1 else ""

    def spoken_worth(self, box: Edition) -> str:
        """The signs on the tile, in words."""
        if self.worth.isdigit():
            return say_n(
                "%(points)s point", "%(points)s points", int(self.worth), points=self.worth
            )
        dish = box.dish_of.get(self.tiles[0].name)
        return dish.summary(box.ties) if dish else ""

    @property
    def for_script(self) -> list[dict[str, Any]]:
        return [tile._asdict() for tile in self.tiles]


class DishIcon(NamedTuple):
    title: str
    art: str


def tiles(box: Edition) -> list[PaletteButton]:
    found = []
    for dish in box.dishes:
        for card in dish.cards:
            group = box.dish_of[card.parts[1]].name if card.parts else dish.name
            # Desserts from earlier rounds still lie on the table, and must not be tapped again.
            label = dish.words.new or card.label
            tile = PaletteButton("cards", card.name, label, dish.name, group, card.size, card.parts)
            found.append(tile._replace(worth=dish.worth(card), is_kept=dish.dessert))
        for prize in dish.prizes:
            # Translators: A small button that takes an uramaki prize of so many points.
            label = say("Claim %(prize)s", prize=prize)
            found.append(
                PaletteButton("prizes", f"prize{prize}", label, "prize", dish.name, value=prize)
            )
    return found


def slots(box: Edition) -> list[Slot]:
    """Where the tiles do not all fit, the dishes with most kinds fold into one slot each."""
    groups = [list(group) for _, group in groupby(tiles(box), lambda tile: tile.dish)]
    excess = sum(map(len, groups)) - MOST_TILES
    folded = []
    for group in sorted(groups, key=len, reverse=True):
        if excess > 0 and not group[0].parts:
            folded.append(group)
            excess -= len(group) - 1
    found = []
    for group in groups:
        if group in folded:
            found.append(Slot(dish_icon(group[0].dish).title, group))
        else:
            found += [Slot(tile.label, [tile]) for tile in group]
    return found


def _first_card(dish: Dish) -> str:
    return next((card.name for card in dish.cards if not card.parts), dish.name)


def line_art(line: Line) -> str:
    return line.card or dish_icon(line.dish).art


@cache
def dish_icon(name: str) -> DishIcon:
    for dish in (*PARTY.dishes, *SUSHI_ROLL.dishes):
        if dish.name == name:
            return DishIcon(dish.title, _DRAWINGS.get(name) or _first_card(dish))
    return DishIcon(_OTHER_TITLES.get(name, name), name)
