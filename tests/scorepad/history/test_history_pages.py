"""Periods, sorting, a player's page, Tonight, a game's date, and several tables."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from scorepad.history.trend import trend
from tests.games import all_takes, game, moves, take
from tests.visitor import words

QUIET = ["", ""]
LOS_ANGELES = "America/Los_Angeles|-480"


def played(first, second, at, names=("Ana", "Ben")):
    document = game([{"points": first}, {"points": second}], QUIET, QUIET)
    return document | {"played_at": at, "players": names}


def hours_ago(hours):
    return (datetime.now(UTC) - timedelta(hours=hours)).isoformat()


def rows(visitor, query=""):
    page = visitor.get(f"{visitor.table}/history?{query}").text
    body = page.partition("<tbody>")[2].partition("</tbody>")[0]
    return [" ".join(re.sub("<[^>]+>", " ", row).split()) for row in body.split("</tr>")[:-1]]


@pytest.fixture
def table(visitor):
    games = [
        played(40, 30, "2020-12-25T07:34:00Z"),
        played(10, 20, "2021-06-01"),
        played(31, 30, hours_ago(0)),
    ]
    visitor.upload({"name": "Club", "games": games})
    return visitor.table


@pytest.mark.on_both
def test_periods_count_the_players_own_days(visitor, table):
    assert rows(visitor) == ["Ana 3 2 67% 27.0 3 games 40 40", "Ben 3 1 33% 26.7 3 games 30 30"]
    assert (
        rows(visitor, "period=tonight")[0]
        == rows(visitor, "period=year")[0]
        == "Ana 1 1 100% 31.0 1 game 31 31"
    )
    christmas_eve = "period=range&from=2020-12-24&to=2020-12-24"
    assert rows(visitor, christmas_eve) == []
    for zone in (LOS_ANGELES, "Nowhere/Known|-480"):
        visitor.set_cookie("zone", zone)
        assert rows(visitor, christmas_eve)[0].startswith("Ana 1 1 100% 40.0")
    for query, cause in [
        ("from=2021-01-01&to=2020-01-01", "before the first day"),
        ("from=x&period=range", "valid date"),
    ]:
        assert cause in visitor.read(f"{table}/history?{query}")
    assert len(rows(visitor, "from=0001-01-01&to=9999-12-31")) == 2


@pytest.mark.parametrize("column", ["name", "wins", "rate", "average", "best", "round"])
def test_any_column_sorts_both_ways(visitor, table, column):
    assert [rows(visitor, f"sort={column}{way}")[0][:3] for way in ("", "&reverse=1")] == [
        "Ana",
        "Ben",
    ]


@pytest.mark.on_both
def test_a_players_page(visitor, table):
    page = visitor.get(f"{table}/player?name=ana")
    assert "Wins2 67% of 3 games" in words(page) and "Ben 3 games 2–1" in words(page)
    assert "From the first to the latest: 40, 10, 31" in page.text
    assert visitor.totals(re.search("/g/([0-9a-f]+)", page.text)[1]) == [40, 30]
    assert "Cy finished no game" in visitor.read(f"{table}/player?name=Cy")


def test_a_long_career_is_drawn_in_averages():
    chart = trend([(at, at % 2 * 10) for at in range(80)])
    assert (chart.games_a_mark, {mark.score for mark in chart.marks}) == (2, {5})


def test_the_grid_gives_way_above_six_players(visitor, table):
    assert "Head to head" in visitor.read(f"{table}/history")
    visitor.upload({"games": [played(1, 2, "2022-01-01", (f"A{n}", f"B{n}")) for n in range(9)]})
    assert "Head to head" not in visitor.read(f"{table}/history") and len(rows(visitor)) == 20


@pytest.mark.on_both
def test_tonight_is_live_across_games_and_its_link_can_only_read(app, visitor, table):
    visitor.upload(
        {"games": [moves(*all_takes()) | {"played_at": hours_ago(2)}, moves(take(1, 77))]}
    )
    key, screen = visitor.start("Ben", "Cy"), app.test_client()
    link = re.search("/tonight/[0-9a-f]{32}", visitor.get(f"{table}/tonight").text)[0]
    page = screen.get(link)
    assert "after 2 games 1Ana 2 wins of 2 beat 100% 2Ben 0 wins of 2 beat 0%" in words(page)
    assert set(re.findall("[0-9a-f]{32}", page.text)) == {link[-32:]} and "77" not in words(page)
    assert screen.get(f"/t/{link[-32:]}").status_code == 404 and not screen.get_cookie("tables")
    known = {"If-None-Match": page.headers["ETag"]}
    assert screen.get(link, headers=known).status_code == 304
    visitor.put_hand(key, 1, 2, ["squid"])
    assert "Cy 3" in words(screen.get(link, headers=known))


def test_a_games_date_place_and_note(visitor):
    visitor.set_cookie("zone", LOS_ANGELES)
    key = visitor.start("Ana", "Ben")
    assert visitor.game(key)["document"]["played_at"][-6:] in ("-08:00", "-07:00")
    page = visitor.submit(
        f"/g/{key}/details", when="2025-12-24T23:34", place=" Pub ", note="<b>Close"
    )
    document = visitor.game(key)["document"]
    assert [document[name] for name in ("played_at", "place", "note")] == [
        "2025-12-24T23:34:00-08:00",
        "Pub",
        "<b>Close",
    ]
    assert "Undo" in words(page)
    visitor.delete_cookie("zone")
    assert "2025-12-24.json" in visitor.get(f"/g/{key}/export.json").headers["Content-Disposition"]
    refused = visitor.submit(f"/g/{key}/details", when="2025-12-24T23:34", place="x" * 101)
    assert "100 characters at most" in words(refused) and "x" * 101 in refused.text


@pytest.mark.on_both
def test_another_table_and_moving_a_game_there(app, visitor, table):
    key = re.search("/g/([0-9a-f]+)", visitor.get(table).text)[1]
    for _ in range(2):
        assert "Family" in words(visitor.submit("/tables", name="Family", once="x"))
    family = visitor.table
    assert len(visitor.get_cookie("tables").value.split(".")) == 2
    assert "At Family" in visitor.read("/new/sushi-go")
    guest = app.test_client()
    guest.start("Cy", "Dee")
    assert "needs the links of both" in words(guest.submit(f"/g/{key}/move", to=guest.table[3:]))
    moved = visitor.submit(f"/g/{key}/move", to=family[3:], was=table[3:])
    assert "moved to this table: Family. Undo" in words(moved)
    assert rows(visitor)[0].startswith("Ana 1 1")
    visitor.submit(f"/g/{key}/move", to=table[3:])
    assert rows(visitor) == []


def test_all_deleted_games_are_listed_and_erasing_says_so(visitor):
    keys = [visitor.start("Ana", "Ben") for _ in range(21)]
    for key in keys:
        visitor.submit(f"/g/{key}/delete")
    last = visitor.get(f"{(table := visitor.table)}/deleted?page=2")
    assert keys[0] in last.text and "Newer games" in words(last)
    assert "leaves out 21 deleted games" in visitor.read(f"{table}/erase")
    visitor.submit(f"{table}/erase", sure="y")
    assert "This table was erased" in visitor.read(table)


@pytest.mark.parametrize(("name", "told"), [(" ", "Give the table a name"), ("club", "already")])
def test_another_table_needs_a_name_of_its_own(visitor, table, name, told):
    assert told in words(visitor.submit("/tables", name=name, once="x"))
    assert visitor.get_cookie("tables").value == table[3:]


def test_a_mistyped_year_is_refused_and_an_imported_one_is_not_tonight(visitor):
    visitor.upload(played(40, 30, "2162-07-04"))
    assert rows(visitor, "period=tonight") == []
    key = re.search("/g/([0-9a-f]+)", visitor.get(visitor.table).text)[1]
    assert "still to come" in words(visitor.submit(f"/g/{key}/details", when="2126-07-04T20:00"))
    assert visitor.game(key)["document"]["played_at"].startswith("2162")
    board = re.search("/tonight/[0-9a-f]+", visitor.get(f"{visitor.table}/tonight").text)[0]
    assert "Ana" not in visitor.read(board)


def test_a_day_that_cannot_be_read_is_named(visitor, table):
    assert "From: Not a valid date" in visitor.read(f"{table}/history?from=xx")


def test_a_wrong_file_is_told_which_one_is_needed(visitor):
    for content in (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"Milk, eggs and rice"):
        page = visitor.preview(content)
        assert (page.status_code, "Pick an export of" in words(page)) == (422, True)
