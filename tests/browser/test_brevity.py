"""As quick and as short as paper: taps, words and screens."""

import re

import pytest
from playwright.sync_api import expect

from scoring import languages
from tests.browser.phone import LARGE, SMALL
from tests.games import ROWS, game, moves, party, take
from tools.samples import dealt_game


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_typed_game_of_four_takes_43_taps_and_its_rematch_is_typed(new_phone, server, size):
    phone = new_phone(size).open(f"/g/{server.create(game([None] * 4))}/round/1/totals")
    for number in (1, 2, 3):
        phone.shows(f"Round {number} Without desserts", "h1")
        phone.type("12 15 10 21 ")
        if number < 3:
            phone.tap(f"Enter round {number + 1}")
    for name, puddings in {"Ana": 4, "Ben": 0, "Cy": 2, "Dee": 1}.items():
        phone.tap(f"{name}, Puddings: {puddings}")
    phone.tap("Done")
    phone.shows("Dee wins")
    expect(phone(".ranking .sum")).to_have_text(["63", "42", "39", "30"])
    assert phone.taps == 43

    phone.follow("Rematch")
    phone.shows("Round 1 Without desserts", "h1")
    phone.follow("Tap cards")
    phone.cards("Egg")
    phone.saved()
    expect(phone.open(f"/g/{phone.key}/play")(".palette")).to_be_visible()


def test_a_sum_is_typed_as_it_is_counted_and_outlasts_a_reload(phone, server):
    phone.open(f"/g/{server.create(game([None] * 4))}/round/1/totals")
    phone.type("5- 12+7+")
    phone.page.reload()
    expect(phone(".typed .current")).to_have_text("Ben19")
    phone.type("+3 9-12")
    expect(phone(".typed output")).to_have_text(["−5", "22", "−3", ""])
    phone.type(" 0 ")
    phone.has_totals([-5, 22, -3, 0])


