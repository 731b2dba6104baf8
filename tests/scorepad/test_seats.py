import pytest

from scorepad.play.looks import looks_of
from scorepad.play.seats import seats_of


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
