"""The translations that a page's scripts need. `static/js/screen/words.js` reads them."""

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
    """A call of `say`, `sayN` or `sayAs` in a script, with its first two string arguments."""

    function: str
    first: str
    second: str


def calls_in(module: str) -> list[Call]:
    """Find the calls that ask for a translation in a script's source."""
    return [Call(*found) for found in _CALL.findall(assets.source(module))]


@cache
def phrases_of(script: str, language: Language) -> dict[str, Any]:
    """Return the translations for a script and all that it may import, with the plural rule.

    A text that reads as it does in English is left out, since the script has that already.
    """
    modules = [script, *assets.imports_of(script, late=True)]
    texts: dict[str, str | list[str]] = {}
    catalogue = language.catalogue
    for function, first, second in (call for module in modules for call in calls_in(module)):
        if function == "sayN":
            if forms := _plural_forms(language, first, second):
                texts[first] = forms
        elif function == "sayAs":
            if (text := catalogue.pgettext(first, second)) != second:
                texts[f"{first}|{second}"] = text
        elif (text := catalogue.gettext(first)) != first:
            texts[first] = text
    if any(isinstance(text, list) for text in texts.values()):
        return {"texts": texts, "plural": "".join(map(str, _plural_rule(language)))}
    return {"texts": texts} if texts else {}


def _plural_rule(language: Language) -> list[int]:
    """List which plural form each count takes, by the formula in the catalogue's header."""
    header = language.catalogue.info().get("plural-forms", "plural=n != 1")
    formula = header.partition("plural=")[2].partition(";")[0]
    return list(map(gettext.c2py(formula), _COUNTS))


def _plural_forms(language: Language, one: str, many: str) -> list[str]:
    """List a text's translation for each plural form, or nothing if they are all as in English."""
    said = [language.catalogue.ngettext(one, many, count) for count in _COUNTS]
    if said == [ENGLISH.catalogue.ngettext(one, many, count) for count in _COUNTS]:
        return []
    by_form = dict(zip(_plural_rule(language), said, strict=True))
    return [by_form.get(form, "") for form in range(max(by_form) + 1)]
