"""A game's menu of other things to do: finish early, export, delete."""

from flask import Blueprint, request
from werkzeug import Response

from scorepad.history import transfer
from scorepad.play import progress
from scorepad.play.ways import way_of
from scorepad.web import cookies
from scorepad.web.context import Page, download, game_page, go, store

routes = Blueprint("manage", __name__, url_prefix="/g/<key>")


@routes.get("/more")
def more(key: str) -> str:
    record = store().games.get(key)
    return game_page(
        way_of(record).template("more"),
        record=record,
        own_seat=cookies.own_seat(record),
        is_begun=progress.rounds_begun(record) > 0,
    )


@routes.route("/finish", methods=["GET", "POST"])
def finish(key: str) -> Page:
    if request.method == "POST":
        with store().games.edit(key) as record:
            progress.finish(record, request.form.get("rounds", 0, int))
        return go("sheet.game", key=key)
    record = store().games.get(key)
    if record.is_followed:
        return go(".more", key=key)
    last = max(progress.rounds_begun(record), 1)
    seats = {s for number in range(1, last + 1) for s in progress.waiting_for(record.game, number)}
    waiting = [record.game.players[seat - 1] for seat in sorted(seats)]
    return game_page("game/finish.html", record=record, last=last, waiting=waiting)


@routes.post("/play-on")
def play_on(key: str) -> Response:
    with store().games.edit(key) as record:
        progress.play_on(record)
    return go("sheet.sheet", key=key)


@routes.get("/export.json")
def export(key: str) -> Response:
    record = store().games.get(key)
    name = f"{record.game.box.name}-{record.played_at.date()}.json"
    return download(transfer.game_json(record).encode(), name)


@routes.post("/delete")
def delete(key: str) -> Response:
    return _set_deleted(key, True)


@routes.post("/restore")
def restore(key: str) -> Response:
    return _set_deleted(key, False)


def _set_deleted(key: str, deleted: bool) -> Response:
    with store().games.edit(key, even_deleted=True) as record:
        record.deleted = deleted
    return go("sheet.game", key=key)
