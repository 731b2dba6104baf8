"""Downloads that break off, and one build over another."""

import json

from playwright.sync_api import expect

from tests.games import game

REGISTRATION = "(await navigator.serviceWorker.ready)"
# Resolves to the state in which the new worker's installation ends.
UPDATE = f"""async () => {{
  const registration = {REGISTRATION};
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((next) => setTimeout(next, 50));
  return worker?.state ?? "redundant";
}}"""


def build_of(site):
    [folder] = (site / "build").iterdir()
    return folder.name


def test_a_first_download_that_breaks_off_says_so_and_goes_on_later(new_phone, host):
    host.cut_off = "python.zip.bin"
    phone = new_phone(host.url()).open("/")
    phone.shows("did not arrive whole", "[role=alert]")
    assert phone.page.evaluate("navigator.serviceWorker.controller") is None

    host.cut_off = None
    phone.press("Try again")
    phone.shows("works with no connection", "[data-step=ready]")
    host.stop()
    assert phone.stored_totals(phone.create(game(["squid", "egg"]))) == [3, 1]


def test_a_new_build_arrives_whole_waits_for_the_hand_and_migrates(
    new_phone, host, pocket_site, next_site
):
    phone = new_phone(host.url()).install()
    phone.upload(json.dumps({"name": "Fridays", "games": [game([None, None])]}).encode())
    phone("a[href*='/g/']").first.click()
    expect(phone("body[data-game] main")).to_be_visible()
    key = phone.key
    phone.open(f"/g/{key}/play").cards("Squid")
    phone.saved()

    host.cut_off = "app.bin"
    host.publish(next_site)
    assert phone.page.evaluate(UPDATE) == "redundant"
    host.stop()
    phone.restart()
    phone.open_running("/").shows("Fridays")

    phone.open(f"/g/{key}/round/1/player/1").saved()
    host.cut_off = None
    host.start()
    assert phone.page.evaluate(UPDATE) == "installed"
    host.stop()
    # Not even a page in another window lets it in while this hand is open.
    with phone.context.new_page() as other:
        other.goto(phone.root)
        phone.hand("Salmon")
        phone.cards("Egg")
        phone.saved()
        assert "Fridays" in other.reload().text()
        assert phone.page.evaluate(f"async () => {REGISTRATION}.waiting?.state") == "installed"

    phone.hand()
    phone.until(f"!{REGISTRATION}.waiting && document.querySelector('.sheet')")
    phone.until(f"(await (await fetch({phone.root!r})).text()).includes('Migrated')")
    phone.until(f"!(await caches.keys()).join().includes({build_of(pocket_site)!r})")
    phone.restart(kill=True)
    assert phone.stored_totals(key) == [5, 1]
    phone.open("/").shows("Migrated")

    # Going back to the earlier build must not harm what the later one wrote.
    host.publish(pocket_site)
    host.start()
    phone.page.evaluate(f"async () => void {REGISTRATION}.update()")
    phone.shows("saved by a newer Sushi Score", "body")
    phone.open("/tables").shows("saved by a newer Sushi Score", "[role=alert]")
    host.publish(next_site)
    phone.page.reload()
    phone.shows("Migrated")


def test_the_first_home_page_after_an_update_is_not_an_empty_one(new_phone, host, next_site):
    phone = new_phone(host.url()).install()
    phone.upload(game(["squid", "egg"], rounds=1))
    host.publish(next_site)
    assert phone.open("/licences.txt").page.evaluate(UPDATE) == "installed"
    host.stop()
    phone.restart()  # with no window left, the new build takes over
    phone.open("/licences.txt").until(f"!{REGISTRATION}.waiting")
    with phone.disk_held():
        phone.open("/").shows("Starting…")
        expect(phone.named("Restore a backup")).to_have_count(0)
    phone.shows("Migrated")
    phone.shows("Ana won 3–1")


def test_two_sites_on_one_origin_leave_each_other_alone(new_phone, host, next_site):
    host.publish(next_site, "/friends/sushi-too/")
    phone = new_phone(host.url()).install()
    phone.page.evaluate("caches.open('another app').then(() => {})")
    phone.upload(json.dumps(game(["squid", "egg"], rounds=1)).encode())
    phone.shows("Ana won 3–1")
    key = phone.create(game(["salmon", "egg"]))

    phone.root = host.url("/friends/sushi-too/")
    phone.install()
    host.stop()
    assert phone.call("GET", f"/api/v1/games/{key}")[0] == 404
    expect(phone.open("/")("a[href*='/g/']")).to_have_count(0)

    phone.root = host.url()
    phone.restart()
    assert phone.stored_totals(key) == [2, 1]
    phone.open("/").shows("Ana won 3–1")
    assert "another app" in phone.page.evaluate("caches.keys()")
