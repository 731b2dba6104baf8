"""Make the screenshots of the README and the manual, and the home screen icons again."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools import chromium
from tools.samples import dealt_game
from tools.server import CHECKOUT, Server

ICON_SIZES = (192, 512)
PICTURES = CHECKOUT / "docs" / "pictures"
# The drawings come from a file of their own, and have no size until it is there.
DRAWN = "() => document.querySelector('.badge use').getBBox().width > 0"
SPREADSHEET = b"""Date,Game,Ana,Ben,Minutes
2026-03-07,Sushi Go!,41,38,20
2026-03-14,Sushi Go!,35,44,25
2026-03-21,Sushi Go!,47,40,15
"""


def icons(browser: Browser) -> None:
    folder = CHECKOUT / "static" / "icons"
    for size in ICON_SIZES:
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.goto((folder / "icon.svg").as_uri())
            page.screenshot(path=folder / f"icon-{size}.png")


def new_phone(browser: Browser, is_dark: bool = False) -> Page:
    return browser.new_page(
        viewport={"width": 390, "height": 844},
        device_scale_factor=1.5,
        color_scheme="dark" if is_dark else "light",
        reduced_motion="reduce",
    )


def screenshots(browser: Browser, server: Server) -> None:
    game = dealt_game(7)
    game["played_at"] = "2026-03-14T19:30:00Z"
    first, second, _ = game["rounds"]
    entering = [second[0], {"cards": second[1][:6], "done": False}, None, None]
    for name, rounds, path, ready, is_dark in (
        ("pad", [first, entering], "/round/2/player/2", "#sync:text-is('Saved')", False),
        ("round", [first, second], "", ".outcome", True),
        ("end", game["rounds"], "", ".winner", False),
    ):
        with new_phone(browser, is_dark) as page:
            key = server.create(game | {"rounds": rounds})
            page.goto(f"{server.url}/g/{key}{path}")
            page.locator(f"body[data-loaded] {ready}").first.wait_for()
            page.wait_for_function(DRAWN)
            page.screenshot(path=PICTURES / f"{name}.png")


def question(browser: Browser, server: Server) -> None:
    """Picture the question that Ana gets when she taps her puddings of round 1 again."""
    first = [["pudding"] * 2 + ["tempura"] * 4 + ["egg"] * 4, ["dumpling"] * 5 + ["salmon"] * 5]
    key = server.create({"game": "sushi-go", "players": ["Ana", "Ben"], "rounds": [first]})
    taps = {"Dumpling": 3, "Tempura": 4, "Sashimi": 3, "New pudding": 2}
    with new_phone(browser) as page:
        page.goto(f"{server.url}/g/{key}/round/2/player/1")
        page.locator("body[data-loaded] #next").wait_for()
        page.wait_for_function(DRAWN)
        for card, times in taps.items():
            page.locator(".palette button", has_text=card).click(click_count=times, delay=50)
        page.locator("#sync:text-is('Saved')").wait_for()
        page.locator("#next").click()
        page.locator("dialog[open]").get_by_text("How many desserts").wait_for()
        page.screenshot(path=PICTURES / "question.png")


def columns(browser: Browser, server: Server) -> None:
    """Picture the page on which an import shows how it reads a spreadsheet."""
    with new_phone(browser) as page:
        page.goto(f"{server.url}/import")
        page.locator("[type=file]").set_input_files(
            {"name": "plays.csv", "mimeType": "text/csv", "buffer": SPREADSHEET}
        )
        page.locator("button.main").click()
        page.locator(".columns").first.wait_for()
        page.wait_for_load_state()
        page.screenshot(path=PICTURES / "columns.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium.launch() as launched:
        icons(launched)
        with Server(Path(scratch) / "games.db") as running:
            screenshots(launched, running)
            question(launched, running)
            columns(launched, running)
