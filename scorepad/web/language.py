"""The language of the request at hand. Nothing that is stored depends on it."""

from functools import lru_cache
from typing import Any

from flask import request
from werkzeug.http import parse_accept_header, parse_cookie

from scorepad.hosts.wsgi import Environ
from scorepad.web.context import argument
from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.text import translated

COOKIE = "language"  # set by the switch
_CHOSEN = "sushi.language"  # in a request's environ


def spoken() -> Language:
    return language_of(request.environ)


def language_of(environ: Environ) -> Language:
    if (language := environ.get(_CHOSEN)) is None:
        language = environ[_CHOSEN] = _choose(environ)
    return language


def in_spoken(value: Any) -> Any:
    """For whatever leaves other than through a template."""
    return translated(value, spoken())


def used_for(environ: Environ) -> Language | None:
    """None if the answer has no words."""
    return environ.get(_CHOSEN)


def is_for_programs(environ: Environ) -> bool:
    """Such an address names its own language, whoever asks."""
    path: str = environ.get("PATH_INFO", "")
    return path.lstrip("/").startswith(("api/", "healthz"))


def picked(environ: Environ) -> Language | None:
    cookies = environ.get("HTTP_COOKIE", "")
    code = f"{COOKIE}=" in cookies and parse_cookie(cookies).get(COOKIE)
    return languages.find(code) if code else None


def of_phone(environ: Environ) -> Language:
    return _best(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


def _choose(environ: Environ) -> Language:
    if is_for_programs(environ):
        return languages.find(argument(environ, "language")) or ENGLISH
    return picked(environ) or of_phone(environ)


@lru_cache(256)
def _best(accepted: str) -> Language:
    tags = (tag for tag, quality in parse_accept_header(accepted) if quality)
    return next(filter(None, map(languages.find, tags)), ENGLISH)
