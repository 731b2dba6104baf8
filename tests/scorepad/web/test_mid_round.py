"""Uramaki claims from the sheet, answered warnings, Compare, and Tonight's order."""

import re

import pytest

import scoring
from tests.games import all_takes, game, moves, party, roll, stacks, whys
from tests.visitor import words


@pytest.fixture
def key(visitor):
    return visitor.create(party([None] * 4, dishes="uramaki"))


def claim(visitor, key, player, prize, **more):
    return visitor.submit(f"/g/{key}/round/1/claim", player=player, prize=prize, **more)


def test_prizes_go_8_5_2_and_a_tie_skips_one_however_many_tie(visitor, key):
    assert "who gets the 5." in words(claim(visitor, key, 3, 8))
    for player in (1, 2):
        assert "who gets the 2." in words(claim(visitor, key, player, 8, level=1))
    assert "All uramaki prizes are claimed." in words(claim(visitor, key, 3, 2))
    assert visitor.totals(key) == [8, 8, 10, 0]
    assert visitor.get(f"/g/{key}/pad").json["writers"] == {}


def test_a_prize_that_two_phones_enter_is_given_once(app, visitor, key):
    claim(visitor, key, 3, 8)
    other = app.test_client()
    assert claim(other, key, 3, 8, base=1).status_code == 200
    assert "The 8 has been claimed meanwhile" in words(claim(other, key, 1, 8, base=1))
    assert visitor.totals(key) == [0, 0, 8, 0]


def test_a_total_holds_its_claim_and_the_prize_stays_taken(visitor, key):
    claim(visitor, key, 3, 8)
    assert "who gets the 5." in words(visitor.submit(f"/g/{key}/round/1/totals", total3="8+12"))
    assert visitor.totals(key) == [0, 0, 20, 0]


def test_a_rematch_can_have_a_drawn_menu(visitor):
    old = visitor.create(party(["egg", ""], rounds=1))
    page = visitor.submit(f"/g/{old}/rematch", menu=1)
    drawn = visitor.submit(page.request.path, surprise=1).request.args.getlist("dishes")
    new = visitor.submit(page.request.path, preset="own", dishes=drawn).request.path.split("/")[2]
    assert new != old and visitor.game(new)["document"]["options"]["menu"] == drawn


def test_a_warning_leads_to_its_hand_and_is_answered_for_all_phones(app, visitor):
    key = visitor.create(game([None, "egg " * 4, None]))
    sheet, before = visitor.get(f"/g/{key}"), visitor.game(key)["result"]
    assert "Ben has 4 cards" in words(sheet)
    assert re.search(rf'/g/{key}/round/1/player/2">(<[^>]*>)*Something was not tapped', sheet.text)
    check = re.search('name="check" value="(.*?)"', sheet.text)[1]
    visitor.submit(f"/g/{key}/answer", check=check, answer="as-played")
    assert visitor.game(key)["result"] == before
    visitor.submit(f"/g/{key}/players", up=2)
    assert "were dealt" not in app.test_client().read(f"/g/{key}")
    visitor.put_hand(key, 1, 1, ["egg"] * 3, visitor.game(key)["revisions"][0][0])
    assert "Ben has 3 cards" in visitor.read(f"/g/{key}")


def test_compare_counts_nigiri_on_wasabi_and_rings_the_colours_that_decide_soy(visitor):
    key = visitor.create(game(["soy soy wasabi squid", "soy maki1 tempura"], soy=True))
    page = visitor.read(f"/g/{key}/round/1")
    assert "Soy sauce: 2 0 pts Soy sauce: 1 +4 pts" in page
    assert "Different colours: 2 Different colours: 3 the most," in page
    assert "Nigiri: 1 +9 pts Nigiri: 0" in page


def test_nobody_is_said_to_take_the_maki_while_a_typed_hand_has_not_said(visitor):
    page = visitor.read(f"/g/{visitor.create(game([{'total': 9}, {'total': 7}]))}")
    assert "Ana leads." in page and "went to" not in page


def test_stacks_that_were_not_entered_share_no_place_with_a_0(visitor):
    key = visitor.create(stacks(([5], [1]), ([1], [1]), None) | {"ended": True})
    page = visitor.read(f"/g/{key}")
    assert "2nd Ben 0 3rd Cy –" in page and "share the place" not in page


def test_the_lowest_sushi_is_one_that_is_left(visitor):
    played = [move for move in all_takes() if move["value"] not in (1, 2)]
    faces = "&".join(f"die{number}=bone" for number in range(1, 6))
    page = visitor.get(f"/g/{visitor.create(moves(*played))}/dice?{faces}").text
    assert re.findall('value="take blue (.)', page) == ["1"]


def test_taking_a_move_back_offers_redo(visitor):
    key = visitor.create(moves(*all_takes()[:2]))
    assert "Redo" in words(visitor.submit(f"/g/{key}/moves/undo", keep=2))


def test_only_sushi_gos_rulebook_says_that_nobody_scores():
    assert "rulebook" in whys(game(["pudding"] * 3, rounds=1), "pudding")[-1]
    line = scoring.score(roll(["pudding1"] * 3, rounds=1)).players[0].lines[-1]
    assert line.why == "1 pudding token: all have the same, so prize and penalty cancel"


def test_tonight_counts_places_after_wins(visitor):
    first = game(["squid", "salmon", "egg", ""], rounds=1) | {"players": ["Ana", "Zoe", "Cy", ""]}
    visitor.upload(first)
    link = re.search(r"/tonight/\w+", visitor.get(f"{visitor.table}/tonight").text)[0]
    assert re.findall(r"(\d)(\w+) \d wins? of 1 beat (\d+)%", visitor.read(link)) == [
        *[("1", "Ana", "100"), ("2", "Zoe", "67"), ("3", "Cy", "33")]
    ]
