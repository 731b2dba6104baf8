"""What phones ask for again and again, and how an unchanged answer stays cheap."""

from collections.abc import Callable
from typing import Any

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.web import assets
from scorepad.web.context import game_page, store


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
    way = way_of(record)
    view = way.view(peek)
    view["shape"] += f" {assets.stamp()}"  # when this changes, the page itself is out of date
    if way.board_template:
        view["html"] = game_page(way.board_template, record, peek=peek)
    return view
