"""The start page under a thumb, and the pages around it with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import NAMES, game, party

# The words that a line break has cut in two.
BROKEN = """() => {
  const found = [], walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walk.nextNode()) {
    for (const word of walk.currentNode.data.matchAll(/[A-Za-z]+/g)) {
      const range = new Range();
      range.setStart(walk.currentNode, word.index);
      range.setEnd(walk.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) found.push(word[0]);
    }
  }
  return found;
}"""


def seated(phone):
    return [field.input_value() for field in phone(".names input:visible").all()]


def test_the_regulars_that_are_tapped_are_all_who_play(new_phone):
    phone = new_phone().start("Sushi Go!", *NAMES[:5])
    phone.press("Start")
    expect(phone(".palette")).to_be_visible()
    assert seated(phone.open("/new/sushi-go")) == NAMES[:5]
    phone.tap("Clear names")
    for name in ("Eli", "Ana", "Ben", "Cy", "Ana"):
        phone.tap(name)
    phone.tap("Move seat 3 up")
    assert seated(phone) == ["Eli", "Cy", "Ben"]
    expect(phone("[aria-pressed=true]")).to_have_text(["Ben", "Cy", "Eli"])
    phone.tap("Same as last time")
    assert seated(phone) == NAMES[:5]


def test_a_number_that_was_picked_stays(new_phone):
    phone = new_phone().start("Sushi Go!", "Ana", "Ben")
    phone.press("Start")
    expect(phone(".palette")).to_be_visible()
    phone.open("/new/sushi-go").page.get_by_role("radio", name="4").check()
    phone.tap("Ana")
    assert seated(phone) == ["Ben", "", "", ""]


def test_typing_replaces_a_name_that_was_filled_in(phone):
    phone.start("Sushi Go!", "Ana", "Ben").follow("Start")
    phone.open("/new/sushi-go").page.get_by_label("Player 1").tap()
    phone.page.keyboard.type("Cy")
    assert seated(phone) == ["Cy", "Ben"]


def test_home_keeps_just_count_in_sight_under_its_main_button(new_phone):
    phone = new_phone(SMALL)
    phone.import_games({"games": [game(["egg", "squid"], rounds=1) | {"uid": n} for n in "ab"]})
    for main in ("Play again", "Go on with the game"):
        expect(phone.open("/")(".just-count a").first).to_be_in_viewport(ratio=0.99)
        expect(phone(".main")).to_have_count(1)
        phone.tap(main)
        expect(phone(".palette")).to_be_visible()


def test_the_menus_that_fit_the_table_stand_first(phone):
    phone.open("/new/sushi-go-party")
    expect(phone(".presets input").nth(3)).to_have_value("dinner-for-two")
    phone.page.get_by_role("radio", name="8", exact=True).check()
    # Menu and Special order are for six at most.
    for place, name in enumerate(["party-sampler", "dinner-for-two", "points-platter"], 5):
        expect(phone(".presets input").nth(place)).to_have_value(name)
    expect(phone("[value=my-first-meal]")).to_be_checked()


def test_a_surprise_is_in_view(new_phone):
    phone = new_phone(SMALL).open("/new/sushi-go-party")
    phone.press("Surprise us")
    expect(phone(".surprise li")).to_have_count(7)
    expect(phone(".surprise")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["100%", "200%"])
def test_no_word_breaks_and_nothing_sticks_out(new_phone, server, size):
    players = ["Grandpa", "Alexander", "Alexandra", *NAMES[3:]]
    key = server.create(party([None] * 8) | {"players": players})
    pages = ["/players", "/players/1/look", "/join", "/more", "/menu", "/rules"]
    paths = ["/", "/dice", *(f"/g/{key}{page}" for page in pages)]
    for name in ("sushi-go", "sushi-go-party", "sushi-roll", "sushizock"):
        paths += [f"/new/{name}", f"/rules/{name}"]
    phone = new_phone(SMALL)
    for path in paths:
        page = phone.open(path).page
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        width = page.evaluate("document.documentElement.scrollWidth")
        assert (path, page.evaluate(BROKEN), width) == (path, [], SMALL[0])
