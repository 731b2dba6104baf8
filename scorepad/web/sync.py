"""The pad's private route: its view of a game, and its writes. `static/js` is the other side."""

import re
from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Flask, Response, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_content_length

from scorepad import jsonfile
from scorepad.hosts.wsgi import Environ
from scorepad.play.record import KEY, Record
from scorepad.play.ways import way_of
from scorepad.play.ways.entered import EntryView
from scorepad.web import assets, live, writes
from scorepad.web.context import peeking, store
from scorepad.web.failures import TURNED_AWAY
from scorepad.web.language import in_spoken, language_of, spoken
from scoring.languages import Language
from scoring.text import translated

routes = Blueprint("sync", __name__, url_prefix="/g/<key>/pad")
_PATH = re.compile(f"/g/({KEY.pattern})/pad")
_OUTCOME = "sushi.outcome"  # in a request's environ: what its write gave or raised
_JSON = "application/json"


@routes.get("")
def view(key: str) -> Response:
    def answer(record: Record) -> Response:
        return Response(_view(record, peeking(), spoken(), {}), content_type=_JSON)

    return live.unless_unchanged(key, answer, _variant(peeking()))


@routes.post("")
def write(key: str) -> ResponseReturnValue:
    outcome = request.environ.pop(_OUTCOME, None)
    if isinstance(outcome, Exception):
        raise outcome
    outcome = outcome or writes.perform(store().games, key, request.get_data(), peeking())
    if outcome.status == 200:
        return _confirmation(outcome, request.environ)
    view = live.pad_view(outcome.record, peeking(), spoken())
    return in_spoken(outcome.said | {"view": view}), outcome.status


def tapped_game(environ: Environ) -> str | None:
    """The key, if this request is a pad's write."""
    found = environ["REQUEST_METHOD"] == "POST" and _PATH.fullmatch(environ["PATH_INFO"])
    return found[1] if found else None


def install(app: Flask) -> None:
    """A tap is stored and confirmed before Flask sets a request up, which saves much of its cost.

    After a refusal or an error, or if a board must be drawn, `write` gets the outcome to answer.
    """
    inner: Any = app.wsgi_app
    games = app.extensions["store"].games

    def call(environ: Environ, start: Any) -> Iterable[bytes]:
        if (key := tapped_game(environ)) and (length := _usual_length(environ)):
            try:
                if len(body := environ["wsgi.input"].read(length)) < length:
                    raise ClientDisconnected
                outcome = writes.perform(games, key, body, peeking(environ))
                if outcome.status == 200 and not way_of(outcome.record).board_template:
                    content, headers = _confirmation(outcome, environ)
                    start("200 OK", headers)
                    return [content]
                environ[_OUTCOME] = outcome
            except Exception as error:
                environ[_OUTCOME] = error
        return inner(environ, start)  # type: ignore[no-any-return]

    app.wsgi_app = call  # type: ignore[method-assign,assignment]


def _usual_length(environ: Environ) -> int | None:
    """None where Flask must decide whether to read the body."""
    length = get_content_length(environ) or 0
    return length if 0 < length <= jsonfile.MAX_DOCUMENT and TURNED_AWAY not in environ else None


def _confirmation(outcome: writes.Outcome, environ: Environ) -> tuple[bytes, list[tuple[str, str]]]:
    """It is a view too, so that the phones which wait can be sent the same bytes."""
    record, peek, language = outcome.record, peeking(environ), language_of(environ)
    # A page that is still open from an earlier release takes a write for lost without this.
    content = _view(record, peek, language, outcome.said | {"view": {"version": record.version}})
    latest = environ[live.LIVE] = live.of_game(record.key, record.version, _variant(peek), language)
    headers = [("Content-Type", _JSON), ("Content-Length", str(len(content)))]
    return content, [*headers, ("ETag", f'"{latest.tag}"')]


def _variant(peek: bool) -> str:
    return f"-{peek}-{assets.stamp()}"


def _view(record: Record, peek: bool, language: Language, more: dict[str, Any]) -> bytes:
    view = live.pad_view(record, peek, language) | more
    rounds = [
        f"[{','.join([_text(own, language) for own in entries])}]"
        for entries in view.pop("rounds", ())
    ]
    text = jsonfile.compact(translated(view, language))
    if rounds:  # their JSON is remembered, so it is spliced in
        text = f'{text[:-1]},"rounds":[{",".join(rounds)}]}}'
    return text.encode()


def _text(own: EntryView, language: Language) -> str:
    if language.code not in own.texts:
        own.texts[language.code] = jsonfile.compact(translated(own, language))
    return own.texts[language.code]
