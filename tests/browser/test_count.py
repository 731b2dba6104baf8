"""Just count on the smallest phone: how few taps it takes, and that it loses and leaves nothing."""

import pytest
from playwright.sync_api import expect

from scoring import languages
from scoring.document import GAMES
from tests.browser.phone import SMALL
from tests.browser.test_access import problems
from tests.browser.test_fit import MISFITS


@pytest.fixture
def phone(new_phone):
    return new_phone(SMALL)


def from_home(phone, name):
    link = phone.open("/")(f"a[href$='/count/{name}']")
    link.scroll_into_view_if_needed()
    phone.tap(link)
    expect(phone("#hands button")).to_have_count(1)


def has_points(phone, *points):
    expect(phone(".count-pad:not(.stale) #hands .sum")).to_have_text(list(points))


def maki_of_5_5_and_3(phone):
    for _ in range(2):
        phone.cards("Maki 3", "Maki 2")
        phone.tap("Add a hand")
    phone.cards("Maki 3")


@pytest.mark.parametrize(
    ("name", "points", "reason"),
    [
        ("sushi-go", "330", "a tie for most cancels second place"),
        ("sushi-go-party", "663", "the second most"),
        ("sushi-roll", "663", "the second most"),
    ],
)
def test_maki_of_5_5_and_3_in_nine_taps(phone, name, points, reason):
    from_home(phone, name)
    maki_of_5_5_and_3(phone)
    has_points(phone, *points)
    expect(phone("#reasons li")).to_contain_text(["tied for most", "tied for most", reason])
    for line in phone("#reasons li").all():
        expect(line).to_be_in_viewport(ratio=0.99)
    assert phone.taps <= 9
    expect(phone("#players").get_by_text(GAMES[name].title)).to_be_in_viewport(ratio=0.99)
    assert phone("main").evaluate("pad => pad.scrollHeight <= pad.clientHeight")
    phone.page.reload()
    has_points(phone, *points)
    expect(phone(".chip")).to_have_count(1)
    expect(phone.open("/")("a[href*='/g/']")).to_have_count(0)


def test_a_stack_in_two_taps_and_its_tiles(phone):
    from_home(phone, "sushizock")
    phone.take(5, 1, 2, 3, -2, -1)
    has_points(phone, "3")
    expect(phone("#reasons li", has_text="discarded")).to_be_in_viewport(ratio=0.99)
    expect(phone(".piece.dropped")).to_have_text(["2", "3"])
    assert phone.taps <= 2 + 6
    phone.tap("Flip the blue")
    has_points(phone, "2")
    assert problems(phone) == []


def test_the_size_of_the_table_decides_the_puddings(phone):
    phone.open("/count/sushi-go").cards("Pudding", "Pudding")
    has_points(phone, "?")
    phone.tap("Add a hand")
    phone.cards("Pudding")
    phone.shows("with two players nobody loses points")
    phone.tap("2 players")
    phone.answer("4 players")
    phone.shows("Hand 3 and Hand 4 have nothing entered")
    expect(phone("#reasons .sum")).to_have_text(["6", "0", "−3", "−3"])
    assert problems(phone) == []


def test_a_double_tap_adds_one_hand(phone):
    phone.open("/count/sushi-go").cards("Pudding", "Pudding")
    phone.double_tap("Add a hand", "#hands button:nth-child(2)", apart=150)
    phone.cards("Pudding")
    has_points(phone, "6", "0")


def test_the_notice_about_an_empty_hand_stays_in_view(phone):
    phone.open("/count/sushi-go?1.pudding=2&1.maki3=1&hands=3&open=3").cards("Maki 2", "Pudding")
    has_points(phone, "12", "−6", "3")
    expect(phone("#reasons .notice")).to_be_in_viewport(ratio=0.99)


def test_one_tap_says_who_reached_10_uramaki_first(phone):
    phone.open("/count/sushi-go-party?1.uramaki5=2&2.uramaki4=3")
    has_points(phone, "?", "?")
    assert problems(phone) == []
    phone.tap("Hand 1", within="#reasons")
    has_points(phone, "8", "5")
    assert "uramaki" not in phone.page.url
    phone.tap("Undo")
    has_points(phone, "?", "?")


def test_an_arrow_shows_where_there_are_more_tabs(phone):
    row = phone.open("/count/sushi-go?hands=5")("#hands")
    expect(row).to_have_class("tabs more-after")
    row.evaluate("row => row.scrollTo(row.scrollWidth, 0)")
    expect(row).to_have_class("tabs more-before")


def test_folded_keys_chips_undo_and_clear(phone):
    phone.open("/count/sushi-go-party").cards("Uramaki…")
    phone.answer("Claim 8")
    phone.cards("Eel")
    has_points(phone, "5")
    phone.tap("Remove Eel")
    has_points(phone, "8")
    phone.tap("Add a hand")
    phone.cards("Squid")
    phone.tap("Hand 1")
    phone.tap("Clear")
    phone.answer("Remove Hand 1")
    has_points(phone, "3")
    phone.tap("Clear")
    has_points(phone, "0")
    assert phone.page.url.endswith("/count/sushi-go-party")
    phone.tap("Undo")
    phone.tap("Undo")
    has_points(phone, "8", "3")


def test_it_says_when_there_is_no_connection_and_catches_up(phone):
    phone.open("/count/sushi-go").context.set_offline(True)
    phone.cards("Tempura", "Tempura")
    expect(phone(".chip")).to_have_count(2)
    phone.shows("No connection")
    phone.context.set_offline(False)
    has_points(phone, "5")
    expect(phone("#trouble")).to_be_hidden()


def test_a_late_answer_is_not_shown_for_newer_cards(phone):
    held = []
    phone.open("/count/sushi-go").page.route("**/points?*", lambda route: held.append(route))
    with phone.page.expect_request("**/points?1.squid=1"):
        phone.cards("Squid")
    phone.cards("Squid")
    with phone.page.expect_request("**/points?1.squid=2"):
        held[0].continue_()
    expect(phone(".stale #hands .sum")).to_have_text("0")
    held[1].continue_()
    has_points(phone, "6")


def test_by_keyboard(phone):
    keys = phone.open("/count/sushi-go").page.keyboard
    for key in (*["ArrowRight"] * 4, "Enter", "Enter"):
        keys.press(key)
    phone.shows("Added: Tempura. Points of Hand 1: 5.", "#spoken")
    keys.press("Control+z")
    has_points(phone, "0")


@pytest.mark.parametrize("code", languages.codes())
def test_every_key_fits_in_every_language(new_phone, code):
    phone = new_phone(SMALL, locale=code)
    for name in GAMES:
        expect(phone.open(f"/count/{name}?hands=3")("#hands button")).to_have_count(3)
        for part in (".top", ".palette", ".foot"):
            assert phone(part).evaluate(MISFITS) == [], name


def test_the_plain_form(new_phone):
    phone = new_phone(java_script_enabled=False).open("/count/sushi-go")
    phone("[name='1.maki3']").fill("1")
    phone.press("Add a hand")
    phone("[name='2.maki2']").fill("1")
    phone.press("Count")
    expect(phone("summary .sum")).to_have_text(["6", "3"])
    phone.shows("2 rolls: the second most")
    phone.open("/count/sushizock")("[name='1.blue']").fill("5 1 2")
    phone("[name='1.red']").fill("2, 1")
    phone.press("Count")
    expect(phone("summary .sum")).to_have_text(["3"])
