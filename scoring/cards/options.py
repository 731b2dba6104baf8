"""The options of a card game."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from scoring.cards.edition import ROUNDS, Edition
from scoring.reading import InvalidGame, fields, flag, one_of, whole

_KEYS = ("rounds", "pass", "dummy", "soy", "menu")
_PASSING = ("left", "alternate")
DUMMY_SEAT = 3


class Options(NamedTuple):
    edition: Edition  # with only the menu's dishes
    rounds: int
    alternate: bool
    dummy: bool
    written: dict[str, Any]  # those that were given, properly spelt


def read_options(value: object, edition: Edition, players: int) -> Options:
    given = fields(value, "The options", _KEYS)
    if "rounds" in given:
        given["rounds"] = whole(given["rounds"], "The option rounds", 1, ROUNDS)
    if "pass" in given:
        given["pass"] = one_of(given["pass"], "The option pass", _PASSING)
    dummy = "dummy" in given and flag(given["dummy"], "The option dummy")
    if dummy and not edition.has_variants:
        raise InvalidGame(f"{edition.title} has no dummy.")
    if dummy and players != DUMMY_SEAT:
        raise InvalidGame(f"The dummy is the third of three players, but there are {players}.")
    if "soy" in given and flag(given["soy"], "The option soy"):
        edition = _with_promo(edition)
    if edition.menus:
        given["menu"], menu = edition.menus.read(given.get("menu"), players)
        edition = _serving(edition, menu)
    elif "menu" in given:
        raise InvalidGame(f"{edition.title} has no menu.")
    alternate = given.get("pass") == "alternate"
    return Options(edition, given.get("rounds", ROUNDS), alternate, dummy, given)


@cache
def _with_promo(edition: Edition) -> Edition:
    if not edition.promo:
        raise InvalidGame(f"{edition.title} has no soy sauce promo.")
    dish, pile = edition.promo
    return replace(edition, dishes=(*edition.dishes, dish), deck=(*edition.deck, pile))


@lru_cache(maxsize=256)
def _serving(edition: Edition, menu: frozenset[str]) -> Edition:
    return replace(edition, dishes=tuple(dish for dish in edition.dishes if dish.name in menu))
