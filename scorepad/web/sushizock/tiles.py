"""Correcting the value of one Sushizock tile, wherever it lies now."""

from flask import Blueprint, request

from scorepad.errors import Refusal
from scorepad.play.record import Record
from scorepad.play.ways import as_turns
from scorepad.web.context import Page, peeking
from scorepad.web.game.pages import game_page
from scorepad.web.sushizock.forms import TileForm
from scorepad.web.sushizock.moves import change_turns, turns_or_redirect
from scoring.text import say

routes = Blueprint("tiles", __name__, url_prefix="/g/<key>/tiles")


@routes.get("")
def pick(record: Record) -> Page:
    turns_or_redirect(record, "sheet.game", key=record.key)
    return game_page("turns/tiles.html", record, peek=peeking())


@routes.route("/<any(blue, red):colour>/<int:index>", methods=["GET", "POST"])
def correct(record: Record, colour: str, index: int) -> Page:
    turns, form = as_turns(record), TileForm()
    if form.validate_on_submit():
        value = request.form.get("pick", form.value.data, int)
        with form.attempt():
            if value is None:
                raise Refusal(say("Pick a value, or type another."))
            return change_turns(record.key, lambda t: t.revalue(colour, index, value), "tiles.pick")
    tile = turns.tile(colour, index, peeking())
    return form.game_page("turns/tile.html", record, way=turns, tile=tile)
