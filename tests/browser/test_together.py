"""Several phones, and bad Wi-Fi."""

import shutil
import sys
from collections import Counter
from contextlib import contextmanager
from itertools import count, zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.phone import ROUND, ROUND_POINTS
from tests.games import NAMES, game
from tools.server import CHECKOUT, Server


def stored_cards(server, key):
    return [hand and hand.get("cards") for hand in server.game(key)["document"]["rounds"][0]]


def as_counts(labels):
    names = (label.lower().removeprefix("new ").replace("maki ", "maki") for label in labels)
    return Counter(name.replace(" ", "-") for name in names)


@pytest.fixture
def table(new_phone, server):
    """Four phones that have each opened the invitation and picked a seat."""
    key = server.create(game([None] * 4))
    phones = [new_phone().open(f"/g/{key}/join") for _ in range(4)]
    for phone, name in zip(phones, NAMES, strict=False):
        phone.tap(name)
        phone.shows(name, "#name")
    return key, phones


def test_four_phones_at_once_with_one_offline_and_one_losing_answers(table, server):
    key, phones = table
    ana, ben, cy, dee = phones
    calls = count()

    def drop_every_other_answer(route):
        if route.request.method == "GET":
            return route.continue_()
        response = route.fetch(url=route.request.url.replace("pad.test", "127.0.0.1"))
        return route.abort() if next(calls) % 2 == 0 else route.fulfill(response=response)

    cy.page.route("**/pad", drop_every_other_answer)
    dee.has_all_screens().context.set_offline(True)
    for taps in zip_longest(*ROUND):
        for phone, label in zip(phones, taps, strict=True):
            phone.cards(*filter(None, [label]))
    for phone in (ana, ben, cy):
        phone.saved()
        phone.tap("Done")
    ana.shows("Waiting for Dee.")

    dee.shows("Not saved yet", "#sync")
    dee.shows("…", "#points")
    dee.tap("Done")
    dee.shows("Dee, round 1: ", "#waiting")
    dee.page.close()
    dee.context.set_offline(False)
    assert stored_cards(server, key)[3] is None
    dee.new_tab()
    dee.open(f"/g/{key}")
    for phone in phones:
        phone.has_totals(ROUND_POINTS)
    assert stored_cards(server, key) == [as_counts(cards) for cards in ROUND]
    assert next(calls) >= 2
    ben.tap("Enter round 2")
    ben.shows("Ben", "#name")


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep the other", {"egg": 1}), ("Use this version", {"squid": 2})]
)
def test_on_one_hand_the_loser_sees_both_and_chooses(table, server, choice, kept):
    key, (ana, ben, *_) = table
    ben.tap("Ana", "#seats")
    ben.context.set_offline(True)
    ben.cards("Squid", "Squid")
    ana.cards("Egg")
    ana.saved()
    ben.context.set_offline(False)
    ben.shows("1 × Egg", "dialog")
    ben.shows("2 × Squid", "dialog")
    assert stored_cards(server, key)[0] == {"egg": 1}
    ben.answer(choice)
    ben.saved()
    assert stored_cards(server, key)[0] == kept
    expect(ana(".chip")).to_have_count(sum(kept.values()))


