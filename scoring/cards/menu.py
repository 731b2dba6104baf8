"""Menus: which dishes may be played together, and by how many."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from scoring.cards.dish import Dish
from scoring.reading import MAX_CARDS, InvalidGame, one_of, sequence, spelling
from scoring.words import Noun, counted, either, listed


class Course(NamedTuple):
    noun: Noun
    picks: int
    dishes: tuple[Dish, ...]


@dataclass(frozen=True, eq=False)
class Menus:
    staple: Dish  # on every menu
    courses: tuple[Course, ...]
    presets: dict[str, tuple[str, ...]]
    seats: dict[str, range]  # for the dishes that some table sizes cannot play
    other_names: dict[str, str]  # spelling → dish

    def dishes(self) -> tuple[Dish, ...]:
        return (self.staple, *(dish for course in self.courses for dish in course.dishes))

    def allows(self, dish: str, players: int) -> bool:
        return dish not in self.seats or players in self.seats[dish]

    def problems(self, menu: Collection[str], players: int) -> Iterator[str]:
        """Why this menu cannot be played; nothing if it can."""
        for course in self.courses:
            picked = [dish for dish in course.dishes if dish.name in menu]
            if len(picked) != course.picks:
                has = listed([dish.title.lower() for dish in picked]) if picked else "none"
                yield f"The menu needs {counted(course.picks, course.noun)}, and has {has}."
            for dish in picked:
                if not self.allows(dish.name, players):
                    yield f"The {dish.title} card cannot be played with {players} players."

    def surprise(self, players: int, chance: Random) -> list[str]:
        """A random menu that this many players can play."""
        menu = []
        for course in self.courses:
            allowed = [dish.name for dish in course.dishes if self.allows(dish.name, players)]
            menu += chance.sample(allowed, course.picks)
        return menu

    def read(self, value: object, players: int) -> tuple[str | list[str], frozenset[str]]:
        """A preset's name or a list of dishes, properly spelt, and all the dishes it stands for."""
        if value is None:
            raise InvalidGame(
                f"The options need a menu: a list of dishes, or {either([*self.presets])}."
            )
        written: str | list[str]
        if isinstance(value, str):
            written = one_of(value, "The menu", self.presets)
            menu = list(self.presets[written])
        else:
            written = menu = [self._read_dish(d) for d in sequence(value, "The menu", MAX_CARDS)]
        problems = [f"The menu has {d} twice." for d in dict.fromkeys(menu) if menu.count(d) > 1]
        problems += self.problems(menu, players)
        if problems:
            raise InvalidGame(" ".join(problems))
        return written, frozenset([self.staple.name, *menu])

    def _read_dish(self, value: object) -> str:
        if isinstance(value, str):
            value = self.other_names.get(spelling(value), value)
        return one_of(value, "A dish of the menu", [dish.name for dish in self.dishes()])
