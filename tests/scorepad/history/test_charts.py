from itertools import pairwise

import pytest

from scorepad.history import charts
from scoring.document import read
from tests.games import game, party


def test_the_figures():
    played = read(game(["egg pudding", "maki1", ""], ["tempura tempura", "pudding", ""], rounds=2))
    race = [("Ana", [1, 6, 9]), ("Ben", [6, 6, 9]), ("Cy", [0, 0, -6])]
    assert charts.race(played.score()).table == race
    bars = charts.bars(played, played.score())
    assert bars.dishes == ["maki", "tempura", "sashimi", "nigiri", "dumpling", "pudding"]
    assert bars.table[:2] == [("Ana", [0, 5, 0, 1, 0, 3]), ("Ben", [6, 0, 0, 0, 0, 3])]
    below = bars.players[2][1][-1]
    assert (below.y, below.height) == (bars.zero, pytest.approx(charts.BARS_HEIGHT * 6 / 12))


def test_typed_totals_have_no_bars():
    played = read(game(["egg", {"total": 9}], rounds=1))
    assert charts.bars(played, played.score()) is None


@pytest.mark.parametrize("points", [0, 999, -999])
def test_eight_level_players_get_labels_that_do_not_overlap(points):
    race = charts.race(read(party([{"points": points}] * 8, rounds=1)).score())
    labels = sorted(runner.label_y for runner in race.runners)
    assert labels[0] >= charts.RACE_TOP and labels[-1] <= charts.RACE_BOTTOM
    assert min(below - above for above, below in pairwise(labels)) >= 16
