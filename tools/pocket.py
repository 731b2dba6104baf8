"""A phone for the pocket site: a Chromium with its profile on disk, to kill and restart."""

import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, BrowserType, Page

from tools import chromium

INSTALLING = 180_000  # ms


def open_profile(
    launcher: BrowserType, profile: Path, *flags: str, **options: Any
) -> BrowserContext:
    """Start a phone-sized Chromium that keeps its storage in the folder `profile`."""
    options.setdefault("viewport", {"width": 390, "height": 844})
    return launcher.launch_persistent_context(
        profile,
        executable_path=chromium.find(),
        args=[*chromium.FLAGS, *flags],
        is_mobile=True,
        has_touch=True,
        **options,
    )


def install(page: Page, url: str) -> None:
    """Visit the pocket site, and wait until it is ready to work offline."""
    page.goto(url)
    shown = page.locator("[data-step=ready], [role=alert]").filter(visible=True)
    shown.wait_for(timeout=INSTALLING)
    if shown.get_attribute("data-step") != "ready":
        raise RuntimeError(shown.inner_text())


def stop_worker(page: Page) -> None:
    """Stop the service worker, as the browser does when it has been idle."""
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    tools.detach()


def kill(context: BrowserContext) -> None:
    """Kill every process of this browser at once, leaving it no time to save anything."""
    assert context.browser
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
