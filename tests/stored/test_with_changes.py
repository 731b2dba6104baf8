"""A database, an export and a phone's storage from the first release that logs changes.

Never change those three files.
"""

import json
import re
import shutil

import pytest

from tests.stored.release import Release
from tests.stored.test_format_1 import holds_all_of

RELEASE = Release("with-changes")
KEYS, EXPORT = RELEASE.keys, RELEASE.export
TOTALS = {
    "soy": [4 + 1 + 5, 3],
    "ended": [2 + 6 + 6, 0],  # salmon, the only maki and the only pudding
    "corrected": [3, 2],
    "waiting": [0, 0],
    "turns": [0, -2],
}


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(RELEASE.database, tmp_path))


def test_the_table_is_whole(visitor):
    assert {uid: visitor.totals(KEYS[uid]) for uid in TOTALS} == TOTALS
    assert holds_all_of(visitor.get(f"/t/{KEYS['table']}/export.json").json, json.loads(EXPORT))
    figures = visitor.get(f"/api/v1/tables/{KEYS['table']}/statistics?game=sushi-go").json
    assert {own["name"]: own["wins"] for own in figures["players"]} == {"Ana": 3, "Benno": 0}


def test_what_was_done_can_still_be_undone(visitor):
    assert "Ana, round 1: 1 × Squid" in visitor.read(f"/g/{KEYS['corrected']}/changes")
    visitor.submit(f"/g/{KEYS['corrected']}/changes/2/undo")
    assert visitor.totals(KEYS["corrected"]) == [1, 2]
    visitor.submit(f"/g/{KEYS['deleted']}/restore")
    assert visitor.totals(KEYS["deleted"]) == [1, 3]
    settings = visitor.get(f"/t/{KEYS['table']}/settings").text
    visitor.submit(re.search(r"/t/\w+/done/\w+", settings)[0] + "/undo")
    assert visitor.game(KEYS["soy"])["document"]["players"] == ["Ana", "Ben"]


def test_the_export_imports_whole(visitor):
    visitor.upload(EXPORT)
    assert holds_all_of(visitor.get(f"{visitor.table}/export.json").json, json.loads(EXPORT))


def test_taps_that_waited_on_a_phone_arrive(database, browser):
    assert RELEASE.totals_after_waiting_taps(browser, database) == [[3 + 5, 1], [3 - 1, 4 - 2]]
