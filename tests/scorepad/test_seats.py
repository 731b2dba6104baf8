import gettext

import pytest

from scorepad.play.looks import looks_of
from scorepad.play.seats import seats_of
from scoring.languages import Language
from scoring.text import translated


def test_wishes_are_kept_and_no_two_players_are_alike():
    looks = looks_of([None, "red fish", "red panda", "mauve unicorn"])
    assert [look.text for look in looks] == ["blue cat", "red fish", "green panda", "yellow frog"]


def test_a_newcomer_gets_what_no_regular_has():
    assert looks_of([None], ["red cat", "blue frog"])[0].text == "green fish"


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Alexander", "Alexandra", "Bartholomew"], ["Alex…er", "Alex…ra", "Bartho…"]),
        (["Maria Miller", "Maria Smith", "Maria"], ["Ma…Mil…", "Ma…Smi…", "Maria"]),
        (["李雷李雷", "Ana"], ["李雷李…", "Ana"]),
    ],
)
def test_names_that_are_cut_stay_apart(names, short):
    seats = seats_of(range(len(names)), names, [None] * len(names))
    assert [seat.short(7) for seat in seats] == short


@pytest.mark.parametrize(
    ("unnamed", "pieces", "short"),
    [
        ("Spieler %(number)s", ("Spieler ", "2", ""), "Spiel…2"),
        ("Gracz %(number)s", ("Gracz ", "2", ""), "Gracz 2"),
        ("プレイヤー%(number)s", ("プレイヤー", "2", ""), "プレ…2"),
        ("플레이어 %(number)s번", ("플레이어 ", "2", "번"), "플레…2…"),
        ("%(number)s. játékos", ("2. játékos", "", ""), "2. ját…"),
    ],
)
def test_an_unnamed_seat_keeps_its_number_in_any_language(unnamed, pieces, short):
    catalogue = gettext.NullTranslations()
    catalogue.gettext = {"Player %(number)s": unnamed}.get
    _, seat = seats_of([1, 2], ["Ana", "Player 2"], [None, None])
    found = translated([seat.name, seat.pieces, seat.short(7)], Language("xx", catalogue))
    assert found == ["".join(pieces), pieces, short]
    assert (seat.name, seat.short(7)) == ("Player 2", "Playe…2")
