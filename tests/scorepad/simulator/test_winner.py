"""However a table keeps score, every screen and file gives the result that the cards give.

SEEDS=100 in the environment makes a longer search, of that many games for each setup.
"""

import os
from dataclasses import replace

import pytest

from scorepad.play import counts
from scorepad.play.ways.entered import Entered, Standing
from scorepad.play.ways.way import Cell
from scorepad.settings import Settings
from scorepad.web.app import create_app
from scoring.cards import game
from tests.scorepad.simulator.screens import WrongResult
from tests.scorepad.simulator.table import simulate
from tests.visitor import Visitor

SETUPS = [
    "sushi-go",
    "sushi-go dummy",
    "sushi-go soy",
    "sushi-go dummy soy",
    "sushi-go-party maki edamame tea pudding",
    "sushi-go-party temaki soy fruit",
    "sushi-go-party uramaki soy tea icecream",
    "sushi-go-party",
    "sushi-roll",
    "sushizock",
]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One for all games, since compiling its templates takes longer than a game."""
    app = create_app(Settings(str(tmp_path_factory.mktemp("simulator") / "games.db")))
    app.test_client_class, app.testing = Visitor, True
    yield app
    app.extensions["store"].close()


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 2))))
def test_everything_gives_the_true_result(app, setup, seed):
    simulate(app, setup, seed)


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
    monkeypatch.setattr(counts, "outdated", lambda before, after: {})
    assert_is_found(app, "sushi-roll")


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
