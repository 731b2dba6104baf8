"""A game that is known only by its final scores."""

import pytest

import scoring
from scoring.document import GAMES, read, tidy
from tests.games import NAMES, places, refusal


def final(*totals, name="sushi-go", **more):
    return {"game": name, "players": NAMES[: len(totals)], "totals": list(totals), **more}


@pytest.mark.parametrize("name", GAMES)
def test_it_is_finished_with_one_line_for_each(name):
    result = scoring.score(final(41, -3, name=name))
    assert (result.finished, result.warnings, result.tie_break) == (True, (), None)
    assert result.to_dict()["players"][1] == {
        "name": "Ben",
        "rounds": [],
        "end": 0,
        "total": -3,
        "place": 2,
        "lines": [{"round": None, "dish": "points", "points": -3, "why": "Final score"}],
    }


@pytest.mark.parametrize(
    ("winners", "expected", "went_to"),
    [
        (None, [1, 1, 1, 4], None),
        ([2], [2, 1, 2, 4], "Ben"),
        ([3, 1], [1, 3, 1, 4], "Ana and Cy"),
        ([1, 2, 3], [1, 1, 1, 4], None),
    ],
)
def test_winners_settle_a_level_top(winners, expected, went_to):
    document = final(9, 9, 9, 4, winners=winners)
    assert places(document) == expected
    why = went_to and f"Level on 9. The tie went to {went_to}."
    assert scoring.score(document).tie_break == why


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (final(9, 4, winners=[2]), "Ben is the winner, but lacks the highest score."),
        (final(9, 4, winners=[0]), "The winners must be a whole number from 1 to 2, not 0."),
        (final(9, 4, winners=[1, 1, 1]), "The winners may hold 2 at most, not 3."),
        (final(9, None), "The totals: Ben must be a whole number from -999 to 999, not null."),
        (final(9, 4) | {"totals": [9]}, "The totals must have one entry for each of the 2"),
        (final(9, 4) | {"totals": None, "winners": [1]}, "The totals must be a list, not null."),
        (final(9, 4, rounds=[[None, None]]), '"totals" and "winners" stand in place of "rounds".'),
        (final(9, 4, name="sushizock", stacks=[None, None]), '"totals" and "winners" stand in'),
        (final(9, 4, name="sushizock", options={"rounds": 1}), "Sushizock has no options"),
        (final(9, 4, name="sushi-go-party", options={"menu": "tapas"}), "The menu must be"),
    ],
)
def test_what_is_refused(document, message):
    assert refusal(document).startswith(message)


def test_it_has_no_dice_to_choose_by():
    asked = final(9, 4, name="sushizock"), 1, {"sushi": 5}
    assert refusal(*asked, of=scoring.choices) == "This game is known only by its final scores."


def test_tidied_it_keeps_only_what_was_said():
    typed = final("9", 9, name="sushi-go-party", options={"menu": "My First Meal"}, winners=["2"])
    heading = {"format": 1, "game": "sushi-go-party", "players": ["Ana", "Ben"], "totals": [9, 9]}
    assert tidy(typed) == heading | {"options": {"menu": "my-first-meal"}, "winners": [2]}
    assert tidy(final(9, 9, name="sushi-go-party", rounds=[])) == heading


def test_its_length_and_its_dummy():
    games = [final(1, 2), final(1, 2, ended=True), final(1, 2, options={"rounds": 2})]
    assert [read(own).is_full_length for own in games] == [True, False, False]
    played = read(final(1, 2, 3, options={"dummy": True}))
    assert [played.is_dummy(seat) for seat in (1, 2, 3)] == [False, False, True]
    assert not read(final(1, 2, 3)).is_dummy(3) and played.has_score(1) and played.is_played()
