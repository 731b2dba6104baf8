"""Answers that phones ask for again and again, and their ETags."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from scorepad.play.record import Record
from scorepad.web.context import store
from scorepad.web.language import request_language
from scoring.languages import ENGLISH

TOPIC_HEADER = "Sushi-Topic"  # "topic version": what a host that holds requests can wait on


class State(NamedTuple):
    """What an answer shows."""

    topic: str  # see `store/notifier.py`
    version: int | str
    variant: str = ""  # stands for all else that shapes the answer, but its language

    @property
    def etag(self) -> str:
        language = "" if request_language() is ENGLISH else f"-{request_language().code}"
        return f"{self.version}{self.variant}{language}"


def unless_unchanged(
    key: str,
    answer: Callable[[Record], ResponseReturnValue],
    variant: Callable[[Record], str] = lambda _: "",
    if_deleted: Callable[[], ResponseReturnValue] | None = None,
) -> Response:
    """Answer 304 if the phone has this version of the game, or else call `answer`."""
    record = store().games.get(key, even_deleted=bool(if_deleted))
    state = State(key, record.version, variant(record))
    return unchanged(state) or tagged(
        if_deleted() if if_deleted and record.deleted else answer(record), state
    )


def unchanged(state: State) -> Response | None:
    is_known = request.if_none_match.contains_weak(state.etag)
    return tagged(Response(status=304), state) if is_known else None


def tagged(answer: ResponseReturnValue, state: State) -> Response:
    response = make_response(answer)
    response.set_etag(state.etag)
    response.headers[TOPIC_HEADER] = f"{state.topic} {state.version}"
    return response
