"""All that one phone can do. A module that the build left out shows only when a page needs it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_access import DICE, PAGES
from tests.games import game, party, roll, stacks
from tests.visitor import sheet_rows

CRAWL = Path(__file__).with_name("crawl.js").read_text(encoding="utf-8")


def test_every_link_and_form_works_and_stays_under_the_sites_path(phone, app):
    phone.upload(json.dumps({"games": [document for document, *_ in PAGES]}).encode())
    phone.shows("Playing")
    key = phone.create(game([None, None]))
    phone.pick_file(game(["egg", "squid"]))  # no link leads to a preview
    preview = phone.page.url.removeprefix(phone.root)
    paths = ["", f"dice{DICE}", f"g/{key}/invite", "api/v1/openapi.json", preview]
    answers = phone.page.evaluate(
        f"(how) => {{ {CRAWL}; return crawl(...how) }}", [phone.root, paths]
    )
    # A form may be refused, since it is empty, or was drawn before the others were sent.
    fine = {"GET": [200], "POST": [200, 404, 409, 410, 422]}
    assert [answer for answer in answers if answer[2] not in fine[answer[0]]] == []

    routes = app.url_map.bind("")
    own = [(url.removeprefix(phone.root[:-1]).partition("?")[0], how) for how, url, _ in answers]
    reached = {routes.match(*call)[0] for call in own if routes.test(*call)}
    missed = set(app.blueprints) - {name.partition(".")[0] for name in reached}
    assert missed <= {"api", "table_api", "sync"}


def test_points_reasons_and_refusals_of_all_four_games(phone):
    for document, totals, reason in [
        (game(["wasabi squid", "tempura"]), [9, 0], "wasabi"),
        (party(["eel eel", "eel"], dishes="eel"), [7, -3], "2 eel"),
        (roll(["salmon salmon", "egg"]), [4, 1], "2 salmon"),
        (stacks(([5, 1], [2]), ([3], [1])), [3, 2], "discarded"),
    ]:
        key = phone.create(document)
        assert phone.stored_totals(key) == totals
        phone.open(f"/g/{key}/why/1").shows(reason)
    status, odds = phone.call("POST", "/api/v1/sushizock/odds", {"face": "sushi", "count": 1})
    assert (status, 0 < odds["chance"] < 1) == (200, True)
    assert phone.call("POST", "/api/v1/score", game(["pizza", ""]))[0] == 422
    phone.open("/nothing").shows("There is nothing at this address")
    phone.open(f"/g/{key}/more").shows("Invite needs a server")
    expect(phone("a[href$='/invite']")).to_have_count(0)


def test_a_correction_undo_and_the_list_of_changes(phone):
    key = phone.create(game(["egg", "squid"]))
    phone.open(f"/g/{key}/round/1/player/1").cards("Salmon", "Squid")
    phone.tap("Undo")
    expect(phone("#points b")).to_have_text("3")
    phone.saved()
    phone.open(f"/g/{key}/changes")(".changes a").last.click()
    phone("form[action$='/undo'] button, form[action$='/go-back'] button").first.click()
    expect(phone("#did")).to_be_visible()
    assert phone.stored_totals(key) == [1, 3]


def test_files_in_any_encoding_go_in_and_come_out(phone):
    names = {"utf-8-sig": "李雷", "utf-8": "Zoë", "utf-16": "مريم", "utf-32": "Åsa"}
    for encoding, name in names.items():
        document = game(["squid", "egg"], rounds=1) | {"players": [name, "Ben"]}
        phone.upload(json.dumps(document, ensure_ascii=False).encode(encoding))
        phone.shows(f"{name} won 3–1")
    table = phone.key
    phone.pick_file(b'{"game": "sushi-go",}')
    phone.shows("not valid JSON")
    phone.open(f"/t/{table}/history").shows("Zoë")

    phone.open(f"/t/{table}/settings")
    games = json.loads(phone.download("Export all games"))["games"]
    assert {document["players"][0] for document in games} == set(names.values())
    exported = phone.download("Export the scores")
    assert {row["player"] for row in sheet_rows(exported)} >= set(names.values())
    phone.preview(exported)
    phone.shows("4 games are already here")
    phone.upload("Sushi Roll\nDatum;Ana;Zoë\n14. März 2025;41;38".encode("utf-16"))
    phone.shows("Ana won 41–38")
    phone.pick_file("日付,太郎,花子\n2025/3/14,1,2".encode("shift_jis"))
    phone.shows("太郎")
