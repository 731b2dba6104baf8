"""Menus: which dishes may be played together, and by how many."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from scoring.cards.dish import Dish
from scoring.cards.wording import names, refusals
from scoring.reading import MAX_CARDS, InvalidGame, one_of, sequence, spelling
from scoring.words import sentences


class Course(NamedTuple):
    name: str
    picks: int
    dishes: tuple[Dish, ...]

    @property
    def words(self) -> names.CourseWords:
        return names.COURSES[self.name]


@dataclass(frozen=True, eq=False)
class Menus:
    staple: Dish  # on every menu
    courses: tuple[Course, ...]
    presets: dict[str, tuple[str, ...]]
    seats: dict[str, range]  # for the dishes that some table sizes cannot play
    other_names: dict[str, str]  # spelling → dish

    def dishes(self) -> tuple[Dish, ...]:
        return (self.staple, *(dish for course in self.courses for dish in course.dishes))

    def outline(self) -> list[str]:
        """Say what every menu has."""
        return [self.staple.title, *(course.words.amount(course.picks) for course in self.courses)]

    def title_of(self, preset: str) -> str:
        return names.PRESETS[preset]

    def allows(self, dish: str, players: int) -> bool:
        return dish not in self.seats or players in self.seats[dish]

    def problems(self, menu: Collection[str], players: int) -> Iterator[str]:
        """Yield why this menu cannot be played; nothing if it can."""
        for course in self.courses:
            picked = [dish for dish in course.dishes if dish.name in menu]
            if len(picked) != course.picks:
                yield refusals.wrong_picks(course.name, course.picks, [d.title for d in picked])
            for dish in picked:
                if not self.allows(dish.name, players):
                    yield refusals.not_for_so_many(dish.title, players)

    def surprise(self, players: int, chance: Random) -> list[str]:
        """Return a random menu that this many players can play."""
        menu = []
        for course in self.courses:
            allowed = [dish.name for dish in course.dishes if self.allows(dish.name, players)]
            menu += chance.sample(allowed, course.picks)
        return menu

    def read(self, value: object, players: int) -> tuple[str | list[str], frozenset[str]]:
        """Read a menu, and return it properly spelt, along with all the dishes that it stands for.

        A menu is the name of a preset, or a list of dishes.
        """
        if value is None:
            raise InvalidGame(refusals.needs_menu([*self.presets]))
        written: str | list[str]
        if isinstance(value, str):
            written = one_of(value, refusals.MENU, self.presets)
            menu = list(self.presets[written])
        else:
            typed = sequence(value, refusals.MENU, MAX_CARDS)
            written = menu = [self._read_dish(dish) for dish in typed]
        twice = [dish for dish in dict.fromkeys(menu) if menu.count(dish) > 1]
        problems = [*map(refusals.twice_on_menu, twice), *self.problems(menu, players)]
        if problems:
            raise InvalidGame(sentences(*problems))
        return written, frozenset([self.staple.name, *menu])

    def _read_dish(self, value: object) -> str:
        if isinstance(value, str):
            value = self.other_names.get(spelling(value), value)
        return one_of(value, refusals.DISH_OF_MENU, [dish.name for dish in self.dishes()])
