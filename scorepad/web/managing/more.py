"""A game's menu of other things to do: finish early, export, delete."""

from flask import Blueprint, request, url_for
from werkzeug import Response

from scorepad.play.counts import with_counted_key
from scorepad.play.editor import DELETE, NOTHING, RESTORE, Author, Edit
from scorepad.play.log import Log
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.turns import Turns
from scorepad.transfer import exports
from scorepad.web import cookies
from scorepad.web.context import Page, redirect_to, store
from scorepad.web.game.changing import change
from scorepad.web.game.onward import counts_url
from scorepad.web.game.pages import game_page
from scorepad.web.transfer.downloads import download
from scorepad.web.translation.zone import zone

routes = Blueprint("more", __name__, url_prefix="/g/<key>")


@routes.get("/more")
def more(record: Record) -> str:
    return game_page(way_of(record).template("more"), record, own=cookies.own_player(record))


@routes.route("/finish", methods=["GET", "POST"])
def finish(record: Record) -> Page:
    """Confirm an early finish, and make it. Whatever must be counted is asked afterwards."""
    way = way_of(record)
    if request.method == "GET" and not (way.has_entries or way.is_secret):
        return redirect_to(".more", key=record.key)
    last = min(len(way.moves), 1) if isinstance(way, Turns) else as_entered(record).last_begun()
    if not last:
        return game_page("game/no_result.html", record), 200 if request.method == "GET" else 422
    rounds = request.values.get("rounds", last, int)
    if request.method == "POST":
        return change(
            record.key,
            lambda editor: _finishing(editor.record, rounds),
            lambda changed: counts_url(changed) or _game(changed),
        )
    if way.is_secret:
        return game_page("turns/finish.html", record)
    trial = way_of(with_counted_key(record).with_parts(_finishing(record, rounds).sets))
    return game_page("game/finish.html", record, rounds=rounds, last=last, trial=trial)


def _finishing(record: Record, rounds: int) -> Edit:
    """Return the edit that ends a game early, after this many rounds."""
    way = way_of(record)
    return way.stop() if isinstance(way, Turns) else as_entered(record).finish(rounds)


@routes.post("/play-on")
def play_on(key: str) -> Page:
    """Take back an early finish."""
    return change(key, lambda editor: _playing_on(editor.record, editor.log), _where_play_goes_on)


def _playing_on(record: Record, log: Log) -> Edit:
    """Return the edit that takes a finish back.

    If the game has moves again, another phone has taken it back already.
    """
    return NOTHING if isinstance(way_of(record), Turns) else as_entered(record).play_on(log)


def _where_play_goes_on(record: Record) -> str:
    return url_for("turns.board" if way_of(record).is_secret else "sheet.sheet", key=record.key)


@routes.get("/export.json")
def export(record: Record) -> Response:
    name = f"{record.game.box.name}-{record.local_time(zone()).date()}.json"
    return download(exports.game_json(record).encode(), name)


@routes.post("/delete")
def delete(key: str) -> Page:
    return change(key, lambda _: DELETE, _game, even_deleted=True)


@routes.post("/restore")
def restore(key: str) -> Response:
    """Bring a deleted game back. It cannot have changed, so the form names no version."""
    with store().games.edit(key, even_deleted=True) as editor:
        made = editor.apply(RESTORE, Author())
    return redirect_to("sheet.game", key=key, did=made and made.number)


def _game(record: Record) -> str:
    return url_for("sheet.game", key=record.key)
