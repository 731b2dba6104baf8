"""What phones ask for again and again, and how an unchanged answer stays cheap."""

from collections.abc import Callable
from typing import Any

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.news import Notice
from scorepad.web import assets
from scorepad.web.context import game_page, store
from scorepad.web.language import is_for_programs, spoken

NOTICE = "sushi.notice"  # in a request's environ: what a host that can hold it should wait on


def unless_unchanged(
    key: str,
    answer: Callable[[Record], ResponseReturnValue],
    variant: str = "",
    ready: Callable[[int], ResponseReturnValue | None] = lambda version: None,
) -> Response:
    """304 costs one look at the game's version, and so does an answer that is `ready` for it.

    `variant` is all else, but for the language, that shapes the answer.
    """
    if version := request.if_none_match and store().games.version(key):
        tag = f"{version}{variant}"
        known = Response(status=304) if is_held(tag) else ready(version)
        if known:
            return tagged(known, tag, Notice(key, version))
    record = store().games.get(key)
    return tagged(answer(record), f"{record.version}{variant}", Notice(key, record.version))


def tagged(answer: ResponseReturnValue, tag: str, notice: Notice) -> Response:
    request.environ[NOTICE] = notice
    response = make_response(answer)
    response.set_etag(_with_language(tag))
    return response


def is_held(tag: str) -> bool:
    return request.if_none_match.contains_weak(_with_language(tag))


def _with_language(tag: str) -> str:
    """Phones that differ in language ask at the same address."""
    return tag if is_for_programs() else f"{tag}-{spoken().code}"


def pad_view(record: Record, peek: bool = False) -> dict[str, Any]:
    way = way_of(record)
    view = way.view(peek)
    # When this changes, the page itself is out of date.
    view["shape"] += f" {assets.stamp()} {spoken().code}"
    if way.board_template:
        view["html"] = game_page(way.board_template, record, peek=peek)
    return view
