"""The players of a game: their names, looks and seats, and who joins or leaves."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, request, url_for

from scorepad.play.editor import Edit, Editor
from scorepad.play.looks import COLOUR_NAMES, DRAWING_NAMES, Look, Regular
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, way_of
from scorepad.store.regulars import regulars
from scorepad.web import cookies
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.game.changing import change
from scorepad.web.starting.name_forms import LookForm, PlayersForm, as_stored
from scoring.players import is_placeholder

routes = Blueprint("players", __name__, url_prefix="/g/<key>")
_BUTTONS: dict[str, Callable[[Record, int], Edit]] = {
    "up": lambda record, player: way_of(record).move_up(player),
    "remove": lambda record, player: way_of(record).remove(player),
    "sit_out": lambda record, player: as_hands(record).sit_out(player, counts=None),
    "sit_out_after": lambda record, player: as_hands(record).sit_out(player, counts=True),
    "sit_out_now": lambda record, player: as_hands(record).sit_out(player, counts=False),
    "come_back": lambda record, player: as_hands(record).come_back(player),
}


@routes.route("/players", methods=["GET", "POST"])
def players(record: Record) -> Page:
    form = PlayersForm.of(record)
    if form.validate_on_submit():
        known = known_players(record)
        with form.attempt():
            return change(record.key, lambda editor: _edit(form, editor, known), _onward)
    return form.game_page(
        "hands/players.html" if way_of(record).has_rounds else "game/players.html", record
    )


@routes.route("/players/<int:player>/look", methods=["GET", "POST"])
def look(record: Record, player: int) -> Page:
    """Show or save a player's colour and drawing."""
    if player not in record.seat_ids:
        return redirect_to(".players", key=record.key)
    seat = record.seats[record.seat_of(player) - 1]
    form = LookForm(colour=seat.colour, drawing=seat.drawing)
    if form.validate_on_submit():
        wanted = Look(form.colour.data, form.drawing.data)
        with form.attempt():
            return change(
                record.key,
                lambda editor: way_of(editor.record).set_look(player, wanted),
                lambda _: url_for(".players", key=record.key),
            )
    return form.game_page(
        "game/look.html", record, seat=seat, colours=COLOUR_NAMES, drawings=DRAWING_NAMES
    )


def known_players(record: Record) -> list[Regular]:
    """List the regulars of a game's table, or for a guest only the game's own players.

    Even a regular's look would tell a guest that a name which they typed plays at the table.
    """
    if cookies.has_table_of(record):
        return regulars(store().tables, record.table_id)
    seated = zip(way_of(record).people, record.seats, strict=False)  # a dummy is left over
    return [
        Regular(name, seat.colour, seat.drawing)
        for name, seat in seated
        if not is_placeholder(name)
    ]


def _onward(record: Record) -> str:
    """Return the URL to go to after the players' form, which depends on the button tapped."""
    if (player := request.form.get("look", type=int)) in record.seat_ids:
        return url_for(".look", key=record.key, player=player)
    is_done = request.form.keys().isdisjoint([*_BUTTONS, "add", "look"])
    return url_for("sheet.game" if is_done else ".players", key=record.key)


def _edit(form: PlayersForm, editor: Editor, known: list[Regular]) -> Edit:
    """Return one edit with all that was typed in the form, and what its tapped button does."""
    record = editor.record
    edit = way_of(record).rename(form.renamed(), known)
    sets = edit.sets
    if "add" in request.form or (form.name.data or "").strip():
        name = as_stored(form.name.data or "")
        sets |= way_of(record.with_parts(sets)).add(name, editor.log, known).sets
    for button, operation in _BUTTONS.items():
        if button in request.form:
            edit = operation(record.with_parts(sets), request.form.get(button, 0, int))
            sets |= edit.sets
    return replace(edit, sets=sets)
