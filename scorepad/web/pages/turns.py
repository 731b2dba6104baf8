"""The pad for Sushizock turn by turn, its rows, and switching to final stacks."""

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import Conflict
from scorepad.play import turns
from scorepad.play.ways import way_of
from scorepad.web import live
from scorepad.web.context import Page, game_page, go, peeking, store
from scorepad.web.forms.moves import RowsForm
from scoring.sushizock.box import ROW, TILES

routes = Blueprint("turns", __name__, url_prefix="/g/<key>")


@routes.get("/turns")
def board(key: str) -> Page:
    record = store().games.get(key)
    if not record.is_followed:
        return go("pad.play", key=key)
    view = live.pad_view(record, peeking())
    return game_page("turns/pad.html", record=record, view=view, peek=peeking())


@routes.route("/rows", methods=["GET", "POST"])
def rows(key: str) -> Page:
    record = store().games.get(key)
    if not record.is_followed:
        return go("pad.play", key=key)
    # The starting rows and the log together would give the covered tiles away.
    is_hidden = way_of(record).is_secret and bool(record.tiles.board.moves) and not peeking()
    form = RowsForm(base=record.version, **({} if is_hidden else record.document.get("rows", {})))
    if form.is_ready():
        try:
            with form.attempt():
                with store().games.edit(key) as edited:
                    turns.set_rows(edited, form.rows(), form.base.data or 0)
                return go(".board", key=key)
        except Conflict as conflict:
            form.rebase(edited.version)
            form.form_errors.append(f"{conflict} Send these again to replace them, or go back.")
    is_hidden = is_hidden and "rows" in record.document and request.method == "GET"
    return form.game_page(
        "turns/rows.html", record=record, values=TILES, length=ROW, is_hidden=is_hidden
    )


@routes.post("/switch")
def switch(key: str) -> Response:
    with store().games.edit(key) as record:
        if request.form.get("to") == "moves":
            turns.to_moves(record, request.form.get("base", -1, int))
        else:
            turns.to_stacks(record)
    return go("pad.play", key=key)
