"""What phones poll for, and how an unchanged poll stays cheap."""

from collections.abc import Callable
from typing import Any

from flask import Response, make_response, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.play import entries
from scorepad.play.log import told
from scorepad.play.record import Record
from scorepad.web import assets
from scorepad.web.context import store
from scoring.cards.game import CardGame
from scoring.sushizock.stacks import Stacks

VIEW_HEADER = "Sushi-View"  # private: "pad" or "peek" asks the API for the pad's own view
SEAT_HEADER = "Sushi-Seat"  # private: a seat id, so that a late write follows a player who moved up


def unless_unchanged(
    key: str, answer: Callable[[Record], ResponseReturnValue], variant: str = ""
) -> Response:
    """304 costs one look at the game's version. `variant` is all else that shapes the answer."""
    if request.if_none_match and (version := store().games.version(key)) is not None:
        tag = f"{version}{variant}"
        if request.if_none_match.contains_weak(tag):
            return Response(status=304, headers={"ETag": f'"{tag}"'})
    record = store().games.get(key)
    response = make_response(answer(record))
    response.set_etag(f"{record.version}{variant}")
    return response


def pad_view(record: Record, peek: bool = False) -> dict[str, Any]:
    """All that the pad's scripts know of a game, so that no rule is needed there."""
    game = record.game
    menu = record.document.get("options", {}).get("menu")
    view = {
        "version": record.version,
        # When this changes, the page itself is out of date.
        "shape": f"{assets.stamp()} {record.seat_ids} {menu} {record.is_followed} {peek}",
        "players": game.players,
        "finished": game.is_finished(),
    }
    if not record.is_followed:
        numbers = range(1, len(game.scored_rounds) + 1)
        rounds = [_round(record, number) for number in numbers]
        return view | {"ids": record.seat_ids, "revisions": record.revisions, "rounds": rounds}
    board = record.tiles.board
    log = told(board, peek)
    return view | {
        "turn": board.turn(),
        "movers": [move.seat for move in board.moves],
        "log": log,
        "html": render_template("turns/live.html", record=record, peek=peek, log=log),
    }


def _round(record: Record, number: int) -> list[dict[str, Any]]:
    game = record.game
    seats = []
    for seat, player in enumerate(record.result.players, 1):
        entry = game.rounds[number - 1][seat - 1]
        state: dict[str, Any] = {
            "entry": entries.plain(record, number, seat),
            "points": player.rounds[number - 1] if number <= len(player.rounds) else 0,
        }
        if isinstance(game, CardGame):
            state |= {"dealt": game.hand_size(number), "kept": game.dessert_count(seat, number - 1)}
        elif isinstance(entry, Stacks):
            state["matched"] = len(entry.matched)
        seats.append(state)
    return seats
