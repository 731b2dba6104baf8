"""Finds and starts the Chromium that is already on this computer."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# Browsers treat localhost as secure. Under this name the app gets plain http, as on home Wi-Fi.
PLAIN_HOST = "pad.test"
FLAGS = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
_PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find(may_be_shell: bool = False) -> str | None:
    """Return Chromium's path, or None.

    With `may_be_shell`, prefer the headless shell, which opens a page in half the time but has no
    profile settings.
    """
    chosen = os.environ.get("CHROMIUM")
    usual = ("chromium-headless-shell", *_PROGRAMS) if may_be_shell else _PROGRAMS
    return next(filter(None, map(shutil.which, [chosen] if chosen else usual)), None)


@contextmanager
def launch(may_be_shell: bool = False) -> Iterator[Browser]:
    if not (program := find(may_be_shell)):
        raise SystemExit("This needs Chromium or Chrome: put it on PATH, or name it in CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()
