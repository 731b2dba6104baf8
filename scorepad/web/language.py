"""The language of the request at hand. Nothing that is stored depends on it."""

from functools import lru_cache
from typing import Any

from flask import Request, request
from werkzeug.http import parse_accept_header

from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.text import translated

COOKIE = "language"  # set by the switch
_CHOSEN = "sushi.language"  # in a request's environ


def spoken() -> Language:
    return language_of(request.environ)


def language_of(environ: dict[str, Any]) -> Language:
    if (language := environ.get(_CHOSEN)) is None:
        language = environ[_CHOSEN] = _choose(environ.get("werkzeug.request") or Request(environ))
    return language


def in_spoken(value: Any) -> Any:
    """For whatever leaves other than through a template."""
    return translated(value, spoken())


def used_for(environ: dict[str, Any]) -> Language | None:
    """None if the answer has no words."""
    return environ.get(_CHOSEN)


def is_for_programs(environ: dict[str, Any]) -> bool:
    """Such an address names its own language, whoever asks."""
    path: str = environ["PATH_INFO"]
    return path.startswith(("/api/", "/healthz"))


def picked(asked: Request = request) -> Language | None:
    code = asked.cookies.get(COOKIE)
    return languages.find(code) if code else None


def of_phone(asked: Request = request) -> Language:
    return _best(asked.headers.get("Accept-Language", "")[:200])


def _choose(asked: Request) -> Language:
    if is_for_programs(asked.environ):
        return languages.find(asked.args.get("language", "")) or ENGLISH
    return picked(asked) or of_phone(asked)


@lru_cache(256)
def _best(accepted: str) -> Language:
    tags = (tag for tag, quality in parse_accept_header(accepted) if quality)
    return next(filter(None, map(languages.find, tags)), ENGLISH)
