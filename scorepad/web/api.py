"""`/api/v1` and `/healthz`. `static/openapi.json` describes them."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, jsonify, request, url_for

import scoring
from scorepad import jsonfile
from scorepad.errors import Conflict, Refusal
from scorepad.play import entries, seating, turns
from scorepad.play.record import Record
from scorepad.web import assets, live
from scorepad.web.context import client_address, settings, store
from scoring.reading import fields, whole

routes = Blueprint("api", __name__)
GAME = "/api/v1/games/<key>"
MAX_BASE = 2**31 - 1

Answer = tuple[Response, int]


@routes.get("/healthz")
def healthz() -> dict[str, Any]:
    store().ping()
    return {"ok": True}


@routes.post("/api/v1/score")
def score() -> dict[str, Any]:
    return scoring.score(_body()).to_dict()


@routes.post("/api/v1/games")
def create() -> Answer:
    record = Record.start(_body())
    store().games.add(record, client_address())
    response = jsonify(_game(record))
    response.location = url_for(".game", key=record.key)
    return response, 201


@routes.get(GAME)
def game(key: str) -> Response:
    view = request.headers.get(live.VIEW_HEADER)
    return live.unless_unchanged(key, _game, f"-{view == 'peek'}-{assets.stamp()}" if view else "")


@routes.put(f"{GAME}/rounds/<int:number>/hands/<int:seat>")
def put_hand(key: str, number: int, seat: int) -> Answer:
    return _put_entry(key, number, seat, "hand", lambda record: record.cards)


@routes.put(f"{GAME}/stacks/<int:seat>")
def put_stack(key: str, seat: int) -> Answer:
    return _put_entry(key, 1, seat, "stack", lambda record: record.tiles)


@routes.put(f"{GAME}/moves/<int:number>")
def put_move(key: str, number: int) -> Answer:
    move, base = _body(), _base_in_query()
    return _change(key, lambda record: turns.put(record, number, move, base))


@routes.delete(f"{GAME}/moves/<int:number>")
def delete_move(key: str, number: int) -> Answer:
    base = _base_in_query()
    return _change(key, lambda record: turns.undo(record, number, base))


@routes.post("/api/v1/sushizock/choices")
def choices() -> dict[str, Any]:
    return scoring.choices(**_arguments("document", "seat", "dice")).to_dict()


@routes.post("/api/v1/sushizock/odds")
def odds() -> dict[str, Any]:
    return scoring.odds(**_arguments("face", "count", "kept", "rolled", "rolls_left")).to_dict()


def _body() -> Any:
    return jsonfile.parse(request.get_data())


def _arguments(*names: str) -> dict[str, Any]:
    return dict.fromkeys(names) | fields(_body(), "The request", names)


def _base_in_query() -> int | None:
    if (typed := request.args.get("base")) is None:
        return None
    number = request.args.get("base", type=int)
    return whole(typed if number is None else number, "The base", high=MAX_BASE)


def _put_entry(
    key: str, number: int, seat: int, name: str, check_kind: Callable[[Record], object]
) -> Answer:
    body = _body()
    sent = fields(body, "The request", (name, "base"))
    if name not in sent and name not in body:  # a null clears the entry, so it must be meant
        raise Refusal(f'The request needs a "{name}", which may be null.')
    base = whole(sent.get("base"), "The base", high=MAX_BASE)

    def put(record: Record) -> None:
        check_kind(record)
        seat_id = request.headers.get(live.SEAT_HEADER, type=int)
        own = seating.seat_of(record, seat_id) if seat_id else seat
        entries.put(record, number, own, sent.get(name), base)

    return _change(key, put)


def _change(key: str, operation: Callable[[Record], None]) -> Answer:
    try:
        with store().games.edit(key) as record:
            operation(record)
    except Conflict as conflict:
        return jsonify({"error": str(conflict)} | _game(record)), 409
    return jsonify(_game(record)), 200


def _game(record: Record) -> dict[str, Any]:
    if view := request.headers.get(live.VIEW_HEADER):
        return live.pad_view(record, peek=view == "peek")
    origin = (settings().public_url or request.host_url).rstrip("/")
    return {
        "id": record.key,
        "url": origin + url_for("sheet.game", key=record.key),
        "document": record.document,
        "result": record.result.to_dict(),
        "revisions": record.revisions,
        "version": record.version,
    }
