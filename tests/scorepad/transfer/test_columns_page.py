"""The page that shows how a sheet is read."""

import re

from scorepad.play.record import Record
from tests.scorepad.history.test_in_and_out import stored
from tests.visitor import words

SHEET = b"Minutes,<b>Ana</b>,B,Suma\n50,41,38,55\n20,35,44,60\n"
ANSWERS = {"game": "sushi-roll", "played_on": "2025-03-14", "name_1": "Ana", "name_2": "Ben"}


def test_it_shows_the_first_rows_and_its_doubts_and_scores_nothing(visitor, monkeypatch):
    monkeypatch.delattr(Record, "start")
    page = visitor.pick(SHEET)
    assert page.status_code == 200 and "<b>Ana" not in page.text
    assert "41 35" in words(page) and '"Minutes" may or may not be a player.' in words(page)


def test_the_answers_decide_what_comes_in(visitor):
    visitor.choose(visitor.send_form(visitor.pick(SHEET), **ANSWERS, role_3="ignore"))
    assert [(g["game"], g["players"], g["totals"]) for g in stored(visitor)["games"]] == [
        ("sushi-roll", ["Ana", "Ben"], [41, 38]),
        ("sushi-roll", ["Ana", "Ben"], [35, 44]),
    ]


def test_a_refusal_names_its_cause_and_keeps_the_answers(visitor):
    refused = visitor.send_form(visitor.pick(SHEET), **ANSWERS, role_3="score")
    assert refused.status_code == 422 and "Take either a column for each player" in words(refused)
    visitor.choose(visitor.send_form(refused, role_3="player"))
    first, _ = stored(visitor)["games"]
    assert (first["players"], first["played_at"][:10]) == (["Ana", "Ben", "Suma"], "2025-03-14")


def test_roles_hold_under_another_encoding_than_the_one_shown(visitor):
    page = visitor.pick("Data;Jiří;Łucja;Żak\n01.02.2025;1;2;3".encode("cp1250"))
    assert "Jiøí" in words(page) and "which comes first?" in words(page)
    answers = {"encoding": "windows-1250", "game": "sushi-go", "dates": "day-first"}
    visitor.choose(visitor.send_form(page, **answers, role_3="ignore"))
    [game] = stored(visitor)["games"]
    assert (game["players"], game["played_at"][:10]) == (["Jiří", "Łucja"], "2025-02-01")


def test_a_refusal_says_what_to_pick_and_back_leads_to_another_file(visitor):
    page = visitor.pick(b"Date,Ana,Ben\n2025-03-14,41,38")
    assert re.search(r'href="/import[^"/]*"[^>]* data-back', page.text)
    assert "Pick the game." in words(visitor.send_form(page))
    assert 'pick "A player"' in words(visitor.send_form(page, role_1="score", role_2="score"))
