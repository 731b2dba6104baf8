"""However a table keeps score, every screen and file gives the result that the cards give.

`python3 run.py simulate 2000` makes a longer search.
"""

from dataclasses import replace

import pytest

from scorepad.play import counts
from scorepad.play.checks import desserts, totals, uramaki
from scorepad.play.ways.entered import Entered, Standing
from scorepad.play.ways.way import Cell
from scoring.cards import game
from tests.scorepad.simulator.screens import WrongResult
from tests.scorepad.simulator.table import SETUPS, new_app, simulate

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = new_app(tmp_path_factory.mktemp("simulator") / "games.db")
    yield app
    app.extensions["store"].close()


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(2))
def test_everything_gives_the_true_result(app, setup, seed):
    simulate(app, setup, seed)


@pytest.mark.parametrize("setup", ["sushi-go", "sushi-roll"])
def test_a_careful_table_is_asked_nothing(app, setup):
    assert simulate(app, setup, 0, is_careful=True) == []


def test_a_careful_party_table_gets_at_most_one_question_about_a_hand(app):
    replies = simulate(app, "sushi-go-party uramaki soy tea icecream", 0, is_careful=True)
    assert 0 < len(replies) == len({(reply.round, reply.name) for reply in replies})


def assert_is_found(app, setup):
    with pytest.raises(WrongResult):
        for seed in range(50):
            simulate(app, setup, seed)


def test_it_finds_a_typed_total_that_is_added_to_the_cards(app, monkeypatch):
    def with_total(way, place, total):
        return (way.plain(place) or {}) | {"total": None, "points": total, "done": True}

    monkeypatch.setattr(Entered, "with_total", with_total)
    assert_is_found(app, "sushizock")


def test_it_finds_a_typed_hand_that_is_taken_to_have_no_maki(app, monkeypatch):
    monkeypatch.setattr(game, "compared_keys", lambda edition, hands: set())
    assert_is_found(app, "sushi-go dummy")


def test_it_finds_desserts_that_are_not_asked_for(app, monkeypatch):
    monkeypatch.setattr(game.CardGame, "_uncounted", lambda self, seat: ())
    assert_is_found(app, "sushi-go dummy")


def test_it_finds_counts_that_outlive_play_on(app, monkeypatch):
    monkeypatch.setattr(counts, "outdating_parts", lambda before, after: {})
    assert_is_found(app, "sushi-roll")


@pytest.mark.parametrize(
    ("module", "check", "setup"),
    [
        (desserts, "tapped_again", "sushi-go dummy"),
        (uramaki, "enough_for_a_prize", "sushi-go-party uramaki"),
        (totals, "prizes_in_total", "sushi-go dummy"),
    ],
)
def test_it_finds_a_habit_that_is_not_asked_about(app, monkeypatch, module, check, setup):
    monkeypatch.setattr(module, check, lambda *_: ())
    with pytest.raises(AssertionError, match=r"and not|without mistakes is asked"):
        for seed in range(50):
            simulate(app, setup, seed)


def test_it_finds_a_game_that_counts_while_a_question_is_open(app, monkeypatch):
    score = game.CardGame.score
    monkeypatch.setattr(game.CardGame, "score", lambda g: replace(score(g), finished=g.is_played()))
    assert_is_found(app, "sushi-go dummy")


def test_it_finds_a_scoreboard_that_leaves_out_the_desserts(app, monkeypatch):
    def running_total(way, player):
        rounds = [way.standing(Cell(number, player)) for number in way.scored_numbers]
        return Standing(sum(standing.points for standing in rounds), [])

    monkeypatch.setattr(Entered, "running_total", running_total)
    assert_is_found(app, "sushi-go dummy")
