"""Forms in another language: what they show is translated, and what they store is not."""

import gettext
import html
import re

import pytest

from scorepad.web import language
from scoring.languages import Language
from tests.languages.pseudo import CODE, disguised
from tests.visitor import words

PLAYER = disguised("Player")


@pytest.fixture
def foreigner(visitor, catalogues):
    visitor.environ_base["HTTP_ACCEPT_LANGUAGE"] = CODE
    return visitor


def inputs(page, attribute="value"):
    """Each field that a browser would send if nothing were touched."""
    found = {}
    for tag in re.findall("<input [^>]*>", page.text):
        has = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
        if has["type"] not in ("radio", "checkbox") or " checked" in tag:
            found[has["name"]] = html.unescape(has.get(attribute, ""))
    return found


def players(visitor, key):
    return visitor.game(key)["document"]["players"]


def test_renaming_shows_an_unnamed_seat_as_a_placeholder(foreigner):
    key = foreigner.start("Ana", "")
    page = foreigner.get(path := f"/g/{key}/players")
    assert inputs(page, "placeholder")["names-1"] == f"{PLAYER} 2"
    assert not any(PLAYER in value for value in inputs(page).values())
    foreigner.post(path, data=inputs(page) | {"names-0": "Anna", "add": 1})
    assert players(foreigner, key) == ["Anna", "Player 2", "Player 3"]


def test_an_unnamed_seats_name_means_the_same_when_it_is_typed(foreigner):
    key = foreigner.start(f"{PLAYER.lower()} 7", f"{PLAYER} 1b")
    page = foreigner.get(path := f"/g/{key}/players")
    foreigner.post(path, data=inputs(page) | {"name": f"{PLAYER} 5", "add": 1})
    assert players(foreigner, key) == ["Player 7", f"{PLAYER} 1b", "Player 5"]
    twice = foreigner.submit("/new/sushi-go", count=2, names_0=f"{PLAYER} 2")
    assert f"{disguised('are both called')} {PLAYER} 2." in words(twice)


def test_a_draw_turns_the_unnamed_seats_round_too(foreigner, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.randrange", lambda *_: 1)
    page = foreigner.submit("/new/sushizock", count=3, draw=1, names_0="Ana")
    assert disguised("Player 2 starts.") in words(page)
    assert inputs(page, "placeholder")["names-0"] == f"{PLAYER} 2"
    assert not any(PLAYER in value for value in inputs(page).values())
    key = foreigner.post("/new/sushizock", data=inputs(page)).location.split("/")[2]
    assert players(foreigner, key) == ["Player 2", "Player 3", "Ana"]


@pytest.mark.parametrize("numbers", ["2 2 3 4 5 6 7 8", "2 1", "Ana"])
def test_numbers_that_no_draw_gives_are_ignored(visitor, numbers):
    assert players(visitor, visitor.start("", "", numbers=numbers)) == ["Player 1", "Player 2"]


def test_each_phone_is_told_a_change_in_its_own_language(foreigner):
    key = foreigner.start("", "")
    page = foreigner.submit(f"/g/{key}/players", up=2)
    assert disguised(told := "Player 2 and Player 1 changed seats.") in words(page)
    assert told in words(foreigner.get(f"/g/{key}/changes", headers={"Accept-Language": "en"}))


def test_the_pad_and_the_sheet_name_no_seat_in_english(foreigner):
    key = foreigner.start("", "")
    for path in ("play", "sheet", "join", "round/1/totals"):
        page = foreigner.get(f"/g/{key}/{path}", follow_redirects=True).text
        assert PLAYER in page and not re.search(r"Player \W*\d|>Player ", page)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("de", "Zahl muss zwischen 0 und 8 liegen."),
        ("de-AT", "Zahl muss zwischen 0 und 8 liegen."),
        ("zu", "Number must be between 0 and 8."),  # which WTForms has no catalogue for
    ],
)
def test_wtforms_speaks_for_itself(visitor, monkeypatch, code, message):
    monkeypatch.setattr(
        language, "browser_language", lambda: Language(code, gettext.NullTranslations())
    )
    assert f"Players: {message}" in words(visitor.submit("/new/sushi-go", count=9))
