"""A game's menu of other things to do: finish early, export, delete."""

from flask import Blueprint, request, url_for
from werkzeug import Response

from scorepad.errors import Refusal
from scorepad.play.counts import as_counting
from scorepad.play.editor import DELETE, RESTORE, Author
from scorepad.play.parts import Parts
from scorepad.play.questions import parts_with, questions
from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.transfer import exports
from scorepad.web import cookies
from scorepad.web.changing import change
from scorepad.web.context import Page, download, game_page, go, store
from scorepad.web.forms.counts import counts_form
from scorepad.web.onward import counts_url
from scorepad.web.zone import zone
from scoring.text import say

routes = Blueprint("manage", __name__, url_prefix="/g/<key>")


@routes.get("/more")
def more(key: str) -> str:
    record = store().games.get(key)
    return game_page(way_of(record).template("more"), record, own=cookies.own_player(record))


@routes.route("/finish", methods=["GET", "POST"])
def finish(key: str) -> Page:
    record = store().games.get(key)
    if not way_of(record).has_entries:
        if request.method == "GET":
            return go(".more", key=key)
        raise Refusal(say("A game that is followed turn by turn ends with its last tile."))
    way = as_entered(record)
    if not (last := way.last_begun()):
        return game_page("game/no_result.html", record), 200 if request.method == "GET" else 422
    rounds = request.values.get("rounds", last, int)
    ended = _finished(record, rounds, {})
    form = counts_form(record, questions(ended, None) if way.has_rounds else [])
    if ("asked" in request.values or not form.asked) and form.validate():
        with form.attempt():
            counts = parts_with(ended, form.answers())
            if request.method == "POST":
                return change(
                    key,
                    lambda editor: as_entered(editor.record).finish(rounds, counts),
                    lambda changed: counts_url(changed) or _game(changed),
                )
            trial = way_of(_finished(record, rounds, counts))
            return form.game_page("game/finish.html", record, rounds=rounds, last=last, trial=trial)
    return form.game_page("game/counts.html", record, rounds=rounds, last=last)


def _finished(record: Record, rounds: int, counts: Parts) -> Record:
    """The game as it would be after an early finish."""
    return as_counting(record).with_parts(as_entered(record).finish(rounds, counts).sets)


@routes.post("/play-on")
def play_on(key: str) -> Page:
    return change(
        key,
        lambda editor: as_entered(editor.record).play_on(editor.log),
        lambda _: url_for("sheet.sheet", key=key),
    )


@routes.get("/export.json")
def export(key: str) -> Response:
    record = store().games.get(key)
    name = f"{record.game.box.name}-{record.local_time(zone()).date()}.json"
    return download(exports.game_json(record).encode(), name)


@routes.post("/delete")
def delete(key: str) -> Page:
    return change(key, lambda _: DELETE, _game, even_deleted=True)


@routes.post("/restore")
def restore(key: str) -> Response:
    """A deleted game cannot have changed, so there is no version to name."""
    with store().games.edit(key, even_deleted=True) as editor:
        made = editor.apply(RESTORE, Author())
    return go("sheet.game", key=key, did=made and made.number)


def _game(record: Record) -> str:
    return url_for("sheet.game", key=record.key)
