"""What the scripts say, and what they have stored, follows the page's language."""

import pytest
from playwright.sync_api import expect

from scoring import languages
from tests.games import game, moves

pytestmark = pytest.mark.parametrize("code", languages.codes()[1:2])


def said(code, english, **values):
    return languages.find(code).catalogue.gettext(english) % values


def switch(phone, code):
    phone.open("/language").follow(phone(f"[name=language][value={code}]"))


def test_an_unsent_move_is_worded_anew_after_a_switch(phone, server, code):
    key = server.create(moves())
    phone.context.route("**/pad", lambda route: route.abort())
    phone.open(f"/g/{key}/play").take(5)
    phone.shows("Ana took a blue 5", "#last")
    switch(phone, code)
    phone.open(f"/g/{key}/play")
    phone.shows(said(code, "%(name)s took a blue %(value)s", name="Ana", value=5), "#last")
    phone.shows(said(code, "%(name)s's turn", name="Ben"), "#name")
    phone.context.unroute("**/pad")
    expect(phone("#sync")).to_have_text(said(code, "Saved"))


def test_a_screen_that_opens_with_no_connection_has_its_sentences(new_phone, server, code):
    key = server.create(game(["egg", "squid"]))
    phone = new_phone(locale=code).open(f"/g/{key}/sheet")
    phone.context.set_offline(True)
    phone.tap(phone(".dock .main"))
    phone.shows(said(code, "Next: %(name)s", name="Ben"), "#next")


def test_the_page_that_is_kept_for_offline_follows_a_switch(new_phone, server, code):
    phone = new_phone(secure=True).open(f"/g/{server.create(game([None, None]))}/play")
    phone.is_kept_for_offline()
    pad = f"/g/{phone.key}/sheet"
    switch(phone, code)
    kept = "async (url) => (await (await caches.match(url, {ignoreVary: true})).text())"
    for _ in range(300):
        if f'<html lang="{code}"' in phone.page.evaluate(kept, pad):
            return
        phone.page.wait_for_timeout(50)
    raise AssertionError("The kept pad is still in English.")
