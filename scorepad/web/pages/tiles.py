"""Correcting the value of one Sushizock tile, wherever it lies now."""

from flask import Blueprint, request

from scorepad.play.ways import as_turns, way_of
from scorepad.web.context import Page, game_page, go, peeking, store
from scorepad.web.forms.moves import TileForm
from scorepad.web.pages.moves import change_turns

routes = Blueprint("tiles", __name__, url_prefix="/g/<key>/tiles")


@routes.get("")
def pick(key: str) -> Page:
    record = store().games.get(key)
    if way_of(record).has_entries:
        return go("sheet.game", key=key)
    return game_page("turns/tiles.html", record, peek=peeking())


@routes.route("/<any(blue, red):colour>/<int:index>", methods=["GET", "POST"])
def correct(key: str, colour: str, index: int) -> Page:
    turns, form = as_turns(store().games.get(key)), TileForm()
    if form.is_ready():
        value = request.form.get("pick", form.value.data, int)
        with form.attempt():
            return change_turns(key, lambda t: t.revalue(colour, index, value), "tiles.pick")
    tile = turns.tile(colour, index, peeking())
    return form.page("turns/tile.html", record=turns.record, way=turns, tile=tile)
