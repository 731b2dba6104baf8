import json
from pathlib import Path

from playwright.sync_api import expect

from tests.games import game


def finish_after_one_round(phone, first, second):
    phone.hand(first)
    phone.hand(second)
    phone.press("More")
    phone.press("Finish now")
    phone.press("Finish after round 1")


def test_from_rematch_to_history_to_export(new_phone):
    host = new_phone().start("Sushi Go!", "Ana", "Zoë")
    host.tap("Start")
    finish_after_one_round(host, "Squid", "Egg")
    guest = new_phone().open(f"/g/{host.key}")
    host.tap("Rematch")
    guest.tap("Join the rematch")
    guest.shows("Ana", "#name")
    finish_after_one_round(host, "Salmon", "Egg")
    host.shows("Tonight's wins, after 2 games")
    host.press("Share or copy")
    host.shows("Copied")

    host.press("Home")
    host.press("History")
    expect(host(".figures tbody tr").first.locator("th, td")).to_have_text(
        ["Ana", "2", "2", "–", "3", "3"]
    )
    host.press("Export and import")
    with host.page.expect_download() as download:
        host.press("Export all games")
    games = json.loads(Path(download.value.path()).read_bytes())["games"]
    assert [document["players"] for document in games] == [["Ana", "Zoë"]] * 2

    guest.open("/")("summary").click()
    guest.press("Import games")
    guest("[type=file]").set_input_files(download.value.path())
    guest.press("See what")
    guest.press("Import")
    guest.press("To the table")
    guest.shows("Ana won with 3")

    host.open("/new/sushi-roll").tap("Same as last time")
    expect(host.page.get_by_label("Player 2")).to_have_value("Zoë")


def test_dates_are_in_the_phones_time_zone(new_phone, server):
    key = server.create(game(["", ""], rounds=1) | {"played_at": "2024-03-14T19:30:00Z"})
    phone = new_phone(timezone_id="Asia/Tokyo", locale="en-GB").open(f"/g/{key}")
    phone.shows("15 Mar 2024, 4:30", "time")
