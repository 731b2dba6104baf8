"""The options of a card game."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from scoring.cards.edition import ROUNDS, Edition
from scoring.cards.wording import refusals
from scoring.reading import InvalidGame, fields, flag, one_of, read_int

_KEYS = ("rounds", "pass", "dummy", "soy", "menu")
_PASSING = ("left", "alternate")
DUMMY_SEAT = 3


class Options(NamedTuple):
    edition: Edition  # with only the menu's dishes
    rounds: int
    alternate: bool
    dummy: bool
    written: dict[str, Any]  # those that were given, properly spelt


def read_options(value: object, edition: Edition, players: int, needs_menu: bool = True) -> Options:
    given = fields(value, refusals.OPTIONS, _KEYS)
    if "rounds" in given:
        given["rounds"] = read_int(given["rounds"], refusals.option("rounds"), 1, ROUNDS)
    if "pass" in given:
        given["pass"] = one_of(given["pass"], refusals.option("pass"), _PASSING)
    dummy = "dummy" in given and flag(given["dummy"], refusals.option("dummy"))
    if dummy and not edition.has_variants:
        raise InvalidGame(refusals.no_dummy(edition.title))
    if dummy and players != DUMMY_SEAT:
        raise InvalidGame(refusals.dummy_is_third(players))
    if "soy" in given and flag(given["soy"], refusals.option("soy")):
        edition = _with_promo(edition)
    if edition.menus and (needs_menu or "menu" in given):
        given["menu"], menu = edition.menus.read(given.get("menu"), players)
        edition = _serving(edition, menu)
    elif "menu" in given:
        raise InvalidGame(refusals.no_menu(edition.title))
    alternate = given.get("pass") == "alternate"
    return Options(edition, given.get("rounds", ROUNDS), alternate, dummy, given)


def with_any_dish(edition: Edition) -> Edition:
    """Give an edition with all that can be played in it, its promo included."""
    return _with_promo(edition) if edition.promo else edition


@cache
def _with_promo(edition: Edition) -> Edition:
    if not edition.promo:
        raise InvalidGame(refusals.no_promo(edition.title))
    dish, pile = edition.promo
    return replace(edition, dishes=(*edition.dishes, dish), deck=(*edition.deck, pile))


@lru_cache(maxsize=256)
def _serving(edition: Edition, menu: frozenset[str]) -> Edition:
    """Return the edition with only the dishes of this menu."""
    return replace(edition, dishes=tuple(dish for dish in edition.dishes if dish.name in menu))
