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
    def check_nothing_is_dropped(self) -> None:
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
        self.check_nothing_is_dropped()
        typed = {seat.id: self[total_field(seat.id)].data for seat in self.seats}
        return {player: total for player, total in typed.items() if total is not None}


class CountsForm(SeatsForm):
    questions: list[Question]

    def box(self, question: Question, item: Item) -> NumberField:
        return cast(NumberField, self[_name(question, item)])

    def is_filled(self, question: Question) -> bool:
        return any("".join(self.box(question, item).raw_data or ()) for item in question.items)

    @property
    def asked(self) -> list[Question]:
        """Those that are open, and those that were answered on this phone."""
        return [q for q in self.questions if q.is_open or self.is_filled(q)]

    def answers(self) -> Answers:
        """Only the questions with a box filled in. Their other boxes keep what they showed."""
        self.check_nothing_is_dropped()
        found = {}
        for question in self.questions:
            boxes = [self.box(question, item) for item in question.items]
            if any(box.data is not None for box in boxes):
                found[question] = tuple(map(_amount, boxes, question.items, question.known))
        return found


def _amount(box: NumberField, item: Item, known: int) -> int:
    if box.data is None:
        return 0 if item.prize else known  # an empty tick box says no
    return read_int(box.data, str(box.label.text), high=1 if item.prize else MAX_CARDS)


def _name(question: Question, item: Item) -> str:
    return f"{item.name}{question.player}"


def total_field(player: int) -> str:
    return f"total{player}"


def totals_form(way: Entered, number: int) -> TotalsForm:
    seats = [seat for seat in way.record.seats if not way.sits_out(Cell(number, seat.id))]
    fields = {total_field(seat.id): NumberField(seat.name) for seat in seats}
    form: TotalsForm = type("Totals", (TotalsForm,), {**fields, "seats": seats})()
    return form


def counts_form(record: Record, questions: list[Question]) -> CountsForm:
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
