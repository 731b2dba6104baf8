"""Other people's expected scores, where a `shared/cases` folder lies beside the checkout."""

import json
from pathlib import Path

import pytest

import scoring
from tests.games import points

FOLDER = Path(__file__).parents[3] / "shared" / "cases"
CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.skipif(not CASES, reason="no outside cases beside this checkout")
@pytest.mark.parametrize("case", CASES)
def test_outside_case(case):
    players = scoring.score(case["document"]).players
    for key, expected in case["expect"].items():
        if key in ("total", "end"):
            assert [getattr(player, key) for player in players] == expected
        else:
            assert points(case["document"], key) == expected
