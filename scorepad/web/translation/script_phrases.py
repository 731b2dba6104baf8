"""The translations that a page's scripts need. `static/js/screen/words.js` is the other side."""

import gettext
import re
from functools import cache
from typing import Any, NamedTuple

from scorepad.web import assets
from scoring.languages import ENGLISH, Language

_STRING = r'\s*"([^"\\]*)"'
_CALL = re.compile(rf"\b(say|sayN|sayAs)\({_STRING}(?:,{_STRING})?")
_COUNTS = range(200)  # from here on, every rule for plurals repeats itself by the hundred


class Call(NamedTuple):
    function: str
    first: str
    second: str


def calls_in(module: str) -> list[Call]:
    return [Call(*found) for found in _CALL.findall(assets.source(module))]


@cache
def phrases_of(script: str, language: Language) -> dict[str, Any]:
    """Whatever reads as it does in English is left out, since the script has that."""
    modules = [script, *assets.imports_of(script, late=True)]
    texts: dict[str, str | list[str]] = {}
    catalogue = language.catalogue
    for function, first, second in (call for module in modules for call in calls_in(module)):
        if function == "sayN":
            if forms := _forms(language, first, second):
                texts[first] = forms
        elif function == "sayAs":
            if (text := catalogue.pgettext(first, second)) != second:
                texts[f"{first}|{second}"] = text
        elif (text := catalogue.gettext(first)) != first:
            texts[first] = text
    if any(isinstance(text, list) for text in texts.values()):
        return {"texts": texts, "plural": "".join(map(str, _rule(language)))}
    return {"texts": texts} if texts else {}


def _rule(language: Language) -> list[int]:
    """The number of the form that each count takes."""
    header = language.catalogue.info().get("plural-forms", "plural=n != 1")
    formula = header.partition("plural=")[2].partition(";")[0]
    return list(map(gettext.c2py(formula), _COUNTS))


def _forms(language: Language, one: str, many: str) -> list[str]:
    said = [language.catalogue.ngettext(one, many, count) for count in _COUNTS]
    if said == [ENGLISH.catalogue.ngettext(one, many, count) for count in _COUNTS]:
        return []
    by_form = dict(zip(_rule(language), said, strict=True))
    return [by_form.get(form, "") for form in range(max(by_form) + 1)]
