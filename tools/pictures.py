"""Make the README's screenshots and the home screen icons again."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from tools import chromium
from tools.samples import dealt_game
from tools.server import CHECKOUT, Server

ICON_SIZES = (192, 512)
PICTURES = CHECKOUT / "docs" / "pictures"
# The drawings come from a file of their own, and have no size until it is there.
DRAWN = "() => document.querySelector('.badge use').getBBox().width > 0"


def icons(browser: Browser) -> None:
    folder = CHECKOUT / "static" / "icons"
    for size in ICON_SIZES:
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.goto((folder / "icon.svg").as_uri())
            page.screenshot(path=folder / f"icon-{size}.png")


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
        with browser.new_page(
            viewport={"width": 390, "height": 844},
            device_scale_factor=1.5,
            color_scheme="dark" if is_dark else "light",
            reduced_motion="reduce",
        ) as page:
            key = server.create(game | {"rounds": rounds})
            page.goto(f"{server.url}/g/{key}{path}")
            page.locator(f"body[data-loaded] {ready}").first.wait_for()
            page.wait_for_function(DRAWN)
            page.screenshot(path=PICTURES / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chromium.launch() as launched:
        icons(launched)
        with Server(Path(scratch) / "games.db") as running:
            screenshots(launched, running)
