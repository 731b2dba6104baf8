"""What phones ask for again and again, and how an unchanged answer stays cheap."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from scorepad.play.record import Record
from scorepad.play.ways import way_of
from scorepad.store.news import Notice
from scorepad.web import assets
from scorepad.web.context import game_page, store
from scorepad.web.language import spoken
from scoring.languages import ENGLISH, Language

LIVE = "sushi.live"  # in a request's environ, for a host that can hold requests
_VERSION = re.compile("[0-9]{0,12}")


class Live(NamedTuple):
    """What an answer is the latest state of. That of a write goes to those who wait on its URL."""

    notice: Notice
    tag: str
    variant: str  # the end of the tag, which stands for all else that shapes the answer


def live_for(notice: Notice, state: object, variant: str, language: Language) -> Live:
    variant += "" if language is ENGLISH else f"-{language.code}"
    return Live(notice, f"{state}{variant}", variant)


def of_game(key: str, version: int, variant: str, language: Language) -> Live:
    return live_for(Notice(key, version), version, variant, language)


def version_in(tag: str) -> int:
    return int(_VERSION.match(tag)[0] or 0)  # type: ignore[index]


def unless_unchanged(
    key: str,
    answer: Callable[[Record], ResponseReturnValue],
    variant: str = "",
    if_deleted: Callable[[], ResponseReturnValue] | None = None,
) -> Response:
    """304 costs one look at the game's version."""
    version = request.if_none_match and store().games.version(key)
    if version and (known := unchanged(of_game(key, version, variant, spoken()))):
        return known
    record = store().games.get(key, even_deleted=bool(if_deleted))
    made = if_deleted() if if_deleted and record.deleted else answer(record)
    return tagged(made, of_game(key, record.version, variant, spoken()))


def unchanged(live: Live) -> Response | None:
    is_known = request.if_none_match.contains_weak(live.tag)
    return tagged(Response(status=304), live) if is_known else None


def tagged(answer: ResponseReturnValue, live: Live) -> Response:
    request.environ[LIVE] = live
    response = make_response(answer)
    response.set_etag(live.tag)
    return response


def pad_view(record: Record, peek: bool, language: Language) -> dict[str, Any]:
    way = way_of(record)
    view = way.view(peek)
    # When this changes, the page itself is out of date.
    view["shape"] += f" {assets.stamp()} {language.code}"
    if way.board_template:
        view["html"] = game_page(way.board_template, record, peek=peek)
    return view
