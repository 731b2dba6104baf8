"""The forms of a Sushizock game that is followed turn by turn."""

from collections import Counter
from typing import Any

from flask import request
from wtforms import Form, RadioField, SelectChoice, SelectField, SelectMultipleField

from scorepad.web.forms.base import NumberField, PageForm, TilesField, hidden_number
from scoring.sushizock.box import COLOURS, DICE, FACES, ROLLS
from scoring.sushizock.moves import Move

ACTIONS = [
    SelectChoice(f"{verb} {colour}", f"{verb.title()} {colour}")
    for verb in ("take", "steal")
    for colour in COLOURS
]


class MoveForm(PageForm):
    base = hidden_number("The version")
    seat = SelectField("Player", coerce=int)
    action = SelectField("Move", choices=ACTIONS)
    value = NumberField("The tile's value")
    victim = SelectField("From", coerce=int, validate_choice=False)
    position = NumberField("Position from the bottom (empty for the top tile)")
    place = NumberField("Position in the row (only to pick among equal tiles)")

    def seat_players(self, players: tuple[str, ...]) -> None:
        seats = [SelectChoice(str(seat), name) for seat, name in enumerate(players, 1)]
        self.seat.choices = self.victim.choices = seats

    def take_shortcut(self) -> None:
        """A button that is a whole move posts it as `play`: "take blue 5 3", "steal red 2 1"."""
        if play := request.form.get("play"):
            verb, colour, first, second, *_ = [*play.split(), "", "", "", ""]
            typed = request.form.copy()
            names = ("value", "place") if verb == "take" else ("victim", "position")
            typed.update({"action": f"{verb} {colour}", names[0]: first, names[1]: second})
            self.process(typed)

    def move(self, old: Move | None) -> dict[str, Any]:
        """A covered tile's value is not shown, so a correction may leave it empty."""
        verb, colour = self.action.data.split()
        move = {"seat": self.seat.data, verb: colour}
        if verb == "take":
            value = self.value.data
            if value is None and self.place.data is None and old:
                value = old.value if (old.colour, old.victim) == (colour, None) else None
            return move | {"value": value, "position": self.place.data}
        return move | {"from": self.victim.data, "position": self.position.data}


class RowsForm(PageForm):
    base = hidden_number("The version")
    blue = TilesField("Blue row, from the left")
    red = TilesField("Red row, from the left")

    def rows(self) -> dict[str, list[int]] | None:
        rows = {"blue": self.blue.tiles(), "red": self.red.tiles()}
        return rows if any(rows.values()) else None


class RollForm(Form):
    """A question, not a change, so it lives in the query."""

    rolls_left = RadioField("Roll", coerce=int, default=ROLLS - 1)
    aside = SelectMultipleField("Set aside earlier", coerce=int, validate_choice=False)

    def faces(self) -> list[str | None]:
        shown = (request.args.get(f"die{number}") for number in range(1, DICE + 1))
        return [face if face in FACES else None for face in shown]

    def dice(self, aside: bool) -> dict[str, int]:
        earlier = self.aside.data or () if self.rolls_left.data < ROLLS - 1 else ()
        return Counter(f for n, f in enumerate(self.faces(), 1) if f and (n in earlier) == aside)
