"""A database, an export and a German phone's storage from the first release with languages.

Never change those three files.
"""

import json
import shutil

import pytest

from tests.stored.release import Release
from tests.stored.test_format_1 import holds_all_of

RELEASE = Release("with-languages")
KEYS, EXPORT = RELEASE.keys, RELEASE.export
TOTALS = {"finished": [6 + 1 + 6, 3 + 2 + 1], "waiting": [0, 2]}


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(RELEASE.database, tmp_path))


def test_the_table_is_whole(visitor):
    assert {uid: visitor.totals(KEYS[uid]) for uid in TOTALS} == TOTALS
    assert holds_all_of(visitor.get(f"/t/{KEYS['table']}/export.json").json, json.loads(EXPORT))


def test_a_german_phones_tap_is_told_in_english_and_can_be_undone(visitor):
    assert "Player 2, round 1: 1 × Salmon" in visitor.read(f"/g/{KEYS['waiting']}/changes")
    visitor.submit(f"/g/{KEYS['waiting']}/changes/2/undo")
    assert visitor.totals(KEYS["waiting"]) == [0, 0]


def test_the_export_imports_whole(visitor):
    visitor.upload(EXPORT)
    assert holds_all_of(visitor.get(f"{visitor.table}/export.json").json, json.loads(EXPORT))


def test_taps_that_waited_on_a_german_phone_arrive_from_an_english_one(database, browser):
    assert RELEASE.totals_after_waiting_taps(browser, database) == [[0, 2 + 5], [0, -2]]
