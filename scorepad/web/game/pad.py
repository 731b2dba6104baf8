"""Entering a hand or final stacks: the pad, and the plain form on the same page."""

from flask import Blueprint, redirect, request, url_for

from scorepad.play.editor import Editor
from scorepad.play.parts import name_part
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.way import Cell
from scorepad.web import cookies
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.game import screens
from scorepad.web.game.changing import change
from scorepad.web.game.entry_forms import entry_form
from scorepad.web.game.onward import after_entry, counts_url, entry_url
from scorepad.web.game.pages import game_page
from scorepad.web.game.submitting import Filled, entry_write, submit

routes = Blueprint("pad", __name__, url_prefix="/g/<key>")
ENTRY = "/round/<int:number>/player/<int:player>"


@routes.get("/play")
def play(record: Record) -> Page:
    """Redirect to wherever this phone has something to enter, or else to the score sheet."""
    if record.game.is_played():
        return redirect_to("sheet.game", key=record.key)
    if not way_of(record).has_entries:
        return redirect_to("turns.board", key=record.key)
    own, picked = cookies.own_player(record), cookies.picked_player()
    if picked and not own:
        return _player_gone_page(record.key, picked)
    if own is None and record.phones:
        return redirect_to("invite.join", key=record.key)
    if cell := as_entered(record).next_entry(own):
        did = request.args.get("did", type=int)
        return redirect(entry_url(record, cell) + (f"?did={did}" if did else ""), 303)
    return redirect_to("sheet.game", key=record.key)


@routes.route(ENTRY, methods=["GET", "POST"])
def entry(record: Record, number: int, player: int) -> Page:
    """Show the pad for one player's entry, or save its plain form."""
    cell = Cell(number, player)
    if player not in record.seat_ids:
        return _player_gone_page(record.key, player)
    if request.method == "GET" and not way_of(record).has_entries:
        return redirect_to(".play", key=record.key)
    way = as_entered(record, to_look=True)
    form = entry_form(way, cell)
    context = {"way": way, "number": number, "seat": record.seat_of(player)}
    if request.method == "GET" and number not in way.scored_numbers:
        return redirect_to("sheet.game", key=record.key)

    def filled_in(editor: Editor, seen: Record | None) -> list[Filled]:
        return [Filled(entry_write(seen, cell, form.filled_entry(as_entered(editor.record), cell)))]

    if form.validate_on_submit():
        with form.attempt():
            if way.has_rounds:
                cookies.note_entry(form.total.data is not None)
            return submit(
                record.key, filled_in, lambda changed: after_entry(changed, number, [player])
            )
    return form.game_page("pad/plain.html", record, **context, **screens.form_layout(record, "pad"))


@routes.route(f"{ENTRY}/give", methods=["GET", "POST"])
def give(record: Record, number: int, player: int) -> Page:
    """Give an entry to the player it belongs to, and take theirs in return."""
    cell = Cell(number, player)
    if player not in record.seat_ids:
        return _player_gone_page(record.key, player)
    if request.method == "POST":
        other = request.form.get("to", 0, int)
        return change(
            record.key,
            lambda editor: as_entered(editor.record).give(cell, other, editor.log),
            lambda changed: counts_url(changed) or url_for("sheet.sheet", key=record.key),
        )
    if not way_of(record).has_entries:
        return redirect_to(".play", key=record.key)
    return game_page("pad/give.html", record, cell=cell)


def _player_gone_page(key: str, player: int) -> Page:
    """Answer with a page that says that this player is no longer in the game."""
    editor = store().games.with_log(key)
    name = editor.log.last_known(name_part(player))
    return game_page("pad/gone.html", editor.record, name=name), 404
