"""A result in the language that a caller asks for."""

from dataclasses import replace

from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.reading import InvalidGame, shown
from scoring.result import Result
from scoring.text import translated
from scoring.words import either


def read_language(tag: object) -> Language:
    if tag == ENGLISH.code:  # without a look at the catalogues
        return ENGLISH
    if isinstance(tag, str) and (language := languages.find(tag)):
        return language
    raise InvalidGame(f"The language must be {either(languages.codes())}, not {shown(tag)}.")


def translated_result(result: Result, language: Language) -> Result:
    """Translate a result's sentences. Each player's `name` stays as the document has it."""
    if language is ENGLISH:
        return result
    players = [replace(p, lines=translated(p.lines, language)) for p in result.players]
    return replace(
        result,
        players=tuple(players),
        warnings=translated(result.warnings, language),
        tie_break=translated(result.tie_break, language),
    )
