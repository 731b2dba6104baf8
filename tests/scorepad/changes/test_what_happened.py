"""Not entered, a typed 0, left and ended early are four different things."""

import re

from tests.games import game, party, roll, stacks
from tests.scorepad.changes.phone import Phone, begun
from tests.visitor import words

OUT = {"out": True}


def imported(phone):
    elsewhere = phone.another().visitor
    elsewhere.upload(phone.get("/export.json").data)
    home = elsewhere.get("/")
    return Phone(elsewhere, re.search(r"/g/(\w{32})", home.text)[1])


def test_a_typed_0_is_an_entry(sit):
    phone = sit(game([None] * 3))
    phone.submit("/round/1/player/1", total=0)
    assert "Removewith their entry" in phone.read("/players")
    assert "Waiting for Ben and Cy" in phone.read("") and "deal" not in phone.read("")
    for player in (2, 3):
        phone.enter(player, {"total": 0})
    assert (phone.read("/players").count("Sit out"), "Remove" in phone.read("/players")) == (
        3,
        False,
    )


def test_a_missing_hand_stays_missing_through_finish_export_and_play_on(sit):
    phone = sit(game(["egg", None, {"total": 0}, OUT]))
    phone.submit("/finish", rounds=1)
    assert "Ben, round 1: not entered." in words(phone.submit("/desserts", pudding3=0))
    assert "Added up by the player" not in phone.read("/why/2")
    copy = imported(phone)
    assert copy.game["result"] == phone.game["result"] and copy.document["ended"]
    assert "Waiting for Ben." in words(copy.press(copy.get("/more"), "Play on"))
    assert copy.document["rounds"] == [[["egg"], None, {"total": 0}, OUT]]


def test_with_nothing_entered_there_is_no_result_but_an_offer_to_delete(sit):
    for phone in (sit(game([None, begun()])), sit(stacks(None, None))):
        page = phone.submit("/finish", rounds=1)
        assert "no result" in words(page) and not phone.game["result"]["finished"]
        deleted = phone.press(page, "Delete this game")
        assert deleted.status_code == 410
        assert phone.press(deleted, "Bring it back").status_code == 200


def test_finish_shows_the_result_that_it_will_give_and_says_why_a_leaver_wins(sit):
    phone = sit(game(["pudding pudding", "pudding", "pudding pudding pudding"]))
    phone.submit("/players", sit_out=3)
    page = phone.get("/finish?rounds=1")
    assert "Cy has left, but played all that counts, so their desserts count" in words(page)
    assert re.search(r"Cy\s*6.*Ana\s*0.*Ben\s*−6", words(page))
    assert "Cy wins" in words(phone.press(page, "Finish after round 1"))
    assert phone.totals == [0, -6, 6]


def test_sitting_out_asks_whether_a_begun_hand_counts(sit):
    phone = sit(game([""] * 3, [""] * 3, [None, None, begun(squid=1)]))
    assert "They have begun round 3. Does it count for them?" in phone.read("/players")
    assert phone.submit("/players", sit_out=3).status_code == 422
    page = phone.submit("/players", sit_out_now=3)
    assert (phone.document["rounds"][2][2], phone.totals) == (OUT, [0, 0, 0])
    phone.press(page, "Undo")
    phone.submit("/players", sit_out_after=3)
    assert phone.document["rounds"][2][2] == {"cards": {"squid": 1}, "done": True}


def test_sushi_roll_asks_for_tokens_before_it_names_a_winner(sit):
    phone = sit(roll(["egg", "salmon"]))
    page = phone.get("/finish")
    assert "This will be the result" not in words(page)
    asked = words(phone.press(page, "Finish after round 1"))
    assert "Unused tokens" in asked and "win" not in asked
    assert "Ana wins" in words(phone.submit("/desserts", tokens1=5, tokens2=1))
    assert phone.totals == [3, 2]


def test_an_empty_form_is_no_silent_0(sit):
    phone = sit(party([None, None]))
    assert "type 0 as the total" in words(phone.submit("/round/1/player/1", egg=""))
    assert phone.version == 1


def test_a_hand_that_was_sat_out_is_neither_given_nor_taken(sit):
    phone = sit(game(["egg", "squid", OUT]))
    assert "no entry here that could be given away" in phone.read("/round/1/player/3/give")
    assert "Cy" not in phone.read("/round/1/player/1/give")
    for player, to in ((3, 1), (1, 3)):
        assert phone.submit(f"/round/1/player/{player}/give", to=to).status_code == 422
    assert phone.version == 1


def test_an_unnamed_newcomer_gets_a_free_number(visitor):
    phone = Phone(visitor, visitor.start("", "", ""))
    phone.submit("/players", remove=2)
    phone.submit("/players", name="", add=1)
    assert phone.document["players"] == ["Player 1", "Player 3", "Player 4"]


def test_a_party_that_shrinks_deals_cards_and_desserts_for_the_same_number(sit):
    five, six = sit(party(["egg"] * 5)), sit(party(["egg"] * 6))
    six.submit("/players", sit_out=6)
    for phone in (five, six):
        assert "Shuffle in 3 desserts. Deal 9 cards each" in phone.read("")
