"""The palette: the pad's buttons for cards and prizes, made from an edition's dishes."""

from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from scoring.cards.dish import Card, Dish
from scoring.cards.edition import Edition
from scoring.cards.party import PARTY, SPECIALS
from scoring.cards.sushi_roll import SUSHI_ROLL
from scoring.cards.wording.names import COURSES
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
    """One thing that can be tapped into a hand. Templates and scripts call it a tile."""

    field: str  # the key of a hand that it adds to
    name: str  # also the name of its drawing
    label: str
    dish: str  # gives it its colour
    group: str  # the dish that it lies with in the tray
    size: int = 0  # in cards
    parts: tuple[str, ...] = ()
    value: int = 0  # of a prize, in points
    worth: str = ""
    is_kept: bool = False  # it scores only at the end


class Slot(NamedTuple):
    """A place on the palette. With several tiles, a second tap picks among them."""

    title: str
    tiles: list[PaletteButton]

    @property
    def art(self) -> str:
        """Return the name of the slot's drawing, which is that of its first dish's last tile."""
        return [tile.name for tile in self.tiles if tile.dish == self.tiles[0].dish][-1]

    @property
    def worth(self) -> str:
        """Return what the slot's tiles are worth, or "" if they differ."""
        worths = {tile.worth for tile in self.tiles}
        return worths.pop() if len(worths) == 1 else ""

    def spoken_worth(self, box: Edition) -> str:
        """Put what the slot is worth into words, for a screen reader."""
        if self.worth.isdigit():
            return say_n(
                "%(points)s point", "%(points)s points", int(self.worth), points=self.worth
            )
        dish = box.dish_of.get(self.tiles[0].name)
        is_one_dish = len({tile.group for tile in self.tiles}) == 1
        return dish.summary(box.ties) if dish and is_one_dish else ""

    @property
    def for_script(self) -> list[dict[str, Any]]:
        return [tile._asdict() for tile in self.tiles]


class DishIcon(NamedTuple):
    title: str
    art: str


def tiles(box: Edition) -> list[PaletteButton]:
    """List a button for each card and each prize of an edition."""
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
    """Lay out a game's palette. If space is short, a dish's tiles share one slot."""
    dishes = groupby(tiles(box), lambda tile: dish_icon(tile.dish).title)
    return _fitted([Slot(title, list(own)) for title, own in dishes])


@cache
def any_dish_tiles(box: Edition) -> list[PaletteButton]:
    """List the calculator's tiles. Outside a game no dessert is new, and tokens count too."""
    found = [
        tile._replace(label=box.cards[tile.name].label) if tile.is_kept else tile
        for tile in tiles(box)
    ]
    for dish in box.dishes:
        if dish.takes_tokens:
            tile = PaletteButton("tokens", dish.name, dish.title, dish.name, dish.name)
            found.append(tile._replace(worth=dish.worth(Card(dish.name))))
    return found


def any_dish_slots(box: Edition) -> list[Slot]:
    """Lay out the calculator's palette, which has no menu and so holds every dish.

    If space is short, prizes share their dish's slot, and Party's specials share one.
    """

    def title(tile: PaletteButton) -> str:
        is_special = box.menus and any(dish.name == tile.dish for dish in SPECIALS)
        return COURSES["specials"].title if is_special else dish_icon(tile.group).title

    return _fitted([Slot(name, list(own)) for name, own in groupby(any_dish_tiles(box), title)])


def _fitted(groups: list[Slot]) -> list[Slot]:
    """Give each tile its own slot. If they do not all fit, the largest groups keep one each."""
    excess = sum(len(group.tiles) for group in groups) - MOST_TILES
    folded = []
    for group in sorted(groups, key=lambda group: len(group.tiles), reverse=True):
        if excess > 0:
            folded.append(group)
            excess -= len(group.tiles) - 1
    found = []
    for group in groups:
        found += [group] if group in folded else [Slot(tile.label, [tile]) for tile in group.tiles]
    return found


def _first_card(dish: Dish) -> str:
    return next((card.name for card in dish.cards if not card.parts), dish.name)


def line_art(line: Line) -> str:
    """Return the name of the drawing beside a line of a player's score."""
    return line.card or dish_icon(line.dish).art


@cache
def dish_icon(name: str) -> DishIcon:
    """Return the title and drawing of a dish, or of anything else that a score's line is for."""
    for dish in (*PARTY.dishes, *SUSHI_ROLL.dishes):
        if dish.name == name:
            return DishIcon(dish.title, _DRAWINGS.get(name) or _first_card(dish))
    return DishIcon(_OTHER_TITLES.get(name, name), name)
