"""Sentences that are English until someone asks for them in another language.

Each is whole, with named arguments, so that a translator can put them in any order. An argument
may be a `Text` itself. Any other use of one, such as in an f-string, leaves plain English.
"""

from collections.abc import Iterable
from typing import Any, Self

from scoring.languages import ENGLISH, Language


class Text(str):
    """An English string that keeps its template and arguments, so that it can be translated."""

    __slots__ = ("arguments", "template")
    template: Any  # the name of a gettext function, and its arguments
    arguments: Any

    def put_in(self, language: Language) -> str:
        """Translate the text and its arguments."""
        function, *message = self.template
        template = getattr(language.catalogue, function)(*message)
        return str(template % translated(self.arguments, language))

    def __str__(self) -> Self:
        """Return the text itself, so that `str(error)` can still be translated."""
        return self

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Pickle as plain English, so that a pickle does not depend on this private class."""
        return str, (str.__str__(self),)


class _Joined(Text):
    __slots__ = ()

    def put_in(self, language: Language) -> str:
        between: str = self.template.put_in(language)
        return between.join(map(str, translated(self.arguments, language)))


def _text(english: str, arguments: dict[str, object], *template: object) -> Text:
    text = Text(english % arguments)
    text.template, text.arguments = template, arguments
    return text


def say(template: str, /, **arguments: object) -> Text:
    """Make a translatable text, as in `say("%(name)s came back.", name=name)`.

    The template must be written out in the call, where the extractor finds it.
    """
    return _text(template, arguments, "gettext", template)


def say_n(one: str, many: str, num: int, /, **arguments: object) -> Text:
    """Make a text with plural forms, as in `say_n("%(num)s roll", "%(num)s rolls", count)`."""
    english = one if abs(num) == 1 else many
    return _text(english, arguments | {"num": num}, "ngettext", one, many, abs(num))


def say_as(context: str, template: str, /, **arguments: object) -> Text:
    """Make a text with a context for translators, where the English is short or ambiguous."""
    return _text(template, arguments, "pgettext", context, template)


def say_n_as(context: str, one: str, many: str, num: int, /) -> Text:
    english = one if abs(num) == 1 else many
    return _text(english, {"num": num}, "npgettext", context, one, many, abs(num))


def joined(between: Text, parts: Iterable[object]) -> Text:
    """Join parts as `str.join` does, into a text that can still be translated."""
    kept = list(parts)
    text = _Joined(between.join(map(str, kept)))
    text.template, text.arguments = between, kept
    return text


def translated(value: Any, language: Language) -> Any:
    """Translate each `Text` in a value, also inside its lists, tuples and dicts."""
    if language is ENGLISH:
        return value
    if isinstance(value, Text):
        return value.put_in(language)
    if isinstance(value, dict):
        return {key: translated(item, language) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        items = [translated(item, language) for item in value]
        return getattr(value, "_make", type(value))(items)
    return value
