"""A page holds the translations that its scripts use, and no others."""

import gettext
import io
import json
import re

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract

from scorepad.web import assets
from scorepad.web.translation import script_phrases
from scoring.languages import ENGLISH, Language
from tools import translate

STATIC = assets.ROOT / "static"
MODULES = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js"))


def language(code, texts):
    catalogue = Catalog(code, fuzzy=False)
    for (context, english), text in texts.items():
        catalogue.add(english, text, context=context)
    return Language(code, gettext.GNUTranslations(io.BytesIO(translate.compiled(catalogue))))


@pytest.mark.parametrize("module", MODULES)
def test_the_server_and_babel_find_every_call(module):
    source = assets.source(module)
    found = extract("javascript", io.BytesIO(source.encode()), translate.KEYWORDS)
    by_babel = [(context, text) for _, text, _, context in found]
    as_babel_gives = {
        "say": lambda first, _: (None, first),
        "sayN": lambda *forms: (None, forms),
        "sayAs": lambda *both: both,
    }
    calls = script_phrases.calls_in(module)
    assert [as_babel_gives[function](*texts) for function, *texts in calls] == by_babel
    assert len(calls) == len(re.findall(r"\bsay(?:N|As)?\(", source))


def test_english_needs_none():
    assert script_phrases.phrases_of("js/game/hands.js", ENGLISH) == {}


def test_a_script_gets_its_own_and_those_of_what_it_may_import():
    german = language(
        "de",
        {
            (None, "Copied"): "Kopiert",
            (None, "Download it"): "Herunterladen",  # once a picture is shared
            (None, "OK"): "OK",
            ("key of a keypad", "Delete"): "Löschen",
            (None, "Whose turn is it?"): "Wer ist dran?",  # on another page
        },
    )
    texts = {"Copied": "Kopiert", "Download it": "Herunterladen"}
    texts["key of a keypad|Delete"] = "Löschen"
    assert script_phrases.phrases_of("js/game/hands.js", german) == {"texts": texts}


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("pl", ("punkt", "punkty", "punktów"), {1: "punkt", 22: "punkty", 112: "punktów"}),
        ("fr", ("point", "points"), {0: "point", 1: "point", 2: "points"}),
        ("ja", ("点",), {1: "点", 2: "点"}),
    ],
)
def test_plurals_follow_the_catalogues_own_rule(code, forms, expected):
    spoken = language(code, {(None, ("point", "points")): forms})
    sent = json.loads(json.dumps(script_phrases.phrases_of("js/game/hands.js", spoken)))
    assert {n: sent["texts"]["point"][int(sent["plural"][n])] for n in expected} == expected
