"""The routes of `/api/v1` for one game, and `/healthz`. `static/openapi.json` describes them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for

import scoring
from scorepad import jsonfile
from scorepad.errors import Conflict, Refusal
from scorepad.play.editor import NOTHING, PROGRAM, Author, Edit, Editor
from scorepad.play.record import Record
from scorepad.play.ways import as_hands, as_stacks, as_turns
from scorepad.play.ways.entered import Entered
from scorepad.play.writes import UNKNOWN, CountWrite, EntryWrite, MovesWrite, decide
from scorepad.web.context import client_address, settings, store
from scorepad.web.game import live
from scorepad.web.language import localized, request_language
from scoring.languages import ENGLISH
from scoring.reading import fields, read_int
from scoring.sushizock import wording
from scoring.sushizock.moves import MOVE_KEYS
from scoring.text import say, say_n
from scoring.translating import read_language, translated_result

routes = Blueprint("api", __name__)
GAME = "/api/v1/games/<key>"
MAX_BASE = 2**31 - 1
_AUTHOR = Author(phone=PROGRAM, is_tap=True)

_REQUEST = say("The request")
# Translators: Keep base, which is a key in a program's request.
_BASE = say("The base")

Answer = tuple[Response, int]


@routes.before_app_request
def _check_language() -> None:
    """Refuse a request to any route of the API that names an unknown language.

    A browser's preflight passes, so that its page can read the refusal that follows.
    """
    is_api = request.blueprint in ("api", "table_api") and request.endpoint != "api.healthz"
    if is_api and request.method != "OPTIONS":
        read_language(request.args.get("language", ENGLISH.code))


@routes.get("/healthz")
def healthz() -> dict[str, Any]:
    store().ping()
    return {"ok": True}


@routes.post("/api/v1/score")
def score() -> dict[str, Any]:
    return scoring.score(_body(), request_language().code).to_dict()


@routes.post("/api/v1/games")
def create() -> Answer:
    record = Record.start(_body())
    store().games.add(record, client_address())
    response = jsonify(_game_json(record))
    response.location = url_for(".game", key=record.key)
    return response, 201


@routes.get(GAME)
def game(record: Record) -> Response:
    state = live.State(record.key, record.version)
    return live.not_modified(state) or live.with_etag(_game_json(record), state)


@routes.put(f"{GAME}/rounds/<int:number>/hands/<int:seat>")
def put_hand(key: str, number: int, seat: int) -> Answer:
    return _put_entry(key, number, seat, "hand", as_hands)


@routes.put(f"{GAME}/stacks/<int:seat>")
def put_stack(key: str, seat: int) -> Answer:
    return _put_entry(key, 1, seat, "stack", as_stacks)


@routes.put(f"{GAME}/counted/<int:seat>")
def put_counted(key: str, seat: int) -> Answer:
    count, base = _value_and_base("counted")

    def put(editor: Editor) -> Edit:
        player = as_hands(editor.record).cell(1, seat).player
        is_current = base == editor.record.counted_revisions[seat - 1]
        return decide(editor, CountWrite(player, count, is_current), _AUTHOR)

    return _change(key, put)


@routes.put(f"{GAME}/moves/<int:number>")
def put_move(key: str, number: int) -> Answer:
    """Play the next move, or correct an earlier one. Sending a move twice changes nothing."""
    move, base = _body(), _base_in_query()

    def put(editor: Editor) -> Edit:
        turns = as_turns(editor.record)
        played = len(turns.moves)
        if not 1 <= number <= played + 1:
            raise Conflict(
                say(
                    "The next move is number %(next)s, not %(number)s.",
                    next=played + 1,
                    number=number,
                )
            )
        spelt = fields(move, wording.move(number), MOVE_KEYS)
        write = MovesWrite(base, number - 1, [spelt])
        if write.is_stored(editor):
            return NOTHING
        if number > played:
            return decide(editor, write, _AUTHOR)
        # An earlier move is corrected, and the later ones stay. That takes a current `base`.
        if base is None or not write.is_as_seen(editor):
            raise write.conflict(editor)
        return turns.replace(number, spelt)

    return _change(key, put)


@routes.delete(f"{GAME}/moves/<int:number>")
def delete_move(key: str, number: int) -> Answer:
    """Undo a move, which must be the last."""
    base = _base_in_query()

    def undo(editor: Editor) -> Edit:
        played, write = len(as_turns(editor.record).moves), MovesWrite(base, number - 1)
        if write.is_as_seen(editor) and (not played or number != played):
            raise Conflict(
                say_n(
                    "Only the last move can be undone, and %(num)s is played.",
                    "Only the last move can be undone, and %(num)s are played.",
                    played,
                )
            )
        return decide(editor, write, _AUTHOR)

    return _change(key, undo)


@routes.post("/api/v1/sushizock/choices")
def choices() -> dict[str, Any]:
    return scoring.choices(**_arguments("document", "seat", "dice")).to_dict()


@routes.post("/api/v1/sushizock/odds")
def odds() -> dict[str, Any]:
    return scoring.odds(**_arguments("face", "count", "kept", "rolled", "rolls_left")).to_dict()


def _body() -> Any:
    return jsonfile.parse(request.get_data())


def _arguments(*names: str) -> dict[str, Any]:
    """Read these keys from the JSON body, with None for each that is missing."""
    return dict.fromkeys(names) | fields(_body(), _REQUEST, names)


def _base_in_query() -> int | None:
    """Return the version on which the caller bases its change, if the query names one."""
    if (typed := request.args.get("base")) is None:
        return None
    number = request.args.get("base", type=int)
    return read_int(typed if number is None else number, _BASE, high=MAX_BASE)


def _value_and_base(name: str) -> tuple[Any, int]:
    """Read the body's value under `name`, and the revision that it is meant to replace."""
    body = _body()
    sent = fields(body, _REQUEST, (name, "base"))
    if name not in sent and name not in body:  # a null clears the entry, so it must be meant
        raise Refusal(say('The request needs a "%(key)s", which may be null.', key=name))
    return sent.get(name), read_int(sent.get("base"), _BASE, high=MAX_BASE)


