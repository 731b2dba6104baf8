"""The pads say what a card is worth, what is missing, and whose entry is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import LARGE, SMALL
from tests.games import ROWS, game, moves, party, stacks, take

FAKE_LOCK = """
window.locks = [];
const request = async () => locks[locks.push(new EventTarget()) - 1];
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def first_pad(phone, server, document):
    return phone.open(f"/g/{server.create(document)}/round/1/player/1")


def test_tiles_and_groups_explain_the_points(phone, server):
    first_pad(phone, server, game([None] * 3))
    expect(phone.tile("Tempura")).to_contain_text("×2 = 5")
    phone.cards("Egg")
    expect(phone("#points")).to_have_text("1 point")
    phone.cards("Sashimi", "Maki 3", "Squid on wasabi", "Sashimi", "New pudding")
    expect(phone(".caption b")).to_have_text(["10", "0", "?", ""])
    expect(phone(".caption span")).to_have_text(["", "one more for 10", "3 rolls", "for the end"])
    expect(phone("#points")).to_have_text("10 + Maki?")
    expect(phone("#seats small")).to_have_text(["up now", "not yet", "not yet"])


def test_the_running_total_holds_the_earlier_rounds(phone, server):
    phone.open(f"/g/{server.create(game(['squid pudding', 'egg'], [None, None]))}/play")
    phone.cards("Salmon")
    phone.shows("Total 5", "#running")
    expect(phone(".kept")).to_have_accessible_name("From earlier rounds: 1 pudding")


def test_a_group_shows_no_points_for_cards_that_are_not_saved(phone, server):
    first_pad(phone, server, game([None, None])).cards("Tempura")
    phone.shows("one more for 5", ".caption")
    phone.context.set_offline(True)
    phone.cards("Tempura")
    expect(phone(".chip")).to_have_count(2)
    expect(phone(".caption")).to_have_text("")


@pytest.mark.parametrize("size", [LARGE, SMALL])
@pytest.mark.parametrize(
    "cards",
    [
        "maki1 maki2 tempura sashimi dumpling egg wasabi pudding chopsticks soy",
        "maki1 maki1" + " dumpling" * 6 + " pudding pudding",
        "maki3 maki2 tempura sashimi sashimi egg dumpling pudding",
    ],
)
def test_a_full_hand_fits_and_no_chip_slides(new_phone, server, size, cards):
    phone = first_pad(new_phone(size), server, game([cards, None], soy=True))
    phone.saved()
    places = "chips => chips.map(chip => chip.getBoundingClientRect().toJSON())"
    before = phone(".chip").evaluate_all(places)
    assert phone(".tray").evaluate("e => e.scrollHeight <= e.clientHeight")
    expect(phone("#next")).to_be_in_viewport(ratio=1)
    for gone in range(1, 4):
        phone.tap(phone(".chip").first)
        phone.saved()
        assert phone(".chip").evaluate_all(places) == before[gone:]


def test_a_new_game_says_what_to_deal_until_the_first_card(new_phone, server):
    phone = first_pad(new_phone(SMALL), server, party([None] * 6))
    phone.shows("Shuffle in 7 desserts. Deal 8 cards each, and pass left.", "#deal")
    expect(phone.named("Invite")).to_be_in_viewport(ratio=1)
    phone.hand("Egg")
    phone.shows("Tap each card", "#empty")
    expect(phone("#deal")).to_be_hidden()
    first_pad(phone, server, stacks(None, None)).tap("Invite")
    phone.page.wait_for_url("**/invite*")


def test_the_picker_keeps_players_and_rounds_apart(new_phone, server):
    document = game([None, None]) | {"players": ["Alexander", "Alexandra"]}
    phone = first_pad(new_phone(SMALL), server, document)
    phone.tap(phone("#who"))
    expect(phone("dialog :is(h2, h3)")).to_have_text(
        ["Whose hand in round 1?", "Another round", "Something else"]
    )
    expect(phone("dialog .called")).to_have_text(["Alexander", "Alexandra"])
    phone.tap(phone("dialog button:has(.p-blue)"))
    expect(phone("#who .p-blue")).to_be_visible()


def test_peek_fits_five_players_on_a_small_screen(new_phone, server):
    key = server.create(moves(*(take(1, v) for v in ROWS["blue"][:7]), players=5, rows=ROWS))
    phone = new_phone(SMALL).open(f"/g/{key}/turns?peek=1")
    expect(phone(".board .score")).to_have_count(5)
    assert phone(".held").evaluate("e => e.scrollHeight <= e.clientHeight")


def test_large_text_doubles_the_labels(new_phone, server):
    phone = first_pad(new_phone(SMALL), server, game([None] * 4))
    sizes = "all => all.map(e => parseFloat(getComputedStyle(e).fontSize))"
    labels = phone(".tile .name, #tally, #name, #points, #next")
    before = labels.evaluate_all(sizes)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert labels.evaluate_all(sizes) == pytest.approx([2 * size for size in before], abs=0.01)
    assert phone(".pad").evaluate("e => e.scrollWidth <= innerWidth")


@pytest.mark.parametrize("document", [game([None, None]), moves()], ids=["hands", "turns"])
def test_the_screen_stays_on_also_after_the_page_was_hidden(phone, server, document):
    phone.page.add_init_script(FAKE_LOCK)
    phone.open(f"/g/{server.create(document)}/play").saved()
    assert phone.page.evaluate("locks.length") == 1
    phone.page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.page.evaluate("locks.length") == 2
