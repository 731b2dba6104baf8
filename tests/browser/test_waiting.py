"""How a page asks for changes: held by the server, or with pauses where it cannot be."""

import pytest

from tests.games import game, moves, take

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH = """() => {
  window.wasOffline = false;
  new MutationObserver(() => (wasOffline ||= document.body.innerText.includes("No connection")))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
PAGES = ["/round/1/player/2", ""]


def is_waiting(request):
    return request.headers.get("prefer") == "wait=25"


def put(server, key, points):
    body = {"hand": {"points": points}, "base": server.game(key)["revisions"][0][1]}
    server.ok("PUT", f"/api/v1/games/{key}/rounds/1/hands/2", body)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_waits_with_one_request_and_a_hidden_one_with_none(phone, server, path):
    key, page, asked = server.create(game([None, None])), phone.page, []
    with page.expect_request(is_waiting):
        phone.open(f"/g/{key}{path}")
    page.on("request", lambda request: "prefer" in request.headers and asked.append(request))
    with page.expect_request(is_waiting):
        put(server, key, 731)
    phone.shows("731", "main")
    with page.expect_event("requestfailed", is_waiting):
        page.evaluate(HIDE, True)
    put(server, key, 642)
    page.wait_for_timeout(1200)
    assert len(asked) == 1
    page.evaluate(HIDE, False)
    phone.shows("642", "main")


def test_a_host_that_answers_at_once_is_asked_with_pauses(phone, server):
    key, page, asked = server.create(game([None, None])), phone.page, []

    def answer_at_once(route):
        asked.append(route.request.headers["prefer"])
        route.continue_(headers=route.request.headers | {"prefer": ""})

    page.route("**/pad", answer_at_once)
    phone.open(f"/g/{key}/round/1/player/2")
    page.wait_for_timeout(1000)
    put(server, key, 731)
    phone.shows("731", "main")
    assert set(asked) == {"wait=0"}


def catch_next_wait(page):
    """The next held request goes nowhere, and is left in the list."""
    caught = []

    def catch(route):
        if is_waiting(route.request) and not caught:
            return caught.append(route)
        return route.continue_()

    page.route("**/g/**", catch)
    return caught


def open_until_caught(phone, path):
    caught = catch_next_wait(phone.page)
    phone.open(path)
    while not caught:
        phone.page.wait_for_timeout(50)
    return caught[0]


@pytest.mark.parametrize("path", PAGES)
def test_a_wait_that_is_cut_is_no_lost_connection(phone, server, path):
    held = open_until_caught(phone, f"/g/{server.create(game([None, None]))}{path}")
    phone.page.evaluate(WATCH)
    with phone.page.expect_request(is_waiting):
        held.abort()
    assert not phone.page.evaluate("wasOffline")


def test_a_wait_that_misses_the_phones_own_tap_is_replaced(phone, server):
    key = server.create(game([None, None]))
    open_until_caught(phone, f"/g/{key}/round/1/player/2")
    phone.cards("Egg")
    phone.saved()
    put(server, key, 731)
    phone.shows("731", "main")


@pytest.mark.parametrize(("path", "notice"), [(PAGES[0], "#sync"), ("", "#unsent")])
def test_a_busy_server_is_no_lost_connection(phone, server, path, notice):
    def refuse(route):
        if "prefer" in route.request.headers:
            return route.fulfill(status=503, json={"error": "Too busy."})
        return route.continue_()

    phone.page.route("**/g/**", refuse)
    phone.open(f"/g/{server.create(game([None, None]))}{path}").shows(" date", notice)
    assert "No connection" not in phone(notice).inner_text()


def test_a_slow_reload_of_a_deleted_games_page_is_left_to_finish(phone, server):
    key, page, reloads = server.create(game([None, None])), phone.page, []
    with page.expect_request(is_waiting):
        phone.open(f"/g/{key}")

    def hold_reloads(route):
        return reloads.append(route) if route.request.is_navigation_request() else route.continue_()

    page.route(f"**/g/{key}", hold_reloads)
    other = phone.context.new_page()
    other.goto(f"/g/{key}/more")
    other.get_by_role("button", name="Delete this game").click()
    other.wait_for_timeout(6000)
    assert len(reloads) == 1
    reloads[0].continue_()
    phone.shows("This game is deleted")


def test_a_take_that_two_people_enter_a_moment_apart_counts_once(new_phone, server):
    key = server.create(moves())
    first, second = (new_phone().open(f"/g/{key}/play") for _ in range(2))
    tile = second.middle("blue 4")
    with second.no_time_passing():
        first.take(4)
        second.tick_until(second("#last:has-text('took')"), step=1)
        second.page.touchscreen.tap(*tile)
    second.take(2)
    second.shows("took a blue 2", "#last")
    second.saved()
    assert server.game(key)["document"]["moves"] == [take(1, 4), take(2, 2)]
