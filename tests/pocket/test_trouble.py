"""Phones that cannot keep or run the site say so, and claim nothing as saved."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.test_access import problems
from tests.games import game
from tools.chromium import PLAIN_HOST

NO_MEMORY = "--js-flags=--wasm-max-mem-pages=16"


def is_refused(phone, message):
    phone.open("/").shows(message, "[role=alert]")
    phone.shows("Nothing is saved", "[role=alert]")
    expect(phone("[data-step=ready]")).to_be_hidden()


def test_plain_http(new_phone, host):
    is_refused(new_phone(host.url(name=PLAIN_HOST)), "Open it with https")


def test_blocked_storage(new_phone, host, tmp_path):
    (folder := tmp_path / "profile/Default").mkdir(parents=True)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (folder / "Preferences").write_text(json.dumps(blocked))
    is_refused(new_phone(host.url()), "does not let Sushi Score store anything")


def test_no_room_for_the_download(new_phone, host):
    phone = new_phone(host.url())
    with phone.storage_full():
        is_refused(phone, "storage is full")


def test_a_browser_without_webassembly(new_phone, host):
    phone = new_phone(host.url())
    phone.context.add_init_script("delete window.WebAssembly")
    is_refused(phone, "cannot run Sushi Score")
    assert "python.wasm.bin" not in host.asked


def test_a_browser_in_which_python_fails_to_start(new_phone, host):
    phone = new_phone(host.url(), NO_MEMORY)
    is_refused(phone, "cannot run Sushi Score")
    phone.sleep()
    phone.open("/new/sushi-go").shows("could not start in this browser", "[role=alert]")
    assert accessibility_problems(phone) == []


def test_with_the_storage_full_games_are_read_and_exported_and_taps_wait(phone):
    phone.upload(json.dumps(game(["squid", None])).encode())
    phone("a[href*='/g/']").first.click()
    expect(phone("body[data-game] main")).to_be_visible()
    key = phone.key
    phone.restart()
    with phone.storage_full():
        assert phone.stored_totals(key) == [3, 0]
        assert phone.call("POST", "/api/v1/games", game([None, None]))[0] == 503
        phone.open(f"/g/{key}/round/1/player/2").cards("Egg")
        phone.shows("storage is full", "#toast")
        phone.shows("Not saved yet", "#sync")
        assert phone.stored_totals(key) == [3, 0]
        phone.open("/")
        assert len(json.loads(phone.download("Save a backup"))["games"]) == 1
        phone.open(f"/g/{key}/round/1/player/2").shows("Not saved yet", "#sync")
    phone.saved()
    assert phone.stored_totals(key) == [3, 1]


def test_storage_that_stops_answering_is_named_and_tried_again(phone):
    key = phone.create(game(["squid", "egg"]))
    phone.sleep()
    # The worker cannot open a database of a later version.
    name = f"sushi-score {phone.root}"
    phone.open("/licences.txt").page.evaluate(
        """(name) => new Promise((done) => {
          indexedDB.open(name, 99).onsuccess = ({ target }) => done(target.result.close());
        })""",
        name,
    )
    phone.open(f"/g/{key}/more").shows("nothing can be saved", "[role=alert]")
    phone.page.evaluate("(name) => void indexedDB.deleteDatabase(name)", name)
    assert phone.stored_totals(phone.create(game(["egg", "egg"]))) == [1, 1]


def accessibility_problems(phone):
    phone.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    found = []
    for theme in ("light", "dark"):
        phone.page.emulate_media(color_scheme=theme)
        found += problems(phone)
    return found


def test_axe_on_every_step_of_the_first_visit(new_phone, host):
    phone = new_phone(host.url(name=PLAIN_HOST)).open("/")
    phone.shows("plain http", "[role=alert]")
    phone("[data-step]").evaluate_all("steps => steps.forEach(step => step.hidden = false)")
    assert accessibility_problems(phone) == []


@pytest.mark.parametrize("path", ["/", "/dice"], ids=["home", "starting"])
def test_axe_while_python_starts(phone, path):
    with phone.disk_held():
        phone.open(path).shows("Starting…", "body")
        assert accessibility_problems(phone) == []