def test_an_update_changes_points_but_not_focus(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").cards("Maki 1")
    phone.shows("0 + Maki?", "#points")
    phone.named("Remove Maki 1").focus()
    server.call("PUT", f"/api/v1/games/{key}/rounds/1/hands/2", {"hand": ["maki2"], "base": 0})
    phone.shows("3", "#points")
    expect(phone.named("Remove Maki 1")).to_be_focused()


def test_undo_does_not_wipe_another_phones_change(phone, server):
    key = server.create(game([None, None]))
    phone.open(f"/g/{key}/play").cards("Egg")
    phone.saved()
    server.call("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", {"hand": ["squid"], "base": 1})
    phone.shows("3", "#points")
    phone.tap("Undo")
    phone.shows("changed elsewhere", "#toast")
    assert server.game(key)["version"] == 3


def test_one_phone_goes_on_through_a_round_and_a_restart(phone, server):
    key = server.create(game([None] * 4))
    phone.open(f"/g/{key}/play").saved()
    server.kill()
    try:
        for cards in ROUND:
            phone.hand(*cards)
        phone.tap("Enter round 2")
        phone.cards("Squid")
    finally:
        server.start()
    phone.saved()
    phone.tap("Score sheet")
    phone.has_totals([17 + 3, 17, 8, 12])


def test_a_refused_write_is_shown_and_does_not_block_the_pad(phone, server):
    key = server.create(game([{"cards": {"egg": 100}}, None]))
    phone.open(f"/g/{key}/round/1/player/1").cards("Squid")
    phone.shows("100 at most", "dialog")
    phone.answer("Let these taps go")
    phone.hand()
    phone.answer("We played it that way")
    phone.hand("Salmon")
    phone.has_totals([100, 2])


def test_unsent_taps_follow_a_player_whose_seat_moves_up(table, server):
    key, (ana, ben, cy, _) = table
    for phone in (ben, cy):
        phone.context.set_offline(True)
        phone.cards("Squid", "Egg" if phone is cy else "Salmon")
    ana.remove_player(key, 2)
    for phone in (ben, cy):
        phone.context.set_offline(False)
    ben.shows("Ben, round 1: 1 × Salmon, 1 × Squid", "dialog")
    expect(cy("#seats button")).to_have_count(3)
    cy.saved()
    ben("dialog[open]").evaluate("(question) => (question.dataset.same = 'yes')")
    ana.open(f"/g/{key}/round/2/player/1").cards("Egg")
    ana.saved()
    ben.page.wait_for_timeout(300)
    expect(ben("dialog[open]")).to_have_attribute("data-same", "yes")
    ben.answer("Let these taps go")
    assert stored_cards(server, key) == [None, {"squid": 1, "egg": 1}, None]


def test_unsent_taps_are_kept_in_a_round_that_is_no_longer_scored(new_phone, server):
    key = server.create(game(["egg", "egg"]))
    host, guest = new_phone(), new_phone().open(f"/g/{key}/play")
    guest.context.set_offline(True)
    guest.cards("Egg")
    guest.shows("Not saved yet", "#sync")
    guest.cards("Egg", "Squid")
    guest.page.close()
    host.open(f"/g/{key}/finish").press("Finish after round 1")
    host.shows("share the win")
    guest.context.set_offline(False)
    guest.new_tab()
    guest.open(f"/g/{key}")
    guest.page.wait_for_function("() => !Object.keys(localStorage).join().includes('queue')")
    assert server.game(key)["document"]["rounds"][1][0]["cards"] == {"egg": 2, "squid": 1}


def test_taps_for_a_deleted_game_can_be_seen_and_let_go(new_phone, server):
    key = server.create(game([None, None]))
    host, guest = new_phone(), new_phone().open(f"/g/{key}/play")
    guest.context.set_offline(True)
    guest.cards("Egg")
    guest.page.close()
    host.open(f"/g/{key}/more").press("Delete")
    host.shows("is deleted")
    guest.context.set_offline(False)
    guest.new_tab()
    guest.open("/").tap("Show them")
    guest.shows("Ana, round 1: 1 × Egg", "dialog")
    guest.answer("Let these taps go")
    expect(guest("#unsent")).to_be_hidden()


@pytest.mark.parametrize("page", [None, "/sheet"])
def test_taps_for_a_deleted_game_are_saved_once_it_is_back(new_phone, server, page):
    key = server.create(game([None, None]))
    host, guest = new_phone(), new_phone().open(f"/g/{key}/play")
    guest.context.set_offline(True)
    guest.cards("Squid")
    host.open(f"/g/{key}/more").press("Delete")
    host.shows("is deleted")
    guest.context.set_offline(False)
    guest.shows("This game was deleted", "dialog")
    if page:
        guest.page.close()
    host.press("Bring it back")
    if page:
        guest.new_tab()
        guest.open(f"/g/{key}{page}")
    host.has_totals([3, 0])
    expect(guest("dialog")).to_have_count(0)


def test_where_the_page_is_secure_the_last_game_opens_with_no_connection(new_phone, server):
    key = server.create(game([None, None]))
    phone = new_phone(secure=True).open(f"/g/{key}/play")
    phone.hand("Egg")
    phone.saved()
    phone.is_kept_for_offline()
    server.kill()
    try:
        phone.page.reload()
        phone.shows("Ben", "#name")
        phone.cards("Squid")
        phone.open("/").cards("Salmon")
    finally:
        server.start()
    phone.saved()
    assert stored_cards(server, key) == [{"egg": 1}, {"squid": 1, "salmon": 1}]


def test_an_upgrade_of_the_server_reaches_an_open_pad(browser, tmp_path):
    with copy_of_the_app(tmp_path) as (server, style), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/g/{server.create(game([None, None]))}/play")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        server.kill()
        style.write_text(style.read_text() + "#name { letter-spacing: 7px; }")
        server.start()
        expect(page.locator("#name")).to_have_css("letter-spacing", "7px")


@contextmanager
def copy_of_the_app(folder):
    for name in ("scorepad", "scoring", "static", "templates"):
        shutil.copytree(CHECKOUT / name, folder / name)
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); import scorepad.__main__"
    with Server(folder / "games.db", program=[sys.executable, "-c", start]) as server:
        yield server, folder / "static/css/base.css"
