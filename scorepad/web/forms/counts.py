"""The forms with a number for each player: a round's totals, and what is counted at the end."""

from flask import request
from werkzeug.datastructures import MultiDict

from scorepad.errors import Refusal
from scorepad.play.seats import Seat
from scorepad.play.ways.desserts import Answers, Question
from scorepad.play.ways.entered import Entered
from scorepad.play.ways.way import Place
from scorepad.web.forms.base import NumberField, PageForm
from scoring.reading import MAX_CARDS, whole
from scoring.text import say


class SeatsForm(PageForm):
    seats: list[Seat]

    def check_nothing_is_dropped(self) -> None:
        known = {"csrf_token", "base", "yields", "rounds", "asked", *self.data}
        if any(typed.strip("0 ") and name not in known for name, typed in request.form.items()):
            raise Refusal(
                say(
                    "The game was changed elsewhere, and no longer takes all that you typed."
                    " Check the rest, and save it again."
                )
            )


class TotalsForm(SeatsForm):
    def totals(self) -> dict[int, int]:
        self.check_nothing_is_dropped()
        typed = {seat.id: self[f"total{seat.id}"].data for seat in self.seats}
        return {player: total for player, total in typed.items() if total is not None}


class CountsForm(SeatsForm):
    """Before an early finish, its answers travel in the query until that is confirmed."""

    questions: list[Question]
    names: dict[tuple[int, Question], str]  # of the fields, by player

    def typed(self) -> "MultiDict[str, str] | None":
        is_typed = any(name in request.values for name in ("asked", *self.names.values()))
        return request.values if is_typed else None

    def answers(self) -> Answers:
        self.check_nothing_is_dropped()
        found = {}
        for (player, question), name in self.names.items():
            amount, label = self[name].data or 0, str(self[name].label.text)
            found[player, question] = (
                whole(amount, label, high=MAX_CARDS) if question.cards else whole(amount, label)
            )
        return found


def totals_form(way: Entered, number: int) -> TotalsForm:
    seats = _playing(way, number)
    fields = {f"total{seat.id}": NumberField(seat.name) for seat in seats}
    form: TotalsForm = type("Totals", (TotalsForm,), {**fields, "seats": seats})()
    return form


def counts_form(way: Entered, number: int, questions: list[Question]) -> CountsForm:
    """For a game that ends with this round."""
    seats = _playing(way, number)
    names = {(seat.id, q): f"{q.name}{seat.id}" for seat in seats for q in questions}
    fields = {
        name: NumberField(_label(way.record.name_of(player), question))
        for (player, question), name in names.items()
    }
    held = {f"tokens{s.id}": (way.plain(Place(number, s.id)) or {}).get("tokens") for s in seats}
    members = {**fields, "seats": seats, "questions": questions, "names": names}
    form: CountsForm = type("Counts", (CountsForm,), members)(**held)
    return form


def _label(name: str, question: Question) -> str:
    # Translators: The label of a field, as in "Ana, Puddings".
    return say("%(name)s, %(dessert)s", name=name, dessert=question.label)


def _playing(way: Entered, number: int) -> list[Seat]:
    return [seat for seat in way.record.seats if not way.sits_out(Place(number, seat.id))]
