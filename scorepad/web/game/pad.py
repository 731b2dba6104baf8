"""Entering a hand or final stacks: the pad, and the plain form on the same page."""

from flask import Blueprint, redirect, request, url_for

from scorepad.play.editor import Editor
from scorepad.play.parts import name_part
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.way import Cell
from scorepad.web import cookies
from scorepad.web.context import Page, go, store
from scorepad.web.game import screens
from scorepad.web.game.changing import change
from scorepad.web.game.entry_forms import entry_form
from scorepad.web.game.onward import after_entry, counts_url, entry_url
from scorepad.web.game.pages import game_page
from scorepad.web.game.submitting import Filled, entry_write, submit

routes = Blueprint("pad", __name__, url_prefix="/g/<key>")
ENTRY = "/round/<int:number>/player/<int:player>"


@routes.get("/play")
def play(key: str) -> Page:
    """Wherever this phone has something to enter."""
    record = store().games.get(key)
    if record.game.is_played():
        return go("sheet.game", key=key)
    if not way_of(record).has_entries:
        return go("turns.board", key=key)
    own, picked = cookies.own_player(record), cookies.picked_player()
    if picked and not own:
        return _gone(key, picked)
    if own is None and record.phones:
        return go("invite.join", key=key)
    if cell := as_entered(record).next_entry(own):
        did = request.args.get("did", type=int)
        return redirect(entry_url(record, cell) + (f"?did={did}" if did else ""), 303)
    return go("sheet.game", key=key)


@routes.route(ENTRY, methods=["GET", "POST"])
def entry(key: str, number: int, player: int) -> Page:
    record, cell = store().games.get(key), Cell(number, player)
    if player not in record.seat_ids:
        return _gone(key, player)
    if request.method == "GET" and not way_of(record).has_entries:
        return go(".play", key=key)
    way = as_entered(record, to_look=True)
    form = entry_form(way, cell)
    context = {"record": record, "way": way, "number": number, "seat": record.seat_of(player)}
    if request.method == "GET" and number not in way.scored_numbers:
        return go("sheet.game", key=key)

    def filled_in(editor: Editor, seen: Record | None) -> list[Filled]:
        return [Filled(entry_write(seen, cell, form.filled_entry(as_entered(editor.record), cell)))]

    if form.is_ready():
        with form.attempt():
            if way.has_rounds:
                cookies.note_entry(form.total.data is not None)
            return submit(key, filled_in, lambda changed: after_entry(changed, number, [player]))
    return form.page("pad/plain.html", **context, **screens.around_form(record, "pad"))


@routes.route(f"{ENTRY}/give", methods=["GET", "POST"])
def give(key: str, number: int, player: int) -> Page:
    record, cell = store().games.get(key), Cell(number, player)
    if player not in record.seat_ids:
        return _gone(key, player)
    if request.method == "POST":
        other = request.form.get("to", 0, int)
        return change(
            key,
            lambda editor: as_entered(editor.record).give(cell, other, editor.log),
            lambda changed: counts_url(changed) or url_for("sheet.sheet", key=key),
        )
    if not way_of(record).has_entries:
        return go(".play", key=key)
    return game_page("pad/give.html", record, cell=cell)


def _gone(key: str, player: int) -> Page:
    editor = store().games.with_log(key)
    name = editor.log.last_known(name_part(player))
    return game_page("pad/gone.html", editor.record, name=name), 404
