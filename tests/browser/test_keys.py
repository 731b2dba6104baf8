"""The arrows and Ctrl+Z, what a pad says to a screen reader, and what must fit a small screen."""

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import game, moves, party, roll, stacks


def laptop_at(new_phone, server, document, page="play"):
    laptop = new_phone((800, 900), has_touch=False, is_mobile=False)
    return laptop.open(f"/g/{server.create(document)}/{page}")


def press(laptop, keys):
    for key in keys.split():
        laptop.page.keyboard.press(key if key == "Enter" or "+" in key else f"Arrow{key}")


def test_a_hand_is_entered_with_the_arrows_and_taken_back(new_phone, server):
    laptop = laptop_at(new_phone, server, game([None] * 2))
    tiles = laptop(".tile")
    press(laptop, "Down Enter Right Enter")
    expect(laptop(".chip")).to_have_count(2)
    press(laptop, "Control+z")
    expect(laptop(".chip")).to_have_count(1)
    expect(laptop("#spoken")).to_contain_text("Taken back for Ana, round 1: 1 × ")
    expect(tiles.nth(1)).to_be_focused()
    press(laptop, "Down")
    above, below = tiles.nth(1).bounding_box(), laptop(".tile:focus").bounding_box()
    assert below["x"] == above["x"] and 0 < below["y"] - above["y"] < 2 * above["height"]
    press(laptop, "Up")
    expect(tiles.nth(1)).to_be_focused()
    press(laptop, "Down " * 5 + "Right Right Enter")
    expect(laptop("#name")).to_have_text("Ben")
    expect(laptop(".palette")).to_be_focused()
    press(laptop, "Enter Right")
    expect(tiles.first).to_be_focused()
    expect(laptop(".chip")).to_have_count(0)
    press(laptop, "Meta+z")
    expect(laptop("#name")).to_have_text("Ana")


def test_the_other_screens_take_the_keys_too(new_phone, server):
    laptop = laptop_at(new_phone, server, stacks(None, None))
    press(laptop, "Down Enter")
    expect(laptop(".tower .piece")).to_have_text(["1"])
    press(laptop, "Control+z")
    expect(laptop(".tower .piece")).to_have_count(0)

    laptop.open(f"/g/{server.create(moves())}/turns")
    press(laptop, "Down Right Enter")
    laptop.shows("Ana took a blue 2", "#last")
    press(laptop, "Control+z")
    laptop.shows("Taken back", "#toast")

    laptop.open(f"/g/{server.create(moves())}/rows")
    press(laptop, "Down Enter Enter Control+z")
    expect(laptop(".laid .piece")).to_have_count(1)

    laptop.open(f"/g/{server.create(game([None] * 2))}/round/1/totals").page.keyboard.type("12\n")
    expect(laptop(".typed output")).to_have_text(["12", ""])
    press(laptop, "Control+z")
    expect(laptop(".typed output")).to_have_text(["", ""])


def test_a_pad_says_which_number_is_which(phone, server):
    phone.open(f"/g/{server.create(game([None] * 2))}/play").cards("Maki 3", "Sashimi", "Egg")
    expect(phone(".group .unseen")).to_have_text(
        [
            "Maki: 3 rolls; its points wait for the other hands.",
            "Sashimi: 0 points; 2 more for 10.",
            "Nigiri: 1 point.",
        ]
    )
    expect(phone("#points-spoken")).to_have_text("1 point, not yet counting Maki")


def test_the_share_panel_needs_no_script(new_phone, server):
    key = server.create(game(["egg", "squid"], rounds=1))
    phone = new_phone(SMALL, java_script_enabled=False).open(f"/g/{key}").share()
    expect(phone.named("Send to BG Stats")).to_be_in_viewport(ratio=1)
    phone.tap(phone("#share > summary"))
    expect(phone("#summary")).to_be_hidden()


def test_small_screens(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(roll(['pudding2', 'egg'], rounds=1))}")
    name, total = (phone(f".ranking {part}").first.bounding_box() for part in (".person", ".sum"))
    assert total["y"] < name["y"] + name["height"] / 2 < total["y"] + total["height"]

    phone.open(f"/g/{server.create(party([None] * 8))}/round/1/totals")
    assert phone("#totals-screen").bounding_box()["height"] <= SMALL[1]

    phone.open(f"/g/{server.create(stacks({'total': 7}, None))}/round/1/player/1")
    phone.shows("The total of Ana is typed: 7", ".towers")
    expect(phone("#empty, .tower, .flip").filter(visible=True)).to_have_count(0)

    phone.open(f"/g/{server.create(moves(players=5))}/turns")
    expect(phone(".board .piece small").first).to_have_css("font-size", "12px")

    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open(f"/g/{server.create(game([None] * 2))}/play").tap("Type totals")
