"""The language of the request at hand. Nothing that is stored depends on it."""

from typing import Any

from flask import g, request

from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.text import translated

COOKIE = "language"  # set by the switch


def request_language() -> Language:
    """Choose the answer's language. Once this is called, the answer's headers name it."""
    if "language" not in g:
        asked = languages.find(request.args.get("language", "")) or ENGLISH
        g.language = asked if is_for_programs() else picked() or of_phone()
    language: Language = g.language
    return language


def localized(value: Any) -> Any:
    """Translate whatever leaves other than through a template."""
    return translated(value, request_language())


def is_for_programs() -> bool:
    """Such an address names its own language, whoever asks."""
    return request.path.startswith(("/api/", "/healthz"))


def picked() -> Language | None:
    return languages.find(request.cookies.get(COOKIE, ""))


def of_phone() -> Language:
    tags = (tag for tag, quality in request.accept_languages[:20] if quality)
    return next(filter(None, map(languages.find, tags)), ENGLISH)
