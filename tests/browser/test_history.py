import base64
import json
from pathlib import Path

from playwright.sync_api import expect

from scorepad.jsonfile import MAX_IMPORT
from tests.browser.phone import SMALL
from tests.games import game
from tests.visitor import sheet_rows
from tools.samples import dealt_game

WRITTEN = """
window.written = [];
const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText;
pen.fillText = function (text, ...where) {
  written.push(text.slice(1, -1)); // without the marks that isolate its direction
  fillText.call(this, text, ...where);
};
"""
COLOURS = """async (encoded) => {
  const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = new DataView(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  const found = new Set();
  for (let at = 0; at < pixels.byteLength; at += 4) found.add(pixels.getUint32(at) >>> 8);
  return [...found].map((colour) => colour.toString(16));
}"""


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
    host.share().press("Share or copy")
    host.shows("Copied")
    host("#share > summary").click()

    host.press("Home")
    host.press("History")
    expect(host(".grid-of-figures tbody tr").first.locator("th, td")).to_have_text(
        ["Ana", "2", "2", "100%", "– 0 games", "–", "–"]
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
    guest.shows("Ana won 3–1")

    host.open("/new/sushi-roll").tap("Same as last time")
    expect(host.page.get_by_label("Player 2")).to_have_value("Zoë")


def test_dates_are_in_the_phones_time_zone(new_phone, server):
    key = server.create(game(["", ""], rounds=1) | {"played_at": "2024-03-14T19:30:00Z"})
    phone = new_phone(timezone_id="Asia/Tokyo", locale="en-GB").open(f"/g/{key}")
    phone.shows("15 Mar 2024, 4:30", "time")


def test_tonight_follows_every_game_of_the_table_and_opens_none(new_phone):
    host = new_phone()
    host.import_games(game([None, None], rounds=1))
    table = host.key
    host.open(f"/t/{table}/tonight").follow("Show it here")
    projector = new_phone((1920, 1080), is_mobile=False).open(host.page.url)
    projector.shows("starts with tonight's first finished game")

    host.open(f"/t/{table}").follow("Ana")
    host.open(f"/g/{host.key}/play").hand("Egg")
    expect(projector(".beside li").first).to_have_text("Ana 1")
    host.hand("Squid")
    host.has_totals([1, 3])
    expect(projector(".leaders .first")).to_contain_text("Ben")
    host.import_games({"games": [game(["squid", "egg"], rounds=1)] * 2})
    expect(projector(".leaders .wins")).to_have_text(
        ["2 wins of 3 beat 67%", "1 win of 3 beat 33%"]
    )
    expect(projector(".leaders .first")).to_contain_text("Ana")
    assert table not in projector.page.content()


def test_days_are_those_of_the_phones_zone(new_phone):
    phone = new_phone(timezone_id="America/Los_Angeles")
    phone.import_games(game(["squid", "egg"], rounds=1) | {"played_at": "2024-12-25T07:34:00Z"})
    table = f"/t/{phone.key}"
    phone.open(f"{table}/history?from=2024-12-25").shows("No such game")
    phone.open(f"{table}/history?from=2024-12-24&to=2024-12-24").shows("1 game")
    phone.open(f"{table}/settings")
    row = sheet_rows(phone.download("Export the scores"))[0]
    assert str(row["played (local)"]) == "2024-12-24 23:34:00"

    phone.open(table).follow("Ana won")
    phone.open(f"/g/{phone.key}/details")
    expect(phone.page.get_by_label("When")).to_have_value("2024-12-24T23:34")
    phone.page.get_by_label("When").fill("2024-07-04T20:00")
    phone.page.get_by_label("Place").fill("The porch")
    phone.page.get_by_label("Note").fill("Fireworks in round 2")
    phone.press("Save")
    phone.shows("The porch Fireworks in round 2")
    expect(phone("h1 time")).to_have_attribute("datetime", "2024-07-05T03:00:00+00:00")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(phone, tmp_path):
    (file := tmp_path / "games.json").write_bytes(b" " * (MAX_IMPORT + 1))
    phone.open("/import")("[type=file]").set_input_files(file)
    phone.shows("the limit of 16 MB", "#too-large")
    expect(phone("[type=file]:invalid")).to_have_count(1)


def test_sorting_by_a_far_column_keeps_it_in_view(new_phone):
    phone = new_phone(SMALL)
    phone.import_games(game(["egg", "squid"], rounds=1))
    phone.press("History")
    phone.press("Best round")
    expect(phone("[aria-sort]", has_text="Best round")).to_be_in_viewport(ratio=0.99)


def test_the_picture_is_a_download_on_plain_http(new_phone, server):
    labels = {"played_at": "2024-12-24T23:34:00-08:00", "place": "The porch"}
    key = server.create(game(["egg", "squid"], rounds=1) | labels | {"looks": ["blue frog", None]})
    phone = new_phone(locale="en-US", color_scheme="dark")
    phone.context.add_init_script(WRITTEN)
    content = phone.open(f"/g/{key}").share().download("Share a picture")
    assert phone.page.evaluate("written") == [
        *("Sushi Go!", "Tuesday, December 24, 2024", "The porch", "Sushi Score"),
        *("1st", "Ben", "3", "2nd", "Ana", "1"),
    ]
    assert {"a7c8fa", "6fc24a"} <= colours_in(phone, content)  # Ana's blue, and her frog's green


def test_the_picture_goes_to_a_share_sheet_that_takes_files(new_phone, server):
    phone = new_phone(secure=True)
    phone.context.add_init_script(
        "navigator.canShare = () => true;"
        "navigator.share = async ({ files: [file] }) => { document.title = file.type; };"
    )
    phone.open(f"/g/{server.create(game(['egg', 'squid'], rounds=1))}")
    phone.share().press("Share a picture")
    phone.answer("Share the file")
    expect(phone.page).to_have_title("image/png")


def colours_in(phone, picture):
    return set(phone.page.evaluate(COLOURS, base64.b64encode(picture).decode()))


def test_tonight_keeps_the_screen_on(new_phone):
    phone = new_phone(secure=True)
    phone.import_games(game(["egg", "squid"], rounds=1))
    phone.open(f"/t/{phone.key}/tonight").context.add_init_script(
        "navigator.wakeLock.request = async (kind) => { document.title = kind; };"
    )
    phone.follow("Show it here")
    expect(phone.page).to_have_title("screen")


def test_an_opponents_name_in_arabic_stays_by_its_badge(phone):
    phone.import_games(game(["egg", "squid"], rounds=1) | {"players": ["Ana", "محمد"]})
    phone.open(f"/t/{phone.key}/player?name=Ana")
    assert phone(".rows-of-figures").get_by_text("محمد").first.bounding_box()["x"] < 100


def test_a_day_with_no_time_is_that_day_in_any_zone(new_phone, server):
    key = server.create(game(["", ""], rounds=1) | {"played_at": "2024-03-14T12:00:00Z"})
    phone = new_phone(timezone_id="Pacific/Auckland", locale="en-GB").open(f"/g/{key}")
    expect(phone("h1 time")).to_have_text("14 Mar 2024")


def test_tonights_standings_are_shared_as_text_and_as_a_picture(new_phone):
    phone = new_phone(locale="en-US")
    phone.context.add_init_script(WRITTEN)
    phone.import_games({"name": "Club", "games": [game(["egg", "squid"], rounds=1)]})
    phone.open(f"/t/{phone.key}/tonight").follow("Show it here")
    phone("summary").click()
    phone.press("Share or copy")
    phone.shows("Copied")
    assert phone.download("Share a picture").startswith(b"\x89PNG")
    title, _day, *written = phone.page.evaluate("written")
    assert [title, *written] == [
        *("Club", "Tonight's wins, after 1 game", "Sushi Score"),
        *("1", "Ben", "1 game, beat 100% of opponents", "1"),
        *("2", "Ana", "1 game, beat 0% of opponents", "0"),
    ]


def test_the_end_fits_with_the_tables_figures_and_home_plays_again_in_one_tap(phone):
    games = [dealt_game(3) | {"uid": uid} for uid in ("one", "two")]
    phone.import_games({"games": games, "rematches": [["one", "two"]]})
    phone.open("/").follow(phone("a[href*='/g/']").first)
    phone.shows("has won 2 in a row.", ".ahead")
    phone.shows("after 2 games", ".tally")
    assert phone.page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 1.3
    phone.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    expect(phone.open("/")(".main")).to_have_count(1)
    phone.tap("Play again")
    expect(phone(".palette")).to_be_visible()
