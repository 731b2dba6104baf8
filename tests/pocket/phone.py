"""A phone with the pocket site on it, which can sleep, restart, and run out of storage."""

import re
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import Error

from tests.browser.phone import Phone
from tools import pocket

PATIENCE = 60_000  # ms, since a step may have to wait for Python to start

_CALL = """async ([url, method, body]) => {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  return [response.status, await response.json()];
}"""
# A transaction lasts for as long as it has a request under way, and all others wait for it.
_HOLD = """(name) => new Promise((held) => {
  indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("head", "readwrite").objectStore("head");
    const again = () => (store.get(0).onsuccess = () => (held(), window.isReleased || again()));
    again();
  };
})"""


class PocketPhone(Phone):
    def __init__(self, launcher, profile, root, faults, *flags):
        self.root, self._setup = root, (launcher, profile, *flags)
        super().__init__(self._launch(), faults)

    def _launch(self):
        context = pocket.open_profile(*self._setup, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE)
        return context

    def open(self, path):
        return super().open(self.root + path.removeprefix("/"))

    def open_running(self, path):
        """Once Python is up, so that the page is neither a kept copy nor about to reload."""
        assert self.open("/licences.txt").call("GET", "/healthz")[0] == 200
        return self.open(path)

    def install(self):
        pocket.install(self.page, self.root)
        return self

    def call(self, method, path, body=None):
        return self.page.evaluate(_CALL, [self.root + path.removeprefix("/"), method, body])

    def create(self, document):
        if not self.page.url.startswith(self.root):
            self.open("/licences.txt")
        status, answer = self.call("POST", "/api/v1/games", document)
        assert status == 201, answer
        return answer["id"]

    def stored(self, key):
        """Asked from a page with no scripts, which cannot send any tap again."""
        status, answer = self.open("/licences.txt").call("GET", f"/api/v1/games/{key}")
        assert status == 200, answer
        return answer

    def stored_totals(self, key):
        return [player["total"] for player in self.stored(key)["result"]["players"]]

    def upload(self, content):
        self.import_games(content)
        self.follow("To the table")

    def until(self, condition):
        """`condition` is a script's expression. The page may reload meanwhile."""
        deadline = time.monotonic() + PATIENCE / 1000
        while time.monotonic() < deadline:
            with suppress(Error):
                if self.page.evaluate(f"async () => Boolean({condition})"):
                    return
            time.sleep(0.1)
        raise AssertionError(f"It never came true that {condition}")

    def has_kept(self, path, text=""):
        """Waits until the worker's copy of a page has this text in its source."""
        url = self.root + path.removeprefix("/")
        self.until(f"(await (await caches.match({url!r})).text()).includes({text!r})")

    def has_kept_game(self, key):
        """Waits until the worker's copy of a game's page has all that is stored."""
        status, view = self.call("GET", f"/g/{key}/pad")
        assert status == 200, view
        self.has_kept(f"/g/{key}", f'data-version="{view["version"]}"')

    def kill_with_storage(self, older):
        """Kills the browser, which comes back with `older` as its `localStorage`."""
        self.restart(kill=True)
        put_back = "older => (localStorage.clear(), Object.assign(localStorage, older))"
        self.open("/licences.txt").page.evaluate(put_back, older)

    def sleep(self):
        self.page.goto("about:blank")
        pocket.stop_worker(self.page)

    def restart(self, kill=False):
        if kill:
            pocket.kill(self.context)
        self.close()
        self.context = self._launch()
        self.new_tab()

    def close(self):
        with suppress(Error):
            self.context.close()

    @contextmanager
    def disk_held(self):
        """Meanwhile the worker can neither load the games nor save them."""
        with self.context.new_page() as holder:
            holder.goto(f"{self.root}licences.txt")
            holder.evaluate(_HOLD, f"sushi-score {self.root}")
            self.page.bring_to_front()
            yield
            holder.evaluate("window.isReleased = true")

    @contextmanager
    def storage_full(self):
        """For a browser that has not written yet: Chromium remembers for a while what was free."""
        tools = self.context.new_cdp_session(self.page)
        origin = {"origin": "/".join(self.root.split("/")[:3])}
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        yield
        tools.send("Storage.overrideQuotaForOrigin", origin)

    @property
    def key(self):
        return re.search("/[gt]/([0-9a-f]{32})", self.page.url)[1]
