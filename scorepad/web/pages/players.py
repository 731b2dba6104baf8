"""The players of a game: rename, add, remove, sit out."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, request, url_for

from scorepad.play.editor import Edit, Editor
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.web.changing import change
from scorepad.web.context import Page, store
from scorepad.web.forms.names import PlayersForm

routes = Blueprint("players", __name__, url_prefix="/g/<key>")
_BUTTONS: dict[str, Callable[[Record, int], Edit]] = {
    "remove": lambda record, player: way_of(record).remove(player),
    "sit_out": lambda record, player: as_hands(record).sit_out(player, counts=None),
    "sit_out_after": lambda record, player: as_hands(record).sit_out(player, counts=True),
    "sit_out_now": lambda record, player: as_hands(record).sit_out(player, counts=False),
    "come_back": lambda record, player: as_hands(record).come_back(player),
}


@routes.route("/players", methods=["GET", "POST"])
def players(key: str) -> Page:
    record = store().games.get(key)
    names = record.game.players
    form = PlayersForm(names=names, was=names, ids=record.seat_ids)
    if form.is_ready():
        is_done = request.form.keys().isdisjoint([*_BUTTONS, "add"])
        with form.attempt():
            return change(
                key,
                lambda editor: _edit(form, editor),
                lambda _: url_for("sheet.game" if is_done else ".players", key=key),
            )
    return form.game_page(way_of(record).template("players"), record)


def _edit(form: PlayersForm, editor: Editor) -> Edit:
    """Whichever button was tapped, all that was typed is saved with it, as one change."""
    record = editor.record
    edit = way_of(record).rename(form.renamed())
    sets = edit.sets
    if "add" in request.form or (form.name.data or "").strip():
        sets |= way_of(record.with_parts(sets)).add(form.name.data or "", editor.log).sets
    for button, operation in _BUTTONS.items():
        if button in request.form:
            edit = operation(record.with_parts(sets), request.form.get(button, 0, int))
            sets |= edit.sets
    return replace(edit, sets=sets)
