"""Import with its preview and Undo, the API for tables, the workbook, and merging names."""

import io
import json
import re
from datetime import datetime

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from scorepad.cli import main
from tests.games import game, moves, roll, take
from tests.visitor import sheet_rows, words

pytestmark = pytest.mark.on_both
QUIET = ["", ""]
RUNNING = game(["egg", None]) | {"uid": "a", "played_at": "2026-12-25T07:34:00Z"}
FINISHED = RUNNING | game(["egg", "squid"], QUIET, QUIET)


def stored(visitor, table=None):
    return visitor.get(f"{table or visitor.table}/export.json").json


def undo(visitor, page):
    return visitor.submit(re.search('action="([^"]+/undo)"', page.text)[1])


def send(visitor, content, query=""):
    return visitor.post(f"/api/v1/tables/{visitor.table[3:]}/games{query}", json=content)


def key_of(app, visitor, index=0):
    tables = app.extensions["store"].tables
    return list(tables.all_games(tables.get(visitor.table[3:])))[index].key


def test_a_game_that_differs_is_shown_and_replaced_only_if_asked(visitor):
    visitor.upload(RUNNING)
    before = stored(visitor)
    preview = words(visitor.preview(FINISHED))
    assert "Here: Ana 1, Ben 0 (not finished)" in preview and "Ben 3 (finished)" in preview
    assert "What differs: the hands." in preview
    assert "What differs: the note." in words(visitor.preview(RUNNING | {"note": "Late"}))
    assert "Left alone: 1 game differs" in words(visitor.upload(FINISHED))
    assert stored(visitor) == before
    replaced = visitor.upload(FINISHED, replace=1)
    assert stored(visitor)["games"][0]["rounds"] == FINISHED["rounds"]
    assert "Undone" in words(undo(visitor, replaced)) and stored(visitor) == before


def test_a_deleted_copy_that_differs_is_not_passed_off_as_the_import(app, visitor):
    visitor.upload(RUNNING)
    visitor.submit(f"/g/{(key := key_of(app, visitor))}/delete")
    assert send(visitor, FINISHED).json == {"added": 0, "same": 0, "different": 1, "replaced": 0}
    assert send(visitor, FINISHED, "?replace=1").json["replaced"] == 1
    assert visitor.totals(key) == [1, 3]


def test_a_game_that_changed_after_the_preview_is_not_replaced_unseen(app, visitor):
    visitor.upload(RUNNING)
    preview = visitor.preview(FINISHED)
    visitor.put_hand(key := key_of(app, visitor), 1, 2, ["salmon"])
    seen = re.search('name="seen" value="([^"]+)"', preview.text)[1]
    assert "has changed since" in words(visitor.submit(preview.request.path, seen=seen, replace=1))
    assert visitor.totals(key) == [1, 2]


def test_another_groups_file_goes_where_one_says_and_can_be_undone(visitor):
    visitor.start("Cy", "Dee")
    own, before = visitor.table, stored(visitor)
    done = visitor.upload({"name": "Theirs", "games": [FINISHED]})
    assert stored(visitor)["name"] == "" and len(stored(visitor)["games"]) == 2
    undo(visitor, done)
    assert stored(visitor) == before
    preview = visitor.preview({"name": "Theirs", "games": [FINISHED]}, table="new")
    assert "Into a new table, Theirs" in words(preview)
    for _ in range(2):
        assert "Imported 1 game." in words(visitor.submit(preview.request.path))
    assert (stored(visitor)["name"], stored(visitor, own)) == ("Theirs", before)
    assert len(visitor.get_cookie("tables").value.split(".")) == 2


def test_undoing_an_import_loses_nothing_that_was_played_since(app, visitor):
    done = visitor.upload(RUNNING)
    visitor.put_hand(key := key_of(app, visitor), 1, 2, ["squid"])
    undo(visitor, done)
    assert stored(visitor)["games"] == []
    visitor.submit(f"/g/{key}/restore")
    assert visitor.totals(key) == [1, 3]


