"""Nothing is lost with no way back."""

import pytest

from tests.games import ROWS, counting, game, moves, party, roll, stacks, steal, take
from tests.scorepad.changes.phone import begun, took
from tests.visitor import words

HANDS = counting(game(["egg", "squid", None]))
TURNS = moves(take(1, 3), take(2, -1), steal(1, "red", 2), rows=ROWS)


@pytest.mark.parametrize(
    ("document", "path", "fields", "told"),
    [
        (HANDS, "/players", {"remove": 2}, "Ben was removed. The removed player's entry went too."),
        (HANDS, "/players", {"name": "Dee", "add": 1}, "Dee joined."),
        (HANDS, "/players", {"ids_0": 1, "was_0": "Ana", "names_0": "Zoë"}, "renamed to Zoë."),
        (HANDS, "/players", {"sit_out": 3}, "Cy sits out from round 1."),
        (HANDS, "/round/1/player/1/give", {"to": 3}, "Ana's hand in round 1 went to Cy."),
        (HANDS, "/round/1/player/2", {"salmon": 1}, "Ben, round 1: 1 × Salmon"),
        (HANDS, "/finish", {"rounds": 1}, "The game was finished after round 1."),
        (HANDS | {"ended": True}, "/play-on", {}, "The early finish was taken back"),
        (counting(party([None, None])), "/menu", {"preset": "sushi-go"}, "The menu was changed."),
        (stacks(([4], [-1]), None), "/switch", {"to": "turns"}, "Switched to turn by turn."),
        (TURNS, "/switch", {"to": "stacks"}, "Switched to final stacks."),
        (TURNS, "/moves/1", {"player": 2, "action": "take blue"}, "Move 1 was corrected"),
        (TURNS, "/moves/1/insert", {"player": 2, "play": "take blue 6 3"}, "Move 1 was inserted"),
        (TURNS, "/moves/3/delete", {}, "Move 3 was deleted: Ana stole a red tile from Ben."),
        (TURNS, "/tiles/blue/1", {"pick": 4}, "The value of a blue tile was corrected."),
        (TURNS, "/rows", {"blue": "", "red": ""}, "The starting rows were entered or changed."),
    ],
)
def test_the_next_page_says_what_happened_and_can_undo_and_redo_it(
    sit, document, path, fields, told
):
    phone = sit(document)
    before = phone.document
    page = phone.submit(path, **fields)
    after = phone.document
    assert told in words(page) and after != before
    undone = phone.press(page, "Undo")
    assert "Undone: " in words(undone) and phone.document == before
    assert "Redone: " in words(phone.press(undone, "Redo")) and phone.document == after


def test_undo_leaves_what_other_phones_did_since(sit):
    phone = sit(game(["egg", None, None]))
    page = phone.submit("/round/1/player/1/give", to=2)
    phone.another().enter(3, ["squid"])
    phone.press(page, "Undo")
    assert phone.totals == [1, 0, 3]


def test_a_change_that_others_build_on_offers_to_go_back_instead(sit):
    phone = sit(counting(game(["egg", None])))
    before, page = phone.document, phone.submit("/players", name="Cy", add=1)
    phone.enter(phone.game["ids"][2], ["squid"])
    refused = phone.press(page, "Undo")
    assert "cannot be undone alone" in words(refused) and phone.totals == [1, 0, 3]
    gone_back = phone.press(refused, "Go back to before this")
    assert phone.document == before
    phone.press(gone_back, "Undo")
    assert phone.totals == [1, 0, 3]


@pytest.mark.parametrize("channel", ["pad", "form"])
def test_the_loser_of_a_conflict_can_be_brought_back(sit, channel):
    phone = sit(game([None, None]))
    phone.another().enter(1, ["egg"])
    if channel == "pad":
        phone.enter(1, ["squid"], over=["egg"], yields=True)
    else:
        phone.press(phone.submit("/round/1/player/1", base=1, squid=1), "Keep theirs")
    assert phone.totals == [1, 0]
    phone.press(phone.get("/changes/3"), "Bring this version back")
    assert phone.totals == [3, 0]
    phone.press(phone.get("/changes/2"), "Bring this version back")
    assert phone.totals == [1, 0]


