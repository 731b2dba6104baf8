"""Whole games with the host gone, on a phone that sleeps and is killed."""

import pytest
from playwright.sync_api import expect

from tests.games import ROWS, game, moves, party, roll, stacks
from tools import pocket


def test_sushi_go_from_the_first_visit_to_the_winner(new_phone, host):
    phone = new_phone(host.url()).install()
    phone.shows("works with no connection", "[data-step=ready]")
    phone.shows("Add to Home Screen", "[data-step=ready]")
    host.stop()
    phone.start("Sushi Go!", "Ana", "Ben", "Cy").tap("Start")

    def play_round():
        phone.hand("New pudding", "Maki 1")
        phone.hand("Tempura", "Tempura")
        phone.hand("Squid")

    # A round is 6 for the only maki, 5 for the tempura and 3 for the squid.
    play_round()
    phone.has_totals([6, 5, 3])
    key = phone.key
    phone.tap("Enter round 2")
    phone.hand("New pudding", "Maki 1")
    pocket.stop_worker(phone.page)
    phone.hand("Tempura", "Tempura")
    phone.cards("Squid")
    phone.saved()

    phone.restart(kill=True)
    assert phone.stored_totals(key) == [12, 10, 6]
    phone.open("/")(f"a[href*='{key}']").first.click()
    expect(phone("body")).to_have_attribute("data-game", key)
    phone.open(f"/g/{key}/round/2/player/3").hand()
    phone.tap("Enter round 3")
    play_round()
    phone.shows("Ana wins")
    phone.has_totals([18 + 6, 15 - 3, 9 - 3])


def test_sushi_go_party_tapped_and_typed(phone):
    key = phone.create(party([None, None], dishes="eel pudding"))
    phone.open(f"/g/{key}/play").hand("Eel", "Eel")
    phone.hand("Eel", "Squid")
    phone.has_totals([7, 0])
    phone.tap("Enter round 2")
    phone.hand("Egg")
    phone.hand("Salmon")
    phone.open(f"/g/{key}/round/3/totals").type("10 12 ")
    phone.count(Ana=2, Ben=0)
    phone.shows("Ana wins")
    assert phone.stored_totals(key) == [7 + 1 + 10 + 6, 0 + 2 + 12]


def test_sushi_roll(phone):
    key = phone.create(roll([None, None]))
    phone.open(f"/g/{key}/sheet")
    for number in (1, 2, 3):
        expect(phone("#sheet-screen:not(.stale)")).to_be_visible()
        phone.tap(f"Enter round {number}")
        phone.hand("Salmon", "Salmon")
        phone.hand("Egg")
    phone.count(Ana=0, Ben=2)
    phone.shows("Ana wins")
    assert phone.stored_totals(key) == [12, 3 + 1]


def test_sushizock_by_its_final_stacks(phone):
    key = phone.create(stacks(None, None))
    phone.open(f"/g/{key}/play")
    for values in ((5, 1, -2), (3, -1)):
        phone.take(*values)
        phone.hand()
    phone.shows("Ana wins")
    assert phone.stored_totals(key) == [3, 2]


def test_sushizock_turn_by_turn(phone):
    key = phone.create(moves())
    phone.open(f"/g/{key}/play").take(*ROWS["blue"][:6])
    pocket.stop_worker(phone.page)
    phone.take(*ROWS["blue"][6:])
    phone.saved()

    phone.restart(kill=True)
    assert [move["value"] for move in phone.stored(key)["document"]["moves"]] == ROWS["blue"]
    phone.open(f"/g/{key}/play").tap("Steal from Ben's blue")
    phone.answer("The top tile")
    phone.tap("Steal from Ana's blue")
    phone.answer("Tile 2")
    phone.take(*ROWS["red"])
    # Ana: 3 5 1 2 5 4 with −12. Ben: 1 2 4 6 3 6 with −11.
    expect(phone(".reveal .sum")).to_have_text(["8", "11"])
    phone.shows("Ben wins")


def test_a_tap_is_not_called_saved_while_the_disk_has_not_taken_it(phone):
    key = phone.create(game([None, None]))
    phone.open(f"/g/{key}/play").saved()
    with phone.disk_held():
        phone.cards("Squid")
        phone.shows("Not saved yet", "#sync")
    phone.saved()
    phone.restart(kill=True)
    assert phone.stored_totals(key) == [3, 0]


def test_two_tabs_keep_each_others_taps(phone):
    key = phone.create(game([None, None]))
    first = phone.open(f"/g/{key}/round/1/player/1").page
    phone.new_tab()
    second = phone.open(f"/g/{key}/round/1/player/2").page
    for tab, card in [(first, "Squid"), (second, "Egg"), (first, "Salmon"), (second, "Egg")]:
        phone.page = tab
        phone.cards(card)
        if card == "Salmon":
            pocket.stop_worker(tab)
    for tab, points in [(first, "5"), (second, "2")]:
        phone.page = tab
        expect(phone("#points b")).to_have_text(points)
        phone.saved()
    phone.restart()
    assert phone.stored_totals(key) == [5, 2]


