"""No phone is left with a page that leads nowhere."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.others import put_hand, put_move, totals
from tests.games import all_takes, game, moves


@contextmanager
def stopped(server):
    """The phone still has its Wi-Fi, so it cannot know beforehand."""
    server.kill()
    try:
        yield
    finally:
        server.start()


def test_the_next_round_is_entered_from_the_sheet_with_no_connection(phone, server):
    key = server.create(game(["egg", "salmon"]))
    phone.open(f"/g/{key}/sheet")
    phone.context.set_offline(True)
    phone.tap("Enter round 2")
    phone.hand("Squid")
    phone.page.go_back()
    phone.page.go_back()
    phone.tap("Enter round 2")
    phone.shows("Ben", "#name")
    phone.hand("Tempura", "Tempura")
    phone.shows("not saved yet", "#unsent")
    phone.context.set_offline(False)
    phone.has_totals([4, 7])


def test_links_and_forms_wait_for_the_server_and_then_go_on(phone, server):
    key = server.create(game([None] * 3))
    phone.open(f"/g/{key}/players").page.get_by_label("Player 1").fill("Anna")
    with stopped(server):
        phone.tap(phone("[data-back]"))
        phone.answer("Stay here")
        phone.press("Done")
        phone.shows("no connection", "dialog")
        expect(phone.page.get_by_label("Player 1")).to_have_value("Anna")
    expect(phone("#did")).to_contain_text("Anna")


def test_done_on_a_hanging_connection_shows_at_once_that_it_waits(phone, server):
    phone.open(f"/g/{server.create(game([None, 'egg']))}/play").saved()
    held = []
    phone.page.route("**/pad", lambda route: held.append(route))
    phone.cards("Squid")
    with phone.no_time_passing():
        phone.page.touchscreen.tap(*phone.middle("Done"))
        expect(phone(".stale .sheet")).to_be_visible()
    phone.shows("not saved yet", "#unsent")
    phone.page.unroute("**/pad")
    phone.has_totals([3, 1])


def test_the_dice_answer_when_the_connection_returns(phone):
    phone.open("/dice").context.set_offline(True)
    for die in range(1, 6):
        phone(f"[name=die{die}][value=sushi]").check()
    phone.shows("No connection", "#answer")
    phone.context.set_offline(False)
    phone.shows("#5", "#answer")


def test_an_end_that_is_undone_shows_the_board_with_its_styles(phone, server):
    key = server.create(moves(*all_takes()))
    phone.open(f"/g/{key}").shows("Ana wins")
    server.ok("DELETE", f"/api/v1/games/{key}/moves/24")
    expect(phone(".board")).to_have_css("display", "grid")


def test_a_pad_is_told_that_the_game_is_over(new_phone, server):
    cards = server.create(game(["egg", "egg"], ["egg", "egg"], ["egg", None]))
    phone = new_phone().open(f"/g/{cards}/round/3/player/1")
    put_hand(server, cards, 2, ["squid"], number=3)
    phone.shows("The game is over", "dialog")
    phone.answer("See the scores")
    phone.has_totals([3, 5])

    tiles = server.create(moves(*all_takes()[:-1]))
    phone.open(f"/g/{tiles}/play").saved()
    put_move(server, tiles, all_takes()[-1])
    phone.shows("Ana wins")


def test_an_offline_reload_of_the_sheet_opens_no_finished_hand(new_phone, server):
    key = server.create(game([None, "egg"]))
    phone = new_phone(secure=True).open(f"/g/{key}/play")
    phone.is_kept_for_offline()
    phone.hand("Squid")
    phone.has_totals([3, 1])
    with stopped(server):
        phone.page.reload()
        phone.has_totals([3, 1])
        phone.tap("Enter round 2")
        phone.shows("Round 2", "#round")
        phone.cards("Salmon")
    phone.saved()
    assert totals(server, key) == [5, 1]


def test_a_phone_with_no_seat_is_not_led_into_a_guests_hand(new_phone, server):
    key = server.create(game([None] * 3))
    guest = new_phone().open(f"/g/{key}/join")
    guest.tap("Ben")
    guest.shows("Ben", "#name")
    host = new_phone().open(f"/g/{key}/round/1/player/1")
    host.hand("Egg")
    host.shows("Cy", "#name")
