"""The catalogues hold what the code says, whole, and as compiled."""

import gettext
import io
import re

import pytest

import scoring
from scoring.languages import FOLDER, codes
from tests.games import game
from tools import translate

PATHS = sorted(FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
MEND = "Run `python3 run.py translate`, and translate what it lists."


@pytest.fixture(scope="module")
def texts():
    return {(message.context, message.id) for message in translate.extracted() if message.id}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def arguments(text):
    assert "%" not in re.sub(r"%%|%\(\w+\)s", "", text), f"A percent sign is written %%: {text}"
    return set(re.findall(r"%\((\w+)\)s", text))


def test_every_language_is_there():
    assert {"en", "de", "es", "fr", "ja", "pl"} <= set(codes())
    assert [path.stem for path in sorted(FOLDER.glob("*.mo"))] == [path.stem for path in PATHS]


@each_catalogue
def test_no_text_is_missing_or_stale(path, texts):
    catalogue = translate.read(path)
    held = {(message.context, message.id) for message in catalogue if message.id}
    assert (held ^ texts, dict(catalogue.obsolete)) == (set(), {}), MEND
    assert [message.id for message in translate.untranslated(catalogue)] == [], MEND


@each_catalogue
def test_the_compiled_catalogue_is_current(path):
    def entries(content):
        """Without the heading, which names the program that compiled it."""
        found = gettext.GNUTranslations(io.BytesIO(content))
        return found._catalog | {"": [found.plural(count) for count in range(200)]}

    fresh = translate.compiled(translate.read(path))
    assert entries(path.with_suffix(".mo").read_bytes()) == entries(fresh), MEND


@each_catalogue
def test_arguments_match(path):
    """A form that stands for only one number may leave it out."""
    catalogue, wrong = translate.read(path), []
    plural = gettext.c2py(catalogue.plural_expr)
    numbers = [plural(count) for count in range(1, 200)]
    for message in (message for message in catalogue if message.id):
        wanted = set().union(*map(arguments, forms(message.id)))
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        for index, text in enumerate(forms(message.string)):
            implied = {"num"} & wanted if message.pluralizable and numbers.count(index) == 1 else ()
            if arguments(text).union(implied) != wanted or re.search("</?[a-z]+>", text):
                wrong.append((message.id, text))
    assert wrong == []


@pytest.mark.parametrize(
    ("count", "word"), [(1, "pierożek"), (2, "pierożki"), (5, "pierożków"), (12, "pierożków")]
)
def test_polish_has_three_plurals(count, word):
    ana, _ = scoring.score(game(["dumpling " * count, None]), language="pl").players
    assert ana.lines[0].why.startswith(f"{count} {word}")


def test_german_sushizock_has_its_own_words():
    document = {"game": "sushizock", "players": ["", ""], "stacks": [{"blue": [3], "red": [1]}] * 2}
    blue, red = scoring.score(document, language="de").players[0].lines
    assert ("Sushi" in blue.why, "Gräte" in red.why) == (True, True)
