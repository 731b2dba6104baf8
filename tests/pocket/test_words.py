"""What the pages say on a phone alone. These need no browser."""

import re
import secrets

import pytest

from scorepad.settings import Settings
from scorepad.web.app import create_app
from tests.games import moves, take


@pytest.fixture
def alone(tmp_path):
    app = create_app(Settings(str(tmp_path / "phone.db"), on_phone=True))
    yield app.test_client()
    app.extensions["store"].close()


def new_table(alone):
    key = secrets.token_hex(16)
    alone.application.extensions["store"].tables.start(key, "", "")
    return key


def test_no_page_speaks_of_other_phones(alone):
    key = alone.post("/api/v1/games", json=moves(take(1, 1), take(2, 2), take(1, 3))).json["id"]
    alone.put(f"/api/v1/games/{key}/moves/4", json=take(2, 4))
    assert "The latest first." in alone.get(f"/g/{key}/changes").text
    switch = re.search(
        r'href="([^"]+)"[^>]*>(?:(?!</a>).)*Switch to final', alone.get(f"/g/{key}/more").text, re.S
    )[1]
    assert "Every covered tile will show." in alone.get(switch).text


def test_history_leads_straight_to_the_leaderboard(alone):
    table = new_table(alone)
    page = alone.get(f"/t/{table}/history").text
    assert "All games of the last 12 hours" in page
    assert f"/t/{table}/tonight" not in page
