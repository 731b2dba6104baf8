"""The language of the request at hand. Nothing that is stored depends on it."""

from functools import lru_cache
from typing import Any

from flask import request
from werkzeug.http import parse_accept_header

from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.text import translated

COOKIE = "language"  # set by the switch
_CHOSEN = "sushi.language"  # in a request's environ


def spoken() -> Language:
    if (language := request.environ.get(_CHOSEN)) is None:
        language = request.environ[_CHOSEN] = _choose()
    return language


def in_spoken(value: Any) -> Any:
    """For whatever leaves other than through a template."""
    return translated(value, spoken())


def _choose() -> Language:
    if request.path.startswith(("/api/", "/healthz")):
        return languages.find(request.args.get("language", "")) or ENGLISH
    asked = request.headers.get("Accept-Language", "")
    return _of_phone(request.cookies.get(COOKIE, "")[:20], asked[:200])


@lru_cache(256)
def _of_phone(picked: str, accepted: str) -> Language:
    tags = [picked, *(tag for tag, quality in parse_accept_header(accepted) if quality)]
    return next(filter(None, map(languages.find, tags)), ENGLISH)
