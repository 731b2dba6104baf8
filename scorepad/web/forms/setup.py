"""The forms that set a game up: who plays, and with which menu."""

from random import SystemRandom
from typing import Any

from wtforms import (
    BooleanField,
    FieldList,
    IntegerField,
    RadioField,
    SelectMultipleField,
    StringField,
)
from wtforms.validators import NumberRange

from scorepad.web.forms.base import PageForm
from scoring.cards.edition import Edition
from scoring.cards.menu import Menus
from scoring.document import GAMES
from scoring.sushizock.box import Box

OWN_MENU = "own"
MOST_PLAYERS = max(box.seats[-1] for box in GAMES.values())


class MenuForm(PageForm):
    # `scoring` judges these, with better words than "not a valid choice".
    preset = RadioField("Menu", validate_choice=False)
    dishes = SelectMultipleField("Dishes", validate_choice=False)

    def menu(self) -> str | list[str]:
        return self.dishes.data or [] if self.preset.data == OWN_MENU else self.preset.data

    def show(self, menu: str | list[str]) -> None:
        is_preset = isinstance(menu, str)
        self.preset.data = menu if is_preset else OWN_MENU
        self.dishes.data = [] if is_preset else list(menu)

    def surprise(self, menus: Menus, players: int) -> None:
        self.show(menus.surprise(players, SystemRandom()))


class StartForm(MenuForm):
    count = IntegerField("Players", [NumberRange(0, MOST_PLAYERS)])
    names = FieldList(StringField("Name"), min_entries=MOST_PLAYERS, max_entries=MOST_PLAYERS)
    dummy = BooleanField("Play with a dummy as the third player")
    alternate = BooleanField("Pass to the right in round 2")
    way = RadioField("How to score", default="stacks", validate_choice=False)

    def document(self, box: Edition | Box) -> dict[str, Any]:
        players = [name or "" for name in self.names.data[: self.count.data]]
        if not isinstance(box, Edition):
            moves: list[Any] | None = [] if self.way.data in ("moves", "rows") else None
            return {"game": box.name, "players": players, "moves": moves}
        options: dict[str, Any] = {"menu": self.menu()} if box.menus else {}
        if self.alternate.data:
            options["pass"] = "alternate"
        if self.dummy.data and len(players) == 2:  # it is offered only to two
            options["dummy"] = True
            players.append("Dummy")
        return {"game": box.name, "players": players, "options": options}
