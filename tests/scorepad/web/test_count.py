"""Just count: the points and reasons for an address, and nothing stored."""

import html
import re

import pytest

from scorepad.store.schema import games, tables
from scorepad.web.game.palette import MOST_TILES, any_dish_slots
from scoring.cards.party import PARTY
from tests.visitor import words

MAKI = "1.maki3=1&1.maki2=1&2.maki3=1&2.maki2=1&3.maki3=1"


@pytest.mark.parametrize(
    ("address", "points", "reason"),
    [
        (f"sushi-go?{MAKI}", "3,3,0", "a tie for most cancels second place"),
        (f"sushi-go-party?{MAKI}", "6,6,3", "each gets the full 6"),
        (f"sushi-go-party?{MAKI}&players=6", "6,6,4", "the second most"),
        (f"sushi-roll?{MAKI}", "6,6,3", "tied for most with Hand 2"),
        ("sushi-go?1.maki3=1&1.tempura=2", "5 + ?", "depends on the other hands"),
        ("sushi-go?1.pudding=1&players=4", "?", "depends on the other hands"),
        ("sushi-go?1.pudding=2&2.pudding=1", "6,0", "with two players nobody loses"),
        ("sushi-go?1.pudding=2&2.pudding=1&3.egg=1", "6,0,−5", "the fewest"),
        ("sushi-go?1.pudding=2&2.pudding=1&players=4", "6,0", "Hand 3 and Hand 4 have nothing"),
        ("sushi-go?1.soy=1&1.egg=1&2.egg=1", "5,1", "2 colours and nobody has more"),
        ("sushi-go?1.squid-on-wasabi=1", "9", "tripled to 9"),
        ("sushi-go?1.squid=1&1.wasabi=1", "3", "If a nigiri lay on the wasabi"),
        ("sushi-go?1.sashimi=30", "100", "10 sets of 3"),
        ("sushi-go-party?1.eel=1&2.tofu=2&3.icecream=4", "−3,6,12", "1 set of 4"),
        ("sushi-go-party?1.temaki=1&hands=3", "4,−4,−4", "tied for fewest"),
        ("sushi-go-party?1.fruit-ww=1", "−3", "2 watermelons"),
        ("sushi-go-party?1.prize8=1&1.uramaki3=1", "8 + ?", "claimed the 8"),
        ("sushi-go-party?1.prize8=1&2.uramaki3=1", "8,5", "the most left"),
        ("sushi-go-party?1.uramaki5=2&2.uramaki3=1", "?,?", "Who reached 10 uramaki for the 8?"),
        ("sushi-go-party?1.prize5=1&2.uramaki3=1", "5,5", "Check the claims"),
        ("sushi-go-party?1.tea=1&1.icecream=2", "2", "count as played in this round"),
        ("sushi-roll?1.tokens=5&1.tempura=3", "12", "1 for every two"),
        ("sushizock?1.blue=5+1+2+3&1.red=-2,+1&2.blue=6", "3,0", "discarded"),
    ],
)
def test_points_and_reasons(visitor, address, points, reason):
    answer = visitor.get(f"/count/{address.replace('?', '/points?')}").json
    assert answer["points"] == points.split(",")
    assert reason in answer["reasons"]
    assert reason in words(visitor.get(f"/count/{address}"))


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("sushi-go?1.tempuro=1", 'Did you mean "tempura"'),
        ("sushi-go?1.eel=1", "Hand 1"),
        ("sushi-go?1.egg=-1", "Egg must be a whole number from 0 to 100"),
        ("sushi-go?1.egg=99&1.squid=99", "100"),
        ("sushi-go?6.egg=1", "from 1 to 5"),
        ("sushi-go?hands=999999999999", "from 1 to 5"),
        ("sushi-go-party?players=9", "from 1 to 8"),
        ("sushi-go?open=2", "from 1 to 1"),
        pytest.param("sushi-go?1.egg=" + "9" * 5000, "too long", id="huge"),
        ("sushizock?1.blue=x", "whole number"),
        ("sushizock?1.green=1", "green"),
    ],
)
def test_a_bad_query_gets_a_clear_message(visitor, address, message):
    answer = visitor.get(f"/count/{address.replace('?', '/points?')}")
    assert (answer.status_code, message in answer.json["error"]) == (422, True), answer.json
    assert visitor.get(f"/count/{address}").status_code == 422


@pytest.mark.parametrize(
    ("query", "points_by_choice"),
    [
        ("1.uramaki5=2&2.uramaki4=3", {"Hand 1": "8,5", "Hand 2": "5,8", "A tie": "8,8"}),
        ("1.uramaki5=2&1.egg=1&2.uramaki3=1", {"Hand 1": "9,5"}),
        (
            "1.uramaki5=2&1.uramaki4=1&2.uramaki3=1",
            {"Hand 1": "8,5", "Hand 1, with 4 played later": "13,0"},
        ),
        ("1.uramaki5=2", {}),
    ],
)
def test_each_answer_about_uramaki_makes_the_claims(visitor, query, points_by_choice):
    page = visitor.get(f"/count/sushi-go-party?{query}").text
    links = re.findall(r'href="/count/sushi-go-party\?([^"]+)">([^<]+)<', page)
    found = {
        label: visitor.get(f"/count/sushi-go-party/points?{html.unescape(link)}").json["points"]
        for link, label in links
    }
    assert {label: ",".join(points) for label, points in found.items()} == points_by_choice


@pytest.mark.parametrize(
    ("address", "typed"),
    [
        ("sushi-go?1.egg=101&2.squid=2", {"1.egg": "101", "2.squid": "2"}),
        ("sushizock?1.blue=5+x&1.red=2", {"1.blue": "5 x", "1.red": "2"}),
    ],
)
def test_a_bad_number_gives_the_form_again_with_what_was_typed(visitor, address, typed):
    page = visitor.get(f"/count/{address}")
    assert page.status_code == 422 and "whole number" in words(page)
    assert dict(re.findall(r'name="(\d\.\w+)" value="([^"]+)"', page.text)) == typed


def test_it_stores_nothing_and_knows_only_our_games(app, visitor):
    assert "Set-Cookie" not in visitor.get(f"/count/sushi-go?{MAKI}").headers
    database = app.extensions["store"].database
    assert not database.rows(games.select()) and not database.rows(tables.select())
    assert visitor.get("/count/chess").status_code == 404


def test_how_to_play_leads_here(visitor):
    assert 'href="/count/sushizock"' in visitor.get("/rules/sushizock").text


def test_every_card_of_party_fits_on_the_palette():
    slots = any_dish_slots(PARTY)
    assert len(slots) <= MOST_TILES
    offered = {tile.name for slot in slots for tile in slot.tiles}
    assert offered == {*PARTY.cards, "prize8", "prize5", "prize2"}
