"""ETags and 304 answers, for the pages and views that phones poll or wait on."""

from typing import NamedTuple

from flask import Response, make_response, request
from flask.typing import ResponseReturnValue

from scorepad.web.language import request_language
from scoring.languages import ENGLISH

TOPIC_HEADER = "Sushi-Topic"  # "topic version": what a host that holds requests can wait on


class State(NamedTuple):
    """Everything that an answer depends on, from which its ETag is made."""

    topic: str  # under which `store/notifier.py` announces a change
    version: int | str
    variant: str = ""  # whatever else shapes the answer, apart from its language

    @property
    def etag(self) -> str:
        language = "" if request_language() is ENGLISH else f"-{request_language().code}"
        return f"{self.version}{self.variant}{language}"


def not_modified(state: State) -> Response | None:
    """Return a 304 response if the phone has this state already, and otherwise None."""
    is_known = request.if_none_match.contains_weak(state.etag)
    return with_etag(Response(status=304), state) if is_known else None


def with_etag(answer: ResponseReturnValue, state: State) -> Response:
    """Make a response with the state's ETag, and the topic under which a change is announced."""
    response = make_response(answer)
    response.set_etag(state.etag)
    response.headers[TOPIC_HEADER] = f"{state.topic} {state.version}"
    return response