def test_the_api_counts_and_any_origin_may_call_it(visitor):
    visitor.upload(RUNNING)
    other = roll(QUIET) | {"uid": "b"}
    answers = [send(visitor, {"games": [RUNNING, other]}) for _ in range(2)]
    assert [list(answer.json.values()) for answer in answers] == [[1, 1, 0, 0], [0, 2, 0, 0]]
    refused = send(visitor, {"games": [other | {"uid": "c"}, other | {"uid": "a"}]}, "?replace=1")
    assert (refused.status_code, len(stored(visitor)["games"])) == (422, 2)
    for answer in (answers[0], refused, visitor.options(refused.request.path)):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert send(visitor, other, "?replace=maybe").status_code == 422


def test_the_command_replaces_only_if_asked(database):
    def run(document, *flags):
        arguments = ["import", "-", "--database", database, *flags]
        return CliRunner().invoke(main, arguments, input=json.dumps(document)).stdout

    run(RUNNING)
    assert "1 game differs from its stored copy. Add --replace" in run(FINISHED)
    assert "Replaced 1 game." in run(FINISHED, "--replace")
    assert "1 already here." in run(FINISHED)


def test_chains_of_rematches_survive(app, visitor):
    key = visitor.start("Ana", "Ben")
    for _ in range(2):
        visitor.put_hand(key, 1, 1, ["egg"])
        visitor.submit(f"/g/{key}/finish", rounds=1)
        key = visitor.submit(f"/g/{key}/rematch").request.path.split("/")[2]
    visitor.upload(stored(visitor), table="new")
    assert "after 2 games" in visitor.read(f"/g/{key_of(app, visitor, 1)}")
    assert "Join the rematch" in visitor.read(f"/g/{key_of(app, visitor)}")


def test_the_workbook_has_dates_numbers_and_text_as_typed(visitor):
    early = game(["egg", None], rounds=1) | {
        "ended": True,
        "players": ["Zoë", "B;=1+1;"],
        "note": "@x",
    }
    visitor.upload({"games": [RUNNING | {"players": ["=1", "Ben"]}, early, moves(take(1, -4))]})
    visitor.set_cookie("zone", "America/Los_Angeles|-480")
    data = visitor.get(f"{visitor.table}/export.xlsx").data
    rows = sheet_rows(data)
    assert (rows[0]["played (UTC)"], rows[0]["played (local)"]) == (
        datetime(2026, 12, 25, 7, 34),
        datetime(2026, 12, 24, 23, 34),
    )
    assert [(row["player"], row["total"], row["place"], row["ended early"]) for row in rows] == [
        *[("=1", 1, None, "no"), ("Ben", 0, None, "no")],
        *[("Zoë", 1, 1, "yes"), ("B;=1+1;", 0, 2, "yes")],
        *[("Ana", None, None, "no"), ("Ben", None, None, "no")],  # whose tiles are still covered
    ]
    assert rows[2]["note"] == "@x"
    assert load_workbook(io.BytesIO(data)).active["D2"].data_type == "s"


class TestMerging:
    @pytest.fixture
    def names(self, visitor):
        both = game(QUIET, rounds=1) | {"players": ["Ben", "Benn"], "uid": "both"}
        visitor.upload(
            {"games": [FINISHED | {"players": ["Ana", "Benn"], "played_at": "2020-01-01"}, both]}
        )
        return f"{visitor.table}/names"

    def test_a_refusal_links_to_its_game_and_a_deleted_game_refuses_nothing(
        self, app, visitor, names
    ):
        key = key_of(app, visitor, 1)
        refused = visitor.get(f"{names}?wrong=Benn&right=Ben")
        assert "two people" in words(refused) and f"/g/{key}" in refused.text
        visitor.submit(f"/g/{key}/delete")
        before = stored(visitor)
        assert "Benn will be renamed to Ben in 1 game" in visitor.read(
            f"{names}?wrong=Benn&right=Ben"
        )
        assert stored(visitor) == before
        done, again = (visitor.submit(names, wrong="Benn", right="Ben", once="x") for _ in range(2))
        assert words(done) == words(again)
        assert stored(visitor)["games"][0]["players"] == ["Ana", "Ben"]
        assert "No game here has a Cy any more" in words(
            visitor.submit(names, wrong="Cy", right="Ben")
        )
        undo(visitor, done)
        assert stored(visitor) == before

    def test_nothing_is_picked_at_first_and_a_blank_is_named(self, visitor, names):
        assert "selected" not in visitor.get(names).text.replace('selected value=""', "")
        assert "The right name: Type it" in visitor.read(f"{names}?wrong=Benn&right=+")
