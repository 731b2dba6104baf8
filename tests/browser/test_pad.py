"""One phone that goes round the table."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.phone import LARGE, ROUND, ROUND_POINTS, SMALL
from tests.games import NAMES, game, party, stacks

both_sizes = pytest.mark.parametrize("size", [LARGE, SMALL], ids=["390x844", "320x450"])


@both_sizes
def test_a_round_of_32_cards_takes_34_taps(new_phone, server, size):
    phone = new_phone(size).open(f"/g/{server.create(game([None] * 4))}/play")
    assert phone.page.evaluate("isSecureContext") is False
    for cards in ROUND:
        phone.hand(*cards)
    phone.has_totals(ROUND_POINTS)
    expect(phone(".sheet")).to_be_in_viewport(ratio=1)
    assert phone.taps == 34


def test_wasabi_and_nigiri_tapped_apart_raise_one_question(new_phone, server):
    phone = new_phone(SMALL).open(f"/g/{server.create(game([None] * 4))}/play")
    phone.hand("Squid", "Wasabi", *(card for card in ROUND[0] if "wasabi" not in card))
    phone.answer("Squid")
    phone.hand(*ROUND[1])
    phone.hand(*ROUND[2])
    phone.hand("Wasabi", "Salmon", *ROUND[3][1:])
    expect(phone("dialog button")).to_have_text(["Salmon", "Squid", "Nothing"])
    phone.answer("Salmon")
    phone.has_totals(ROUND_POINTS)


def test_nothing_on_the_wasabi_is_not_asked_again(phone, server):
    phone.open(f"/g/{server.create(game([None, None]))}/play")
    phone.hand("Egg", "Wasabi")
    phone.answer("Nothing")
    phone.tap("Undo")
    phone.hand()
    phone.hand("Squid")
    phone.has_totals([1, 3])


@both_sizes
def test_a_whole_game_a_correction_after_the_end_and_a_rematch(new_phone, size):
    phone = new_phone(size).start("Sushi Go!", "Ana", "Ben", "Cy")
    phone.tap("Start")
    for number in (1, 2, 3):
        if number > 1:
            phone.tap(f"Enter round {number}")
            expect(phone(".kept .art")).to_have_count(number - 1)
        phone.hand("New pudding", "Maki 1")
        phone.hand("Tempura", "Tempura")
        phone.hand("Squid")
    phone.shows("Ana wins")
    phone.has_totals([24, 12, 6])

    phone("#rounds > summary").click()
    phone.press("3 points: Cy, round 1")
    phone.shows("1 squid: worth 3")
    phone("#round-1").get_by_text("Change it", exact=True).click()
    phone.hand("Maki 2", "Squid on wasabi", "Egg")
    phone.has_totals([21, 12, 22])
    phone.shows("Cy wins")
    phone.tap("Rematch")
    phone.shows("0 of 9")


def test_reload_and_back_lose_nothing(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/play")
    phone.hand("Egg")
    phone.cards("Squid", "Dumpling")
    phone.page.reload()
    phone.shows("Ben", "#name")
    expect(phone(".chip")).to_have_count(2)
    phone.cards("Dumpling")
    phone.shows("6", "#points")
    phone.page.go_back()
    expect(phone(".chip")).to_have_text(["Egg"])


def test_chips_undo_across_players_and_a_negative_total(new_phone, server):
    key = server.create(game([None, None]))
    phone = new_phone(SMALL).open(f"/g/{key}/play")
    phone.cards("Egg", "Salmon", "Squid")
    phone.tap("Remove Salmon")
    phone.hand()
    phone.cards("Tempura")
    for _ in range(3):
        phone.tap("Undo")
    phone.shows("Ana", "#name")
    phone.shows("6", "#points")
    phone.tap("123")
    phone.keys("Minus", "1", "2", "OK")
    phone.shows("−12", "#points")
    assert server.game(key)["document"]["rounds"] == [[{"done": False, "total": -12}, None]]


def test_a_double_tap_does_not_hit_what_appears_under_it(phone, server):
    key = server.create(game([None] * 3))
    phone.open(f"/g/{key}/sheet").double_tap("Enter round 1", then="#tally:has-text('0 of 9')")
    phone.cards("Egg", "Salmon", "Squid", "Wasabi")
    phone.double_tap("Remove Egg", then="#tally:has-text('3 of 9')")
    phone.double_tap("Next", then="dialog")
    phone.double_tap("Squid", within="dialog", then="#name:has-text('Ben')")
    phone.cards("Egg")
    phone.double_tap("Next", then="#name:has-text('Cy')")
    phone.saved()
    hands = server.game(key)["document"]["rounds"][0]
    assert [hand and hand["cards"] for hand in hands] == [
        {"salmon": 1, "squid-on-wasabi": 1},
        {"egg": 1},
        None,
    ]


def test_overlapping_taps_both_count_and_a_finger_that_slides_off_does_not(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/play").saved()
    screen = phone.context.new_cdp_session(phone.page)
    boxes = [phone.tile(label).bounding_box() for label in ("Egg", "Squid")]
    egg, squid = ({"x": b["x"] + 20, "y": b["y"] + 20, "id": n} for n, b in enumerate(boxes))
    for kind, *fingers in [
        *(["Start", egg], ["Move", egg | {"y": 200}], ["End"]),
        *(["Start", egg], ["Start", egg, squid], ["End", egg], ["End"]),
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    phone.shows("4", "#points")
    expect(phone(".chip")).to_have_text(["Egg", "Squid"])


def test_a_hand_under_the_wrong_player(phone, server):
    phone.open(f"/g/{server.create(game([None] * 3))}/play")
    phone.cards("Squid")
    phone.tap(phone("#who"))
    phone.answer("This is not Ana's")
    phone.tap("Cy")
    phone.has_totals([0, 0, 3])


@both_sizes
def test_sushizock_from_final_stacks(new_phone, size):
    phone = new_phone(size).start("Sushizock", "Ana", "Ben")
    phone.tap("Start")
    for name in ("blue 2", "blue 1", "blue 5", "red −2", "red −1"):
        phone.tap(name, ".palette")
    expect(phone(".dropped")).to_have_text(["5"])
    phone.tap("Flip the blue")
    expect(phone(".dropped")).to_have_text(["2"])
    phone.tap("Next: Ben")
    for name in ("blue 6", "red −4", "red −3", "Other"):
        phone.tap(name, ".palette")
    for name in ("Blue", "7", "OK"):
        phone.answer(name)
    phone.tap("blue stack")
    phone.keys("6", "Remove it")
    phone.tap("Done")
    expect(phone(".reveal .sum")).to_have_text(["3", "0"])
    phone.shows("Ana wins")


def test_eight_play_party_with_the_widest_menu(new_phone):
    phone = new_phone(SMALL).start("Sushi Go Party!", *NAMES)
    phone.page.get_by_label("Build your own").check()
    phone.shows("Rolls: the menu needs 1", "#advice")
    for dish in ("Uramaki", "Onigiri", "Eel", "Tofu", "Wasabi", "Soy sauce", "Fruit"):
        phone.page.get_by_role("checkbox", name=dish).check()
    expect(phone("#advice p")).to_have_count(0)
    phone.tap("Start")
    for number in (1, 2, 3):
        if number > 1:
            phone.tap(f"Enter round {number}")
        phone.hand("Claim 8", "Tofu")
        phone.hand("Claim 8", "Eel")
        phone.hand("Uramaki 5")
        for shape in ("Circle", "Square"):
            phone.cards("Onigiri…")
            phone.answer(shape)
        phone.hand()
        phone.cards("Fruit…")
        phone.answer("Two melons")
        phone.hand()
        if number == 2:  # it could be the card of round 1 again
            phone.answer("2 fruit cards")
        phone.hand("Tofu", "Tofu")
        phone.hand("Soy sauce", "Egg")
        phone.hand("Squid on wasabi")
    # No fruit is −6. Six melons are 10 − 2 − 2.
    phone.has_totals([30 - 6, 15 - 6, 6 - 6, 12 - 6, 6, 18 - 6, 15 - 6, 27 - 6])
    phone.shows("Ana wins")


def test_a_whole_game_of_sushi_roll(new_phone):
    phone = new_phone(SMALL).start("Sushi Roll", "Ana", "Ben")
    phone.tap("Start")
    for number in (1, 2, 3):
        if number > 1:
            phone.tap(f"Enter round {number}")
        phone.hand("Maki 2", "Sashimi", "Sashimi")
        phone.hand("Maki 2", "Pudding 2", "Tempura")
    phone.count(Ana=3, Ben=0)
    phone.has_totals([3 * 12 + 1, 3 * 7 + 6])


@both_sizes
@pytest.mark.parametrize(
    "document",
    [
        game([None] * 5),
        party([None] * 8, dishes="uramaki onigiri fruit soy tea"),
        stacks(None, None),
    ],
    ids=lambda document: document["game"],
)
def test_nothing_shifts_under_the_thumb(new_phone, server, size, document):
    names = ["W" * 40, "李雷" * 20, *document["players"][2:]]
    phone = new_phone(size).open(f"/g/{server.create(document | {'players': names})}/play")
    targets = ".palette button, .foot button"
    layout = (
        f"[...document.querySelectorAll('{targets}')].map(e => e.getBoundingClientRect().toJSON())"
    )
    before = phone.page.evaluate(layout)
    for _ in range(16):
        phone.tap(phone(".palette button").first)
    phone.saved()
    assert phone.page.evaluate(layout) == before
    fits = "e => e.scrollHeight <= innerHeight && e.scrollWidth <= innerWidth"
    assert phone(".pad").evaluate(fits)


def test_the_first_load_is_light_and_then_cached(phone, server):
    key = server.create(party([None] * 8, dishes="uramaki onigiri fruit"))
    entries = """['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type))
        .map(e => [e.name, e.transferSize])"""
    page = phone.page.goto(f"/g/{key}/round/1/player/1").text()
    phone.has_all_screens().saved()
    loaded = phone.page.evaluate(entries)
    later = page.partition('<template id="later">')[2].partition("</template>")[0]
    for_the_pad = [size for url, size in loaded if f'"{urlsplit(url).path}"' not in later]
    assert all(url.startswith("http://pad.test:") for url, _ in loaded)
    assert 10_000 < sum(for_the_pad) <= 80_000
    phone.open(f"/g/{key}/round/1/player/2").saved()
    assert {size for url, size in phone.page.evaluate(entries) if "/static/" in url} == {0}
