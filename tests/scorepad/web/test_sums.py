"""A table that adds up in its head."""

import re

import pytest

from tests.games import game, party, roll, stacks
from tests.scorepad.changes.phone import Phone
from tests.visitor import shown_html, words


@pytest.fixture
def sit(visitor):
    return lambda document: Phone(visitor, visitor.create(document))


def asked(page):
    """The boxes that a page shows without being unfolded."""
    shown = shown_html(page).partition("<details")[0]
    return re.findall(r'<input(?: type="checkbox")? name="([\w-]+)"', shown)


def test_a_round_is_one_change_that_acts_once_and_can_be_undone(sit):
    phone = sit(game([None] * 3))
    for _ in range(2):
        assert "Round 1: Ana 12, Ben −3, Cy 0." in words(phone.type(1, 12, "−3", 0, base=1))
    assert (phone.totals, phone.version) == ([12, -3, 0], 2)
    assert [hand["total"] for hand in phone.document["rounds"][0]] == [12, -3, 0]
    phone.submit("/changes/2/undo")
    assert phone.totals == [0, 0, 0]


def test_a_total_puts_the_cards_aside_and_undo_brings_them_back(sit):
    begun = {"cards": {"squid": 1, "tempura": 2}, "done": False}
    phone = sit(game([begun, "egg", None]))
    assert "replaces cards" in phone.read("/round/1/totals")
    phone.type(1, 20, "", 7)
    assert phone.totals == [20, 1, 7]
    assert phone.document["rounds"][0][0] == {"total": 20, "done": True}
    phone.submit("/changes/2/undo")
    assert phone.document["rounds"][0][0] == begun


@pytest.mark.parametrize(
    "document", [game([None] * 2), party([None] * 2), roll([None] * 2), stacks(None, None)]
)
def test_the_plain_form_writes_a_total_in_every_game(sit, document):
    phone = sit(document)
    phone.submit("/round/1/player/1", total=12)
    entries = phone.document.get("stacks") or phone.document["rounds"][0]
    assert entries == [{"total": 12, "done": True}, None]


def test_the_plain_form_takes_a_total_or_cards_and_never_adds_them(sit):
    phone = sit(game([None] * 2))
    page = phone.submit("/round/1/player/1", total=12, squid=1)
    assert (page.status_code, phone.version) == (422, 1)
    phone.submit("/round/1/player/1", total=12)
    phone.submit("/round/1/player/1", total="", squid=1)
    assert phone.totals == [3, 0]


def test_the_plain_form_asks_about_more_cards_than_were_dealt(sit):
    phone = sit(game([None] * 2))
    page = phone.submit("/round/1/player/1", egg=11)
    assert "Ana has 11 cards in round 1, but 10 were dealt." in words(page)
    phone.press(page, "We played it that way")
    assert not any(check["text"].startswith("Ana has 11") for check in phone.view["checks"])
    assert phone.totals == [11, 0]


def test_cards_entered_meanwhile_hold_back_that_total_alone(sit):
    phone = sit(game([None, None]))
    phone.visitor.put_hand(phone.key, 1, 2, ["squid"])
    assert phone.type(1, 10, 11, base=1).status_code == 409
    assert phone.totals == [10, 3]


@pytest.mark.parametrize("totals", [("", ""), ("x", 1), ("−", 1), (10**6, 1), (1, 1, 1)])
def test_bad_totals_change_nothing(sit, totals):
    phone = sit(game([None, None]))
    assert phone.type(1, *totals).status_code == 422
    assert phone.version == 1


class TestWhatTappedHandsAreComparedWith:
    def test_a_round_that_is_all_typed_asks_nothing(self, sit):
        phone = sit(game([None] * 3))
        assert phone.type(1, 12, 9, 4).request.path.endswith("/sheet")

    def test_nor_does_one_whose_tapped_hands_have_nothing_to_compare(self, sit):
        phone = sit(game(["squid", None, None]))
        assert phone.type(1, "", 9, 4).request.path.endswith("/sheet")

    def test_it_is_asked_while_the_total_is_typed_and_adds_nothing_to_it(self, sit):
        phone = sit(game(["maki2", None, None]))
        assert asked(phone.type(1, "", 12)) == ["maki12"]
        phone.submit("/round/1/counts", maki12=5)
        assert asked(phone.type(1, "", "", 4)) == ["maki13"]
        phone.submit("/round/1/counts", maki13=0)
        assert phone.totals == [3, 12, 4]

    def test_or_else_when_the_last_hand_is_in(self, sit):
        phone = sit(game([None] * 3, rounds=1))
        phone.type(1, 12, 9)
        page = phone.submit("/round/1/player/3", maki3=1)
        assert asked(page) == ["maki11", "maki12"]
        assert not phone.game["result"]["finished"]
        phone.submit("/round/1/counts", maki11=3, maki12=1)
        assert phone.totals == [12, 9, 3]

    def test_the_menus_counts_are_asked_together(self, sit):
        tapped = "uramaki5 edamame soy"
        phone = sit(party([tapped, None, "egg"], dishes="uramaki edamame soy"))
        boxes = ["uramaki32", "prize82", "prize52", "prize22", "edamame2", "colours2"]
        assert asked(phone.type(1, "", 20)) == boxes
        phone.submit("/round/1/counts", uramaki32=4, prize82=1, edamame2=1, colours2=3)
        # The 5 is the next open prize, one opponent has edamame, and three colours are most.
        assert phone.totals == [5 + 1 + 4, 20, 1]

    def test_a_number_that_no_cards_make_is_refused(self, sit):
        phone = sit(party(["uramaki5", None], dishes="uramaki"))
        phone.type(1, "", 20)
        assert "no cards add up to 2" in words(phone.submit("/round/1/counts", uramaki32=2))

    def test_a_corrected_total_keeps_what_was_counted(self, sit):
        phone = sit(game(["maki2", None]))
        phone.type(1, "", 12)
        phone.submit("/round/1/counts", maki12=5)
        assert phone.type(1, "", 13).request.path.endswith("/sheet")
        assert phone.totals == [3, 13]
