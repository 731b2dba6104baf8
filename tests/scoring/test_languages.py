import gettext
import struct

import pytest

import scoring
from scoring import languages
from scoring.languages import ENGLISH, Language
from scoring.result import Result
from scoring.text import say, say_as, say_n, translated
from scoring.translating import translated_result
from tests.games import refusal, stacks

GERMAN = {
    "": "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n",
    "Player %(number)s": "Spieler %(number)s",
    "The stacks of %(name)s": "Stapel von %(name)s",
    "%(place)s: a red tile cannot be 0.": "%(place)s: Keine Gräte zählt 0.",
    "%(num)s red tile, and every red counts: %(sum)s\0-": (
        "%(num)s Gräte: %(sum)s\0%(num)s Gräten: %(sum)s"
    ),
    "This game has %(num)s red tile worth %(value)s, but the usual box has %(box)s.\0-": (
        "%(value)s?\0-"
    ),
    "%(num)s roll\0-": "ein Wurf\0%(num)s Würfe von %(name)s",
    "verb\x04Deal %(name)s in": "%(name)s spielt mit",
    "Level": "Gleichstand",
}
UNNAMED = {"players": ["", ""]}


def compiled(texts):
    """A .mo file: a header, the length and offset of each string, and the strings."""
    strings = [text.encode() for text in (*texts, *texts.values())]
    start, table, body = 28 + 8 * len(strings), b"", b""
    for string in strings:
        table += struct.pack("<2I", len(string), start + len(body))
        body += string + b"\0"
    return (
        struct.pack("<7I", 0x950412DE, 0, len(texts), 28, 28 + 8 * len(texts), 0, 0) + table + body
    )


@pytest.fixture(autouse=True)
def catalogues(tmp_path, monkeypatch):
    for name in ("pt_PT.mo", "de.mo", "pt_BR.mo", "it.po"):
        (tmp_path / name).write_bytes(compiled(GERMAN))
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    yield
    languages.codes.cache_clear()
    languages._load.cache_clear()


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        *[(tag, "de") for tag in ("de", "DE", "de-AT", " de_ch ", "de-Latn-AT")],
        *[(tag, "pt-PT") for tag in ("pt-PT", "PT_pt")],
        *[(tag, "pt-BR") for tag in ("pt", "pt-AO")],
    ],
)
def test_a_tag_finds_its_language_or_the_nearest(tag, code):
    assert languages.find(tag).code == code


def test_english_needs_no_catalogue():
    assert languages.find("en-GB") is ENGLISH
    assert scoring.score(stacks(([], [1]), None)).players[0].lines[0].why.startswith("1 red tile")


@pytest.mark.parametrize(("tag", "quoted"), [("it", '"it"'), ("", '""'), (None, "null"), (1, "1")])
def test_an_unknown_language_is_refused_with_the_known_ones(tag, quoted):
    assert refusal(stacks(None, None), tag) == (
        f"The language must be en, de, pt-BR or pt-PT, not {quoted}."
    )


def test_a_result_is_translated_but_for_its_names():
    result = scoring.score(stacks(([], [1, 9]), None) | UNNAMED, language="de")
    assert result.players == (
        scoring.PlayerResult(
            "Player 1", (-10,), 0, -10, 2, ((1, "bones", -10, "2 Gräten: −1\xa0−\xa09"),)
        ),
        scoring.PlayerResult("Player 2", (0,), 0, 0, 1, ()),
    )
    assert result.players[0].lines[0].dish == "bones"
    assert (result.finished, result.warnings) == (False, (("tile-count", "−9?"),))
    level = Result(True, (), (), say("Level"))
    assert translated_result(level, languages.find("de")) == Result(True, (), (), "Gleichstand")


def test_a_refusal_is_translated():
    document = stacks(([], [0]), None) | UNNAMED
    assert refusal(document, "de") == "Stapel von Spieler 1: Keine Gräte zählt 0."
    assert refusal(document) == "The stacks of Player 1: a red tile cannot be 0."


def test_counts_and_contexts_reach_the_catalogue():
    texts = [say_n("%(num)s roll", "%(num)s rolls", n, name="Ana") for n in (-1, 2)]
    texts.append(say_as("verb", "Deal %(name)s in", name="Ana"))
    assert translated(texts, languages.find("de")) == [
        "ein Wurf",
        "2 Würfe von Ana",
        "Ana spielt mit",
    ]
    lacking = Language("xx", gettext.NullTranslations())
    assert translated(texts, lacking) == texts == ["-1 roll", "2 rolls", "Deal Ana in"]