def test_bringing_stacks_back_does_not_wipe_moves(sit):
    phone = sit(moves())
    first = phone.enter(1, {"blue": [4]}).json["change"]
    phone.write(kind="undo", change=first)
    phone.play(0, took(1, 5))
    assert "Bring this version back" not in phone.read(f"/changes/{first}")
    assert phone.submit(f"/changes/{first}/again").status_code == 422
    assert phone.document["moves"] == [take(1, 5)]


def test_corrected_stacks_outlive_a_switch_back(sit):
    phone = sit(TURNS)
    phone.submit("/switch", to="stacks")
    phone.submit("/round/1/player/1", blue="6", red="-1")
    phone.press(phone.submit("/switch", to="turns"), "Undo")
    assert phone.totals == [5, 0]


def test_moves_kept_aside_outlive_a_player_who_never_moved(sit):
    phone = sit(moves(take(1, 3), take(3, -1), players=3, rows=ROWS))
    phone.submit("/switch", to="stacks")
    phone.submit("/players", remove=2)
    phone.submit("/switch", to="turns")
    assert (phone.document["moves"], phone.document["rows"]) == ([take(1, 3), take(2, -1)], ROWS)


def test_moves_kept_aside_go_with_one_who_moved_and_undo_returns_both(sit):
    phone = sit(moves(take(1, 3), take(3, -1), players=3))
    phone.submit("/switch", to="stacks")
    page = phone.submit("/players", remove=3)
    assert "The moves that were kept aside went too." in words(page)
    phone.press(page, "Undo")
    phone.submit("/switch", to="turns")
    assert phone.document["moves"] == [take(1, 3), take(3, -1)]


def test_a_newcomer_does_not_get_the_dummys_cards(sit):
    phone = sit(game([None, None, "squid"], dummy=True))
    assert "takes the dummy's place" in phone.read("/players")
    page = phone.submit("/players", name="", add=1)
    assert "Cy was removed." in words(page) and phone.totals == [0, 0, 0]
    phone.press(page, "Undo")
    assert (phone.totals, phone.document["options"]) == ([0, 0, 3], {"dummy": True})


def test_a_renaming_is_no_conflict_for_queued_moves(sit):
    phone, base = sit(moves()), 1
    phone.another().submit("/players", ids_0=1, was_0="Ana", names_0="Anna")
    queue = [(0, took(1, 6)), (0,), *((n, took(n % 2 + 1, n + 1)) for n in range(4))]
    for write in queue:
        base = phone.play(*write, base=base).json["base"]
    assert [move["value"] for move in phone.document["moves"]] == [1, 2, 3, 4]


def test_a_card_that_left_the_menu_costs_only_itself(sit):
    phone = sit(party([None, None], menu="my-first-meal"))
    phone.another().submit("/menu", preset="sushi-go")
    refused = phone.enter(1, begun(miso=1, squid=2, tempura=2))
    assert (refused.status_code, refused.json["rest"]) == (422, begun(squid=2, tempura=2))
    phone.enter(1, refused.json["rest"])
    assert phone.totals == [11, 0]


@pytest.mark.parametrize("button", ["rules", "surprise"])
def test_the_start_form_survives_a_detour(visitor, button):
    typed = {"count": 2, "names_0": "Zoë", "names_1": "Ben", "preset": "big-banquet"}
    page = visitor.submit("/new/sushi-go-party", **typed, **{button: 1})
    assert page.request.method == "GET"
    assert 'value="Zoë"' in visitor.get(page.request.args.get("back", page.request.url)).text


def test_play_on_takes_back_each_of_two_finishes(sit):
    phone = sit(counting(roll([begun(egg=1), "egg"])))
    before = phone.document
    phone.submit("/finish", rounds=2)
    phone.submit("/desserts", tokens1=4)
    phone.submit("/finish", rounds=1)
    phone.submit("/desserts", tokens1=4, tokens2=2)
    phone.submit("/play-on")
    assert phone.document == before