def test_a_second_tab_follows_the_first(phone):
    key = phone.create(game([None, None]))
    sheet = phone.open(f"/g/{key}/sheet").page
    phone.new_tab()
    pad = phone.open(f"/g/{key}/round/1/player/1").page
    phone.new_tab()
    phone.open(f"/g/{key}/round/1/player/1")
    for points in ("3", "6"):
        phone.cards("Squid")
        expect(pad.locator("#points b")).to_have_text(points)
        expect(sheet.locator(".sheet .total").first).to_have_text(points)


def test_a_cold_start_shows_home_and_the_last_pad_before_the_app_answers(phone):
    phone.open_running("/").start("Sushi Go!", "Ana", "Ben").tap("Start")
    phone.hand("Egg")
    phone.saved()
    key = phone.key
    phone.has_kept("/", key)
    phone.sleep()
    with phone.disk_held():
        phone.open("/")(f"a[href*='{key}']").first.click()
        phone.shows("Ana", "main")
        phone.open(f"/g/{key}/round/1/player/2").cards("Squid", "Salmon")
        expect(phone(".chip")).to_have_count(2)
        phone.shows("Not saved yet", "#sync")
    phone.saved()
    expect(phone("#points b")).to_have_text("5")
    assert phone.stored_totals(key) == [1, 5]


def test_a_killed_browser_reopens_at_the_hand_that_was_being_entered(phone):
    phone.open_running("/").start("Sushi Go!", "</script>", "Ben").tap("Start")
    phone.hand("Egg")
    phone.cards("Squid")
    phone.saved()
    key = phone.key
    phone.has_kept_game(key)
    phone.kill_with_storage({})
    with phone.disk_held():
        phone.open(f"/g/{key}").has_totals([1, 3])
        phone.tap(phone(".dock .main"))
        phone.shows("Ben", "#name")
        phone.cards("Salmon")
        expect(phone(".chip")).to_have_count(2)
    phone.saved()
    assert phone.stored_totals(key) == [1, 5]


@pytest.mark.parametrize("is_forgotten", [True, False], ids=["older storage", "whole storage"])
def test_undo_after_a_kill_takes_back_the_last_cards_or_nothing(phone, is_forgotten):
    key = phone.create(game(["egg", "egg"]))
    phone.open(f"/g/{key}/round/2/totals").type("12 15 ")
    phone.tap("Enter round 3")
    phone.tap("Tap cards")
    phone.saved()
    storage = phone.page.evaluate("({ ...localStorage })")
    phone.cards("Squid", "Squid", "Salmon", "Egg")
    phone.saved()
    phone.kill_with_storage(storage if is_forgotten else phone.page.evaluate("({...localStorage})"))

    phone.open(f"/g/{key}/round/3/player/1")
    for card in ("Egg", "Salmon"):
        phone.tap("Undo")
        phone.shows("Nothing to undo" if is_forgotten else card, "#toast")
    phone.saved()
    assert phone.stored_totals(key) == [1 + 12 + (9 if is_forgotten else 6), 1 + 15]


@pytest.mark.parametrize(
    ("more", "cards"),
    [("Remove Squid", {"maki3": 1}), ("Egg", {"maki3": 1, "squid": 1, "egg": 1})],
)
def test_a_queue_that_a_kill_brings_back_changes_nothing_and_asks_nothing(phone, more, cards):
    phone.open_running("/").start("Sushi Go!", "Ana", "Ben").tap("Start")
    phone.saved()
    key = phone.key
    phone.sleep()
    with phone.disk_held():
        phone.open(f"/g/{key}/round/1/player/1").cards("Maki 3", "Squid")
        phone.page.wait_for_timeout(6000)  # by then Chromium has written the queue to its disk
        older = phone.page.evaluate("({ ...localStorage })")
    phone.saved()
    phone.tap(phone.tile(more) if more == "Egg" else more)
    phone.saved()

    def reopen():
        phone.open(f"/g/{key}/round/1/player/1").saved()
        expect(phone(".chip")).to_have_count(len(cards))
        expect(phone("dialog")).to_have_count(0)
        assert phone.stored(key)["document"]["rounds"][0][0]["cards"] == cards

    phone.restart(kill=True)
    reopen()  # with the storage as the kill left it
    phone.page.evaluate(
        "older => (localStorage.clear(), Object.assign(localStorage, older))", older
    )
    reopen()  # and as the worst kill could have left it


def test_no_page_is_blank_while_python_starts(phone):
    with phone.disk_held():
        phone.open("/rules/sushi-go").shows("Starting…")
        # By now Python is on its way, which must not keep the next page waiting either.
        phone.open("/").shows("Sushizock")
        phone.open("/rules/sushi-go").shows("Starting…")
    phone.shows("Tempura")
