import pytest

from scorepad.play.looks import looks_of
from scorepad.play.seats import seats_of


def test_wishes_are_kept_and_no_two_players_are_alike():
    looks = looks_of([None, "red fish", "red panda", "mauve unicorn"])
    assert [look.text for look in looks] == ["blue cat", "red fish", "green panda", "yellow frog"]


def test_a_newcomer_gets_what_no_regular_has():
    assert looks_of([None], ["red cat", "blue frog"])[0].text == "green fish"


@pytest.mark.parametrize(
    ("names", "brief"),
    [
        (["Alexander", "Alexandra", "Player 3"], ["Alexander", "Alexandra", "Player 3"]),
        (["Maximiliane Schmidt", "Maximiliane Huber"], ["Maxim…Schmid", "Maxim… Huber"]),
        (["Bartholomew the Great", "Ana"], ["Bartholomew …", "Ana"]),
    ],
)
def test_names_that_must_be_cut_stay_apart(names, brief):
    seats = seats_of(range(len(names)), names, [None] * len(names))
    assert [seat.brief for seat in seats] == brief
