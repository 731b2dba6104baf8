"""What real phones do: drop a connection, change their clocks, clear storage, pass a link on."""

import json

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.games import game

FINISHED = game(["squid", "egg"], rounds=1)
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = await file.text();
};
"""
DROP = """(times) => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...how) {
    if (times-- > 0) throw new DOMException("Connection lost", "UnknownError");
    return transaction.apply(this, how);
  };
}"""


def save_note(phone, key, note):
    phone.open_running(f"/g/{key}/details").page.get_by_label("Note").fill(note)


def test_a_lost_connection_to_the_storage_is_reopened_or_else_named(phone):
    key = phone.create(FINISHED)
    for times, note, outcome in ((1, "Kept", "was changed"), (4, "Lost", "stopped answering")):
        save_note(phone, key, note)
        phone.context.service_workers[0].evaluate(DROP, times)
        phone.follow("Save")
        phone.shows(outcome, "body")
    phone.restart(kill=True)
    assert phone.stored(key)["document"]["note"] == "Kept"


def test_a_summer_date_gets_summer_time_in_any_season(phone):
    key = phone.create(FINISHED)
    zone = "() => { Intl.DateTimeFormat = () => ({ resolvedOptions: () => ({ timeZone: NAME }) }) }"
    phone.context.service_workers[0].evaluate(zone.replace("NAME", "'Europe/Berlin'"))
    for day, offset in (("2025-07-10", "+02:00"), ("2025-01-10", "+01:00")):
        phone.open_running(f"/g/{key}/details").shows("Europe/Berlin")
        phone.page.get_by_label("When").fill(f"{day}T23:30")
        phone.follow("Save")
        assert phone.stored(key)["document"]["played_at"] == f"{day}T23:30:00{offset}"


def test_the_end_offers_a_backup_in_one_tap_and_an_empty_phone_restores_it(phone):
    phone.context.add_init_script(SHARE_SHEET)
    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.upload({"name": "Club", "games": [FINISHED]})
    phone.open_running("/tables").page.get_by_label("Name").fill("Family")
    phone.follow("Start the table")
    phone.upload(FINISHED | {"players": ["Cy", "Dee"]})
    phone.follow(phone("a[href*='/g/']").first)
    phone.shows("2 games have no backup yet", ".backup")
    expect(phone.named("Rematch")).to_be_in_viewport(ratio=1)

    phone.page.evaluate("window.refusal = 'AbortError'")
    phone.press("Save a backup")
    phone.page.reload()
    phone.shows("2 games have no backup yet", ".backup")
    phone.press("Save a backup")
    phone.shows("All games have a backup", ".backup")
    backup = phone.page.evaluate("shared")
    assert [table["name"] for table in json.loads(backup)["tables"]] == ["Family", "Club"]
    phone.page.reload()
    expect(phone(".backup")).to_be_hidden()

    phone.sleep()
    phone.open("/licences.txt").page.evaluate(
        "(name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done))",
        f"sushi-score {phone.root}",
    )
    phone.open_running("/").follow("Restore a backup")
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": backup.encode()}
    phone("[type=file]").set_input_files(file)
    phone.follow(phone(".dock button"))
    phone.shows("Imported 2 games.", "body")
    phone.pick_file(backup.encode())
    phone.shows("2 games are already here.")
    phone.follow("To the table")
    phone.shows("Cy won 3–1")
    phone.shows("Club")


def test_a_backup_says_if_it_lacks_a_tap_and_is_downloaded_on_windows(phone):
    windows = "Object.defineProperty(navigator, 'userAgent', { value: 'Windows NT 10.0' });"
    phone.context.add_init_script(SHARE_SHEET + windows)
    phone.upload(FINISHED)
    waiting = "(root) => localStorage.setItem(`sushi ${root}:queue:${'a'.repeat(32)}`, '{}')"
    phone.page.evaluate(waiting, phone("body").get_attribute("data-root"))
    assert json.loads(phone.download("Save a backup"))["backup"]
    phone.shows("That backup lacks the latest taps.", ".backup")


def test_a_share_sheet_that_refuses_ends_in_a_download(phone):
    phone.context.add_init_script(SHARE_SHEET + "window.refusal = 'NotAllowedError';")
    phone.upload(FINISHED)
    phone.press("Save a backup")
    assert json.loads(phone.download("Share the file"))["games"][0]["players"] == ["Ana", "Ben"]


def test_an_iphone_is_told_once_of_the_home_screen(phone):
    traits = "{ standalone: { value: false }, maxTouchPoints: { value: 5 } }"
    phone.context.add_init_script(f"Object.defineProperties(navigator, {traits})")
    expect(phone.open_running("/")(".if-iphone")).to_be_visible()
    phone.page.reload()
    expect(phone(".if-iphone")).to_be_hidden()


def test_the_app_is_passed_on_with_no_connection_and_a_strange_game_is_explained(phone):
    phone.open_running("/get").shows(phone.root)
    expect(phone(".qr svg")).to_be_visible()
    phone.open(f"/g/{'a' * 32}").shows("lives only on the phone that played it")
    expect(phone("[role=alert]")).to_have_text("That game is not on this phone")


def test_a_link_on_a_phone_without_the_site_leads_to_the_app(new_phone, host):
    phone = new_phone(host.url()).open(f"/g/{'a' * 32}/round/1/player/2")
    expect(phone("h1:visible")).to_have_text("That game is not on this phone")
    expect(phone("a").first).to_have_attribute("href", phone.root)
    phone.follow("Open Sushi Score")
    phone.shows("works with no connection", "[data-step=ready]")


def test_another_wrong_address_is_not_called_a_game(new_phone, host):
    phone = new_phone(host.url()).open("/nothing")
    expect(phone("h1:visible")).to_have_text("There is nothing at this address.")


def test_the_notice_of_an_erased_table_shows_only_once(phone):
    phone.upload({"name": "Club", "games": [FINISHED]})
    phone.open_running("/tables").page.get_by_label("Name").fill("Family")
    phone.follow("Start the table")
    phone.open(f"/t/{phone.key}/erase").page.get_by_label("Erase every game").check()
    phone.follow("Erase")
    phone.shows("The table and its games are erased.", "body")
    phone.has_kept("/", "Club")
    phone.sleep()
    with phone.disk_held():
        phone.open("/").shows("Ana won 3–1")
        expect(phone("body")).not_to_contain_text("erased")
        expect(phone("body")).not_to_contain_text("Family")


def test_after_a_deletion_a_cold_home_page_has_the_last_list_and_start_shows_work(phone):
    phone.upload({"games": [FINISHED, FINISHED | {"players": ["Cy", "Dee"]}]})
    phone.follow("Cy won")
    phone.open(f"/g/{phone.key}/more").follow("Delete")
    phone.has_kept("/", ">Ana<")
    phone.until(f"!(await (await caches.match({phone.root!r})).text()).includes('>Cy<')")
    phone.sleep()
    phone.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    with phone.disk_held():
        phone.open("/").shows("Ana won 3–1")
        logo = phone(".brand").bounding_box()
        assert phone(".starting").bounding_box()["y"] > logo["y"] + logo["height"]
    phone.open_running("/new/sushi-go")
    phone.page.evaluate("HTMLFormElement.prototype.requestSubmit = () => {}")
    phone.press("Start")
    expect(phone("body.leaving")).to_be_visible()
