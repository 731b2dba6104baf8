"""Entering a hand or final stacks: the pad, and the plain form on the same page."""

from flask import Blueprint, request
from werkzeug import Response

from scorepad.errors import Conflict
from scorepad.play import entries, progress
from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web import cookies, live, palette
from scorepad.web.context import Page, game_page, go, store
from scorepad.web.forms.entries import EntryForm, StacksForm, hand_form
from scoring.cards.game import CardGame
from scoring.sushizock.box import TILES

routes = Blueprint("pad", __name__, url_prefix="/g/<key>")


@routes.get("/play")
def play(key: str) -> Response:
    """Wherever this phone has something to enter."""
    record = store().games.get(key)
    if way_of(record).is_secret:
        return go("turns.board", key=key)
    if place := progress.next_entry(record.game, cookies.own_seat(record)):
        return go(".entry", key=key, number=place[0], seat=place[1])
    return go("sheet.game", key=key)


@routes.route("/round/<int:number>/seat/<int:seat>", methods=["GET", "POST"])
def entry(key: str, number: int, seat: int) -> Page:
    record = store().games.get(key)
    if record.is_followed and request.method == "GET":
        return go(".play", key=key)
    entries.check_place(record, number, seat)
    form = _form(record, number, seat)
    if request.method == "GET":
        return _pad(record, number, seat, form)
    context: dict[str, object] = {"number": number, "seat": seat, "conflict": None}
    if form.is_ready():
        was_finished = record.game.is_finished()
        try:
            with form.attempt():
                with store().games.edit(key) as record:
                    entries.put(record, number, seat, form.entry(), form.base.data or 0)
                return go("sheet.game", key=key) if was_finished else _onward(record, number)
        except Conflict as conflict:
            form.rebase(record.revisions[number - 1][seat - 1])
            context |= {"conflict": conflict, "theirs": entries.plain(record, number, seat) or {}}
    return form.game_page("pad/plain.html", record=record, **context)


@routes.route("/round/<int:number>/seat/<int:seat>/give", methods=["GET", "POST"])
def give(key: str, number: int, seat: int) -> Page:
    if request.method == "POST":
        other, base = request.form.get("to", 0, int), request.form.get("base", -1, int)
        with store().games.edit(key) as record:
            entries.swap(record, number, seat, other, base)
        return go("sheet.sheet", key=key)
    record = store().games.get(key)
    entries.check_place(record, number, seat)
    if record.is_followed:
        return go(".play", key=key)
    plain = [entries.plain(record, number, s) for s in range(1, len(record.seat_ids) + 1)]
    others = [
        (other, entries.is_blank(entry))
        for other, entry in enumerate(plain, 1)
        if other != seat and not (entry and entry.get("out"))
    ]
    return game_page("pad/give.html", record=record, number=number, seat=seat, others=others)


def _form(record: Record, number: int, seat: int) -> EntryForm:
    game = record.game
    current = entries.plain(record, number, seat) or {}
    base = record.revisions[number - 1][seat - 1]
    if isinstance(game, CardGame):
        return hand_form(game.box, number == game.options.rounds, current, base)
    return StacksForm(base=base, **current)


def _pad(record: Record, number: int, seat: int, form: EntryForm) -> Page:
    game = record.game
    if number > len(game.scored_rounds):
        return go("sheet.game", key=record.key)
    context = {"record": record, "number": number, "seat": seat, "view": live.pad_view(record)}
    context["conflict"] = None
    context["own_seat"] = cookies.own_seat(record)
    if not isinstance(game, CardGame):
        return form.game_page("stacks/pad.html", values=TILES, **context)
    return form.game_page("hands/pad.html", slots=palette.slots(game.box), **context)


def _onward(record: Record, number: int) -> Response:
    waiting = progress.waiting_for(record.game, number)
    if waiting and not cookies.own_seat(record):
        return go(".entry", key=record.key, number=number, seat=waiting[0])
    return go("sheet.sheet", key=record.key)
