"""The forms with numbers for each player: a round's totals, and what they are asked to count."""

from typing import cast

from flask import request

from scorepad.errors import Refusal
from scorepad.play.questions import Answers, Item, Question
from scorepad.play.record import Record
from scorepad.play.seats import Seat
from scorepad.play.ways.entered import Entered
from scorepad.play.ways.way import Cell
from scorepad.web.forms import NumberField, PageForm
from scoring.reading import MAX_CARDS, read_int
from scoring.text import say


class SeatsForm(PageForm):
    """A form whose fields depend on who is in the game."""

    def check_nothing_is_dropped(self) -> None:
        """Refuse a number that was typed in a field which the form no longer has."""
        known = {"csrf_token", "base", "yields", "takes_over", *self.data}
        if any(typed.strip() and name not in known for name, typed in request.form.items()):
            raise Refusal(
                say(
                    "The game was changed elsewhere, and no longer takes all that you typed."
                    " Check the rest, and save it again."
                )
            )


class TotalsForm(SeatsForm):
    seats: list[Seat]

    def totals(self) -> dict[int, int]:
        """Return the totals that were typed, by player."""
        self.check_nothing_is_dropped()
        typed = {seat.id: self[total_field(seat.id)].data for seat in self.seats}
        return {player: total for player, total in typed.items() if total is not None}


class CountsForm(SeatsForm):
    questions: list[Question]

    def box(self, question: Question, item: Item) -> NumberField:
        """Return the field in which one item of a question is counted."""
        return cast(NumberField, self[_name(question, item)])

    def is_filled(self, question: Question) -> bool:
        return any("".join(self.box(question, item).raw_data or ()) for item in question.items)

    @property
    def asked(self) -> list[Question]:
        """List the questions to show: the open ones, and those just answered in this form."""
        return [q for q in self.questions if q.is_open or self.is_filled(q)]

    def answers(self) -> Answers:
        """Return the answers to the questions that have at least one box filled in.

        An empty box in such a question keeps the number that it showed.
        """
        self.check_nothing_is_dropped()
        found = {}
        for question in self.questions:
            boxes = [self.box(question, item) for item in question.items]
            if any(box.data is not None for box in boxes):
                found[question] = tuple(map(_amount, boxes, question.items, question.known))
        return found


def _amount(box: NumberField, item: Item, known: int) -> int:
    """Return the number in a box, or what the box stands for if it is empty."""
    if box.data is None:
        return 0 if item.prize else known  # an empty tick box says no
    return read_int(box.data, str(box.label.text), high=1 if item.prize else MAX_CARDS)


def _name(question: Question, item: Item) -> str:
    return f"{item.name}{question.player}"


def total_field(player: int) -> str:
    """Return the name of the field for a player's total."""
    return f"total{player}"


def totals_form(way: Entered, number: int) -> TotalsForm:
    """Build the form for a round's totals, with a field for each player who takes part."""
    seats = [seat for seat in way.record.seats if not way.sits_out(Cell(number, seat.id))]
    fields = {total_field(seat.id): NumberField(seat.name) for seat in seats}
    form: TotalsForm = type("Totals", (TotalsForm,), {**fields, "seats": seats})()
    return form


def counts_form(record: Record, questions: list[Question]) -> CountsForm:
    """Build the form for these questions, with a field for each item that they ask about."""
    fields = {
        _name(question, item): NumberField(
            # Translators: The label of a field, as in "Ana, Puddings".
            say("%(name)s, %(dessert)s", name=record.name_of(question.player), dessert=item.label)
        )
        for question in questions
        for item in question.items
    }
    form: CountsForm = type("Counts", (CountsForm,), {**fields, "questions": questions})()
    return form
