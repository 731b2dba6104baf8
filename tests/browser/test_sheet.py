"""The sheet, a run of totals and the end, on the smallest screen."""

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import game, party, stacks


def test_four_totals_take_13_taps_and_the_puddings_are_asked_for_at_the_end(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(game([None] * 4, rounds=2))}")
    phone.tap("Type totals")
    expect(phone(".typed .current")).to_contain_text("Ana")
    for key in ("1", "7", "Next", "2", "3", "Next", "1", "0", "Next", "3", "4", "Save"):
        phone.tap(key, within=".keypad")
    phone.has_totals([17, 23, 10, 34])
    assert phone.taps == 13

    phone.tap("Enter round 2")
    expect(phone(".typed .current")).to_contain_text("Ana")
    for key in ("Minus", "4", "Next", "9", "Delete", "0", "Next", "1", "Next", "2", "Save"):
        phone.tap(key, within=".keypad")
    phone.count(Ana=0, Ben=2, Cy=0, Dee=0)
    phone.has_totals([13 - 2, 23 + 6, 11 - 2, 36 - 2])


def test_totals_without_scripts(new_phone, server):
    phone = new_phone(java_script_enabled=False).open(f"/g/{server.create(game([None] * 2))}")
    phone.press("Type totals")
    phone.page.get_by_label("Ana").fill("12")
    phone.page.get_by_label("Ben").fill("-3")
    phone.press("Save the totals")
    phone.has_totals([12, -3])


def test_what_matters_is_seen_without_scrolling(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(party(['maki2 egg'] * 8))}")
    last, dock = phone(".panels li").last.bounding_box(), phone(".dock").bounding_box()
    assert last["y"] + last["height"] <= dock["y"]
    phone.follow(phone(".outcome"))
    expect(phone(".compared .most").last).to_be_in_viewport(ratio=1)

    phone.open(f"/g/{server.create(game(['egg', 'egg'], ['egg', 'egg'], ['squid', None]))}")
    phone.tap("3 points: Ana, round 3")
    expect(phone("h1")).to_contain_text("Ana 5")
    for target in ("h1", "[data-back]", "#round-3 .lines"):
        expect(phone(target)).to_be_in_viewport(ratio=1)

    phone.open(f"/g/{server.create(stacks(([1] * 9, [1] * 9), ([6], [1])))}")
    expect(phone(".winner")).to_be_in_viewport(ratio=1)


def test_the_scoreboard_follows_the_game(new_phone, server):
    key = server.create(game([None] * 4))
    tablet, phone = new_phone((1024, 768)).open(f"/g/{key}/scoreboard"), new_phone()
    phone.open(f"/g/{key}/round/1/player/2").hand("Squid")
    expect(tablet(".points b")).to_have_text(["0", "3", "0", "0"])
