"""The forms that set a game up: who plays, and with which menu."""

from random import SystemRandom
from typing import Any
from urllib.parse import urlencode

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import (
    BooleanField,
    FieldList,
    HiddenField,
    IntegerField,
    RadioField,
    SelectMultipleField,
    StringField,
)
from wtforms.validators import NumberRange

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web.forms import PageForm
from scorepad.web.starting.name_forms import as_stored
from scoring.cards.edition import Edition
from scoring.cards.menu import Menus
from scoring.document import MOST_PLAYERS
from scoring.players import DUMMY, as_shown
from scoring.sushizock.box import Box
from scoring.text import say, say_as

OWN_MENU = "own"
_NUMBERS = [str(seat) for seat in range(1, MOST_PLAYERS + 1)]


class MenuForm(PageForm):
    # `scoring` judges these, with better words than "not a valid choice".
    preset = RadioField(say_as("the dishes of a game", "Menu"), validate_choice=False)
    dishes = SelectMultipleField(say("Dishes"), validate_choice=False)

    def submitted_data(self) -> "MultiDict[str, str] | None":
        """Return the posted fields, or else those in the query, or None on a first visit.

        A button that only changes the form, such as Surprise us, redirects to its `address`.
        """
        return super().submitted_data() or (request.args if "count" in request.args else None)

    def address(self, **more: Any) -> str:
        """Return this page's address with the form's fields in it, so that Back restores them."""
        fields = {name: data for name, data in self.data.items() if data and name != "names"}
        return f"{request.script_root}{request.path}?{urlencode(fields | more, doseq=True)}"

    def menu(self) -> str | list[str]:
        """Return the picked menu: a set menu's name, or a list of dishes."""
        return self.dishes.data or [] if self.preset.data == OWN_MENU else self.preset.data

    def select_menu(self, menu: str | list[str]) -> None:
        """Tick a set menu by its name, or the dishes of an own menu."""
        is_preset = isinstance(menu, str)
        self.preset.data = menu if is_preset else OWN_MENU
        self.dishes.data = [] if is_preset else list(menu)

    def presets(self, menus: Menus, players: int) -> dict[str, list[int]]:
        """Return the table sizes that each set menu fits, in the order in which they are shown.

        The menus that fit `players` come first, led by the picked one.
        """
        sizes = range(1, MOST_PLAYERS + 1)
        fits = {
            name: [size for size in sizes if all(menus.allows(dish, size) for dish in dishes)]
            for name, dishes in menus.presets.items()
        }
        order = sorted(fits, key=lambda name: (players not in fits[name], name != self.preset.data))
        return {name: fits[name] for name in order}

    def select_random_menu(self, menus: Menus, players: int) -> None:
        """Tick a random menu that is allowed for so many players."""
        self.select_menu(menus.surprise(players, SystemRandom()))


class StartForm(MenuForm):
    table = HiddenField()
    numbers = HiddenField()  # the unnamed seats' numbers, once a draw has rotated them
    count = IntegerField(say("Players"), [NumberRange(0, MOST_PLAYERS)])
    names = FieldList(StringField(say("Name")), min_entries=MOST_PLAYERS, max_entries=MOST_PLAYERS)

    def address(self, **more: Any) -> str:
        return super().address(**{name.name: name.data or "" for name in self.names}, **more)

    @property
    def unnamed(self) -> list[str]:
        """Return what each seat is called while its field is empty."""
        return [as_shown(f"Player {number}") for number in self._numbers()]

    @property
    def players(self) -> list[str]:
        """Return the name to store for each seat that is in use."""
        seats = zip(self._names(), self.unnamed, strict=False)
        return [as_stored(name.strip()) or unnamed for name, unnamed in seats]

    def document(self, box: Edition | Box) -> dict[str, Any]:
        """Return the document of the new game."""
        return {"game": box.name, "players": self.players}

    def start_from(self, last: Record) -> None:
        """Fill in the choices that an earlier game of this kind was set up with."""
        self.count.data = len(way_of(last).people)

    def fill_in_company(self, names: list[str]) -> None:
        """Seat these people, and set the number of players to theirs so that none is left out."""
        self.count.data = len(names)
        self._seat(names)

    def clear_names(self) -> None:
        self._seat([""] * MOST_PLAYERS)

    def move_up(self, index: int) -> None:
        """Swap the name at this index with the one above it."""
        names = self._names()
        if 0 < index < len(names):
            names.insert(index - 1, names.pop(index))
        self._seat(names)

    def draw_starter(self) -> None:
        """Pick at random who starts, and rotate the names until that player is first.

        The order round the table stays the same, so nobody has to move.
        """
        names, numbers = self._names(), self._numbers()
        first = SystemRandom().randrange(len(names) or 1)
        self._seat(names[first:] + names[:first])
        turned = numbers[first : len(names)] + numbers[:first] + numbers[len(names) :]
        self.numbers.data = " ".join(turned)

    def _names(self) -> list[str]:
        return [name or "" for name in self.names.data[: self.count.data]]

    def _numbers(self) -> list[str]:
        """Return the number that each seat has in "Player 2", which a draw may have rotated."""
        numbers = (self.numbers.data or "").split()
        return numbers if sorted(numbers) == _NUMBERS else _NUMBERS

    def _seat(self, names: list[str]) -> None:
        """Write these names into the fields, from the first seat on."""
        for field, name in zip(self.names, names, strict=False):
            field.data = name


class CardsForm(StartForm):
    dummy = BooleanField(say("Play with a dummy as the third player"))
    alternate = BooleanField(say("Pass to the right in round 2"))
    soy = BooleanField(say("Add the soy sauce promo cards"))

    def document(self, box: Edition | Box) -> dict[str, Any]:
        document = super().document(box)
        options: dict[str, Any] = {"menu": self.menu()} if box.menus else {}
        if self.alternate.data:
            options["pass"] = "alternate"
        if self.soy.data:
            options["soy"] = True
        if self.dummy.data and len(document["players"]) == 2:  # it is offered only to two
            options["dummy"] = True
            document["players"].append(DUMMY)
        return document | {"options": options}

    def start_from(self, last: Record) -> None:
        super().start_from(last)
        options = last.document.get("options", {})
        if menu := options.get("menu"):
            self.select_menu(menu)
        self.alternate.data = options.get("pass") == "alternate"
        self.soy.data, self.dummy.data = bool(options.get("soy")), bool(options.get("dummy"))


class TilesForm(StartForm):
    way = RadioField(say("How to score"), default="stacks", validate_choice=False)

    def document(self, box: Edition | Box) -> dict[str, Any]:
        return super().document(box) | {"moves": [] if self.way.data == "moves" else None}

    def start_from(self, last: Record) -> None:
        super().start_from(last)
        self.way.data = "moves" if "moves" in last.document else "stacks"


START_FORMS = {"cards": CardsForm, "tiles": TilesForm}
