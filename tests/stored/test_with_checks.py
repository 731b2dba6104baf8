"""What the first release with one page and with checks stored. Never change those three files."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.stored.release import Release
from tests.stored.test_format_1 import holds_all_of
from tools.server import Server

RELEASE = Release("with-checks")
KEYS, EXPORT = RELEASE.keys, RELEASE.export
TOTALS = {"answered": [1 + 2 + 6, 3 + 1], "typed": [12 + 6, 3 + 15 + 10], "stopped": [-4, -3, 0]}


@pytest.fixture
def database(tmp_path):
    return str(shutil.copy(RELEASE.database, tmp_path))


def test_the_table_is_whole(visitor):
    assert {uid: visitor.totals(KEYS[uid]) for uid in TOTALS} == TOTALS
    assert holds_all_of(visitor.get(f"/t/{KEYS['table']}/export.json").json, json.loads(EXPORT))


def test_what_was_answered_is_not_asked_again(visitor):
    for uid in TOTALS:
        assert 'class="notice check"' not in visitor.get(f"/g/{KEYS[uid]}").text, uid


def test_a_stopped_game_gets_its_moves_back(visitor):
    visitor.submit(f"/g/{KEYS['stopped']}/play-on")
    assert len(visitor.game(KEYS["stopped"])["document"]["moves"]) == 2


def test_the_export_imports_whole(visitor):
    visitor.upload(EXPORT)
    assert holds_all_of(visitor.get(f"{visitor.table}/export.json").json, json.loads(EXPORT))


def test_taps_that_waited_on_a_phone_arrive(database, browser):
    assert RELEASE.totals_after_waiting_taps(browser, database) == [[0, 2 + 5], [0, -2]]


def test_counts_that_waited_on_a_phone_arrive(database, browser):
    with Server(database) as server, RELEASE.phone(browser, server) as phone:
        phone.open(f"/g/{KEYS['counting']}")
        expect(phone(".ranking .sum")).to_have_text(["16", "12"], timeout=15_000)