def _put_entry(
    key: str, number: int, seat: int, name: str, as_way: Callable[[Record], Entered]
) -> Answer:
    """Store a player's hand or stack. `name` is its key in the body."""
    entry, base = _value_and_base(name)

    def put(editor: Editor) -> Edit:
        record = editor.record
        way = as_way(record)
        cell = way.cell(number, seat)
        way.read(entry, cell)  # a bad entry is refused as that, whatever its base
        over = way.plain(cell) if base == record.revisions[number - 1][seat - 1] else UNKNOWN
        edit = decide(editor, EntryWrite(cell, entry, over), _AUTHOR)
        # Programs cannot be told apart, so each write over a finished entry is its own change.
        return replace(edit, about=edit.about | {"closes": True}) if way.is_done(cell) else edit

    return _change(key, put)


def _change(key: str, operation: Callable[[Editor], Edit]) -> Answer:
    """Apply an operation, and answer with the game as it then is, also after a conflict."""
    try:
        with store().games.edit(key) as editor:
            editor.perform(operation, _AUTHOR)
    except Conflict as conflict:
        return jsonify({"error": localized(str(conflict))} | _game_json(editor.record)), 409
    return jsonify(_game_json(editor.record)), 200


def _game_json(record: Record) -> dict[str, Any]:
    """Return a game as the API's JSON shows it."""
    origin = (settings().public_url or request.host_url).rstrip("/")
    return {
        "id": record.key,
        "url": origin + url_for("sheet.game", key=record.key),
        "document": record.document,
        "result": translated_result(record.result, request_language()).to_dict(),
        "revisions": record.revisions,
        "counted_revisions": record.counted_revisions,
        "version": record.version,
        "players": record.document["players"],
        "ids": record.seat_ids,
    }
