"""Answers that phones ask for again and again, and their ETags."""

from typing import NamedTuple

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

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


def unchanged(state: State) -> Response | None:
    is_known = request.if_none_match.contains_weak(state.etag)
    return tagged(Response(status=304), state) if is_known else None


def tagged(answer: ResponseReturnValue, state: State) -> Response:
    response = make_response(answer)
    response.set_etag(state.etag)
    response.headers[TOPIC_HEADER] = f"{state.topic} {state.version}"
    return response
