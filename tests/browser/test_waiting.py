"""How a page asks for changes: held by the server, or with pauses where it cannot be."""

import pytest

from tests.games import game

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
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
