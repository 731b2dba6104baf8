"""The players of a game: rename, add, remove, sit out."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, request

from scorepad.errors import Refusal
from scorepad.play import seating
from scorepad.play.record import Record
from scorepad.web.context import Page, go, store
from scorepad.web.forms.names import PlayersForm

routes = Blueprint("players", __name__, url_prefix="/g/<key>")
_BUTTONS: dict[str, Callable[[Record, int], None]] = {
    "remove": seating.remove,
    "remove_with_entry": partial(seating.remove, with_entry=True),
    "sit_out": seating.sit_out,
    "come_back": seating.come_back,
}


@routes.route("/players", methods=["GET", "POST"])
def players(key: str) -> Page:
    record = store().games.get(key)
    form = PlayersForm(names=record.game.players, was=record.game.players)
    if form.is_ready():
        with form.attempt():
            with store().games.edit(key) as edited:
                _apply(form, edited)
            is_done = request.form.keys().isdisjoint([*_BUTTONS, "add"])
            return go("sheet.game" if is_done else ".players", key=key)
    return form.game_page("game/players.html", record=record, seating=seating)


def _apply(form: PlayersForm, record: Record) -> None:
    """Whichever button was tapped, all that was typed is saved with it."""
    names = {}
    for old, new in form.renamed().items():
        if old in record.game.players:
            names[record.game.players.index(old) + 1] = new
        elif new not in record.game.players:
            raise Refusal(f"{old} was renamed or removed on another phone. Reload this page.")
    seating.rename(record, names)
    if "add" in request.form or (form.name.data or "").strip():
        seating.add(record, form.name.data or "")
    for button, operation in _BUTTONS.items():
        if button in request.form:
            operation(record, seating.seat_of(record, request.form.get(button, 0, int)))
