"""What the first release with counts and final scores stored. Never change those four files.

`tests/pocket/test_stored.py` opens the fourth, which is the pocket site's IndexedDB.
"""

import json
import shutil

import pytest

from tests.stored.release import Release
from tests.stored.test_format_1 import holds_all_of

RELEASE = Release("with-counts")
KEYS, EXPORT = RELEASE.keys, RELEASE.export
TOTALS = {"counted": [12 + 6, 3], "final": [40, 40], "claimed": [11, 8], "waiting": [0, 2]}


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(RELEASE.database, tmp_path))


def test_the_table_is_whole(visitor):
    assert {uid: visitor.totals(KEYS[uid]) for uid in TOTALS} == TOTALS
    assert [own["place"] for own in visitor.game(KEYS["final"])["result"]["players"]] == [2, 1]
    assert holds_all_of(visitor.get(f"/t/{KEYS['table']}/export.json").json, json.loads(EXPORT))


def test_a_dismissed_warning_stays_dismissed(visitor):
    assert visitor.game(KEYS["claimed"])["result"]["warnings"]
    sheet = visitor.read(f"/g/{KEYS['claimed']}/sheet")
    assert "We played it that way" not in sheet and "Ana" in sheet


def test_the_export_imports_whole(visitor):
    visitor.upload(EXPORT)
    assert holds_all_of(visitor.get(f"{visitor.table}/export.json").json, json.loads(EXPORT))


def test_taps_that_waited_on_a_phone_arrive(database, browser):
    assert RELEASE.totals_after_waiting_taps(browser, database) == [[0, 2 + 5], [0, -2]]
