"""The language of the request at hand. Nothing that is stored depends on it."""

from typing import Any

from flask import g, request

from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.text import translated

COOKIE = "language"  # set by the switch


def request_language() -> Language:
    """Return the language of the answer. Once this is called, its headers name it too."""
    if "language" not in g:
        asked = languages.find(request.args.get("language", "")) or ENGLISH
        g.language = asked if is_for_programs() else picked_language() or browser_language()
    language: Language = g.language
    return language


def localized(value: Any) -> Any:
    """Translate the texts in a value that is sent without a template, such as JSON."""
    return translated(value, request_language())


def is_for_programs() -> bool:
    """Say whether the request is for the API, which takes its language only from the URL."""
    return request.path.startswith(("/api/", "/healthz"))


def picked_language() -> Language | None:
    """Return the language that was picked on the language page, if any."""
    return languages.find(request.cookies.get(COOKIE, ""))


def browser_language() -> Language:
    """Return the first language in Accept-Language that has a catalogue, or else English."""
    tags = (tag for tag, quality in request.accept_languages[:20] if quality)
    return next(filter(None, map(languages.find, tags)), ENGLISH)
