"""Jinja's i18n extension, in the language of each request.

A catalogue holds no HTML. Markup gets into a sentence only as an argument.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flask import Flask
from markupsafe import Markup, escape
from wtforms import Field, SelectChoice, SelectField

from scorepad.web.language import localized, request_language
from scoring import words
from scoring.players import as_shown
from scoring.text import Text


def _filled(template: str, arguments: dict[str, Any]) -> str:
    """Put arguments into a translated text. If any of them is markup, all else is escaped."""
    has_markup = any(isinstance(value, Markup) for value in arguments.values())
    return (escape(template) if has_markup else template) % localized(arguments)  # type: ignore[no-any-return]


def gettext(template: str, /, **arguments: Any) -> str:
    return _filled(request_language().catalogue.gettext(template), arguments)


def pgettext(context: str, template: str, /, **arguments: Any) -> str:
    return _filled(request_language().catalogue.pgettext(context, template), arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: Any) -> str:
    return _filled(
        request_language().catalogue.ngettext(one, many, abs(count)), {"num": count} | arguments
    )


def _names(people: Iterable[str], spell: Any = words.commas) -> Markup:
    """Write names as a list, each in a `<bdi>` so that an Arabic one cannot reorder the rest."""
    names = [Markup("<bdi>{}</bdi>").format(localized(as_shown(name))) for name in people]
    slots = escape(localized(spell(["%s"] * len(names))))
    return slots % tuple(names)


def _widget(field: Field, **attributes: Any) -> Markup:
    """Render a form's field with its options and attributes translated, which WTForms omits."""
    if isinstance(field, SelectField) and field.choices:
        options = map(SelectChoice.from_input, field.choices)
        field.choices = [replace(option, label=localized(option.label)) for option in options]
    return field(**localized((field.render_kw or {}) | attributes))


def _printed(value: Any) -> Any:
    """Translate a `Text` as a template prints it, and leave any other value as it is."""
    return value.put_in(request_language()) if isinstance(value, Text) else value


def install(app: Flask) -> None:
    environment = app.jinja_env
    environment.add_extension("jinja2.ext.i18n")
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.finalize = _printed
    environment.policies["ext.i18n.trimmed"] = True
    environment.policies["json.dumps_function"] = lambda value, **_: app.json.dumps(
        localized(value), ensure_ascii=False, separators=(",", ":")
    )
    environment.globals.update(
        _=gettext,
        gettext=gettext,
        pgettext=pgettext,
        ngettext=ngettext,
        request_language=request_language,
    )
    environment.filters.update(
        translated=localized,
        player=as_shown,
        name=lambda name: _names([name]),
        names=_names,
        names_and=lambda people: _names(people, words.listed),
        widget=_widget,
        commas=words.commas,
        semicolons=words.semicolons,
        listed=lambda items: words.listed(list(items)),
    )
