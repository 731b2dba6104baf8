"""Reading sums, by the table of cases that `tests/js/sums.test.js` holds the keypad to."""

import json
from pathlib import Path

import pytest

from scorepad.sums import read_sum

CASES = json.loads((Path(__file__).parents[1] / "sums.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("text", "total"), CASES.items())
def test_sums_as_people_write_them(text, total):
    assert read_sum(text) == total