def test_a_double_tap_skips_nobody_and_a_correction_starts_anew(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/round/1/totals")
    phone.type("12")
    phone(".keypad [value=next]").dblclick()
    phone.type("7")
    phone.tap(phone(".typed button").first)
    phone.type("21")
    expect(phone(".typed output")).to_have_text(["21", "7", ""])


def test_the_pads_keypad_adds_too(phone, server):
    phone.open(f"/g/{server.create(game([None] * 2))}/round/1/player/1").tap(phone("#sum"))
    phone.keys("1", "2", "Plus", "7")
    phone.shows("12+7 = 19", "dialog")
    phone.answer("OK")
    expect(phone("#points b")).to_have_text("19")


def test_everyone_is_shown_and_told_the_rounds_result(new_phone, server):
    worthless = " sashimi sashimi tempura pudding pudding"
    cy = {"cards": (worthless + " chopsticks" * 3).split(), "done": False}
    ana, ben = "maki3 squid wasabi wasabi" + worthless, "maki1 wasabi wasabi wasabi" + worthless
    key = server.create(game([ana, ben, cy]))
    watcher = new_phone(SMALL).open(f"/g/{key}")
    new_phone().open(f"/g/{key}/round/1/player/3").hand("Egg")
    told = (
        "Round 1 points: Ana 9, Ben 3, Cy 1. Ana leads. Maki went to Ana, then Ben. Round 2: Deal 9"
    )
    watcher.shows(told, "#spoken")
    for part in (".outcome", ".sheet", ".dock .main"):
        expect(watcher(part)).to_be_in_viewport(ratio=1)


def test_the_sheet_after_two_rounds_has_at_most_45_words(phone, server):
    whole = dealt_game(3)
    phone.open(f"/g/{server.create(whole | {'rounds': whole['rounds'][:2]})}")
    assert 10 < len(re.findall(r"[A-Za-z]+", phone("body").inner_text())) <= 45


def test_the_end_fits_one_screen(phone, server):
    phone.open(f"/g/{server.create(dealt_game(3))}")
    for part in (phone(".winner"), phone(".ranking"), phone(".served").last, phone(".dock")):
        expect(part).to_be_in_viewport(ratio=1)
    assert phone.page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 1.3
    phone.tap(phone("#rounds > summary"))
    expect(phone(".chart").first).to_be_visible()
    phone.tap(phone("#share > summary"))
    expect(phone.named("Send to BG Stats")).to_be_in_viewport(ratio=1)


def test_a_claim_goes_into_the_hand_and_its_player_is_asked_nothing(new_phone, server):
    key = server.create(party([None] * 3, dishes="uramaki"))
    ana, cy = new_phone(SMALL).open(f"/g/{key}/sheet"), new_phone()
    ana.tap("Cy", within=".race")
    ana.shows("who gets the 5.")
    cy.open(f"/g/{key}/round/1/player/3").cards("Egg")
    expect(cy(".chip")).to_have_count(2)
    expect(cy(".tile.spent")).to_have_text(re.compile("Claim 2"))
    cy.shows("next", ".tile:has-text('Claim 5')")


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_wordiest_menu_fits_one_screen(new_phone, server, size):
    dishes = "uramaki onigiri edamame dumpling spoon chopsticks pudding"
    key = server.create(party([None] * 3, dishes=dishes))
    phone = new_phone(size, locale="de").open(f"/g/{key}/dishes")
    expect(phone(".brief")).to_be_in_viewport(ratio=1)


def test_a_tile_is_named_by_its_card_and_described_by_its_count_and_worth(phone, server):
    phone.open(f"/g/{server.create(game([None] * 2))}/play").cards("Egg", "Tempura", "Tempura")
    for label, spoken in {
        "Egg": "1 in the hand, 1 point",
        "Tempura": "2 in the hand, 5 for each set of 2.",
        "Squid on wasabi": "9 points",
    }.items():
        expect(phone.tile(label)).to_have_accessible_name(label)
        expect(phone.tile(label)).to_have_accessible_description(spoken)


def test_a_short_hand_is_not_ticked_off_and_a_notice_covers_no_tab(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/play").hand("Wasabi")
    expect(phone(".seats small").first).to_have_text("check?")
    phone.tap("Undo")
    assert phone("#toast").bounding_box()["y"] >= phone(".held").bounding_box()["y"]


def test_a_wrong_tile_in_the_rows_takes_two_taps(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(moves(rows=ROWS))}/rows")
    phone.tap(phone("#laid-blue button").first)
    phone.take(5)
    expect(phone("[name=blue]")).to_have_value(" ".join(map(str, [5, *ROWS["blue"][1:]])))


PEOPLE = [
    "Johanna",
    "Johannes",
    "Sebastian",
    "Maximiliane Kubs",
    "Maximiliane Kabs",
    "",
    "",
    "李雷",
]
CUT = """() => [...document.querySelectorAll(".called")].filter((name) => {
  if (!name.checkVisibility() || name.closest(".unseen")) return false;
  const range = new Range();
  range.selectNodeContents(name);
  const text = range.getBoundingClientRect();
  const frame = name.closest("#name, button, a, th, li, label, section").getBoundingClientRect();
  const beyond = [frame.left - text.left, text.right - frame.right, text.bottom - frame.bottom - 3];
  return Math.max(...beyond) > 1 || (name.innerText.includes("…") && !name.closest(".pad"));
}).map((name) => name.innerText)"""


@pytest.mark.parametrize("code", languages.codes())
def test_names_are_whole_at_320_px(new_phone, server, code):
    eight = party(["egg"] * 8, [None] * 8, dishes="uramaki") | {"players": PEOPLE}
    key, over = server.create(eight), server.create(eight | {"ended": True})
    five = server.create(moves(take(1, 3), take(2, -1)) | {"players": [*PEOPLE[:4], ""]})
    pages = ["sheet", "round/1", "round/2/totals", "round/2/player/3", "round/2/player/6"]
    phone, found = new_phone((320, 640), locale=code), {}
    for path in (*(f"{key}/{page}" for page in pages), over, f"{five}/turns"):
        phone.open(f"/g/{path}")
        for size in ("100%", "150%"):
            phone.page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
            phone.page.evaluate("dispatchEvent(new Event('resize'))")
            if cut := phone.page.evaluate(CUT):
                found[f"{path[32:]} {size}"] = cut
            tabs = phone(".seats .called").all_inner_texts()
            assert len(set(tabs)) == len(tabs)
    assert found == {}
