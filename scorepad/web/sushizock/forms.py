"""The forms of a Sushizock game that is followed turn by turn."""

from collections import Counter

from flask import request
from wtforms import Form, RadioField, SelectChoice, SelectField, SelectMultipleField

from scorepad.play.parts import Move, present
from scorepad.play.record import Record
from scorepad.web.forms import NumberField, PageForm, TilesField
from scoring.sushizock.box import DICE, FACES, ROLLS
from scoring.sushizock.dice import fewest_aside
from scoring.text import say, say_as

ACTIONS = [
    SelectChoice("take blue", say("Take blue")),
    SelectChoice("take red", say("Take red")),
    SelectChoice("steal blue", say("Steal blue")),
    SelectChoice("steal red", say("Steal red")),
]


class MoveForm(PageForm):
    player = SelectField(say("Player"), coerce=int, validate_choice=False)
    action = SelectField(say_as("noun", "Move"), choices=ACTIONS)
    value = NumberField(say("The tile's value"))
    victim = SelectField(say_as("whom to steal from", "From"), coerce=int, validate_choice=False)
    position = NumberField(say("Position from the bottom (empty for the top tile)"))
    place = NumberField(say("Position in the row (only to pick among equal tiles)"))

    def offer_players(self, record: Record) -> None:
        """Make the game's players the choices for who moves and who is stolen from."""
        players = [SelectChoice(str(player), record.name_of(player)) for player in record.seat_ids]
        self.player.choices = self.victim.choices = players

    def take_shortcut(self) -> None:
        """Fill the form from a button that stands for a whole move, if one was tapped.

        Such a button posts `play`, as in "take blue 5 3" or "steal red 2 1".
        """
        if play := request.form.get("play"):
            verb, colour, first, second, *_ = [*play.split(), "", "", "", ""]
            typed = request.form.copy()
            names = ("value", "place") if verb == "take" else ("victim", "position")
            typed.update({"action": f"{verb} {colour}", names[0]: first, names[1]: second})
            self.process(typed)

    def move(self) -> Move:
        verb, colour = self.action.data.split()
        if verb == "take":
            details = {"value": self.value.data, "position": self.place.data}
        else:
            details = {"from": self.victim.data or 0, "position": self.position.data}
        return present({"player": self.player.data or 0, verb: colour} | details)


class TileForm(PageForm):
    value = NumberField(say("Another value"))


class RowsForm(PageForm):
    blue = TilesField(say("Blue row, from the left"))
    red = TilesField(say("Red row, from the left"))

    def rows(self) -> dict[str, list[int]] | None:
        rows = {"blue": self.blue.tiles(), "red": self.red.tiles()}
        return rows if any(rows.values()) else None


class RollForm(Form):
    """The dice of a roll. They change nothing, so they are sent in the query."""

    rolls_left = RadioField(coerce=int, default=ROLLS - 1)
    aside = SelectMultipleField(coerce=int, validate_choice=False)

    def faces(self) -> list[str | None]:
        """List each die's face, with None for one that is not entered yet."""
        shown = (request.args.get(f"die{number}") for number in range(1, DICE + 1))
        return [face if face in FACES else None for face in shown]

    def lacks_aside(self) -> bool:
        """Say whether fewer dice are set aside than the rules ask for by this roll."""
        return sum(self.dice(aside=True).values()) < fewest_aside(self.rolls_left.data)

    def dice(self, aside: bool) -> dict[str, int]:
        """Count the dice by face: those set aside earlier, or else those just rolled."""
        earlier = self.aside.data or () if self.rolls_left.data < ROLLS - 1 else ()
        return Counter(f for n, f in enumerate(self.faces(), 1) if f and (n in earlier) == aside)
