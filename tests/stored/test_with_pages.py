"""The service worker of the last release in which each screen was a page. Never change its file."""

import shutil
import sys
from contextlib import closing
from pathlib import Path

from tests.browser.phone import Phone
from tests.games import game
from tools.server import CHECKOUT, Server

WORKER = Path(__file__).with_name("with-pages.sw.txt")
# As that release's pad asked its worker to keep it.
KEEP = """async (page) => {
  (await navigator.serviceWorker.ready).active.postMessage({ page, files: [] });
}"""
KEPT = """async (page) => {
  const isKept = () => caches.match(page, { ignoreVary: true });
  const end = Date.now() + 30000;
  while (!(await isKept())) {
    if (Date.now() > end) throw new Error(`The worker has not kept ${page}.`);
    await new Promise((next) => setTimeout(next, 50));
  }
}"""
IS_SETTLED = """async () => {
  const { installing, waiting } = await navigator.serviceWorker.ready;
  return !installing && !waiting;
}"""


def test_a_phone_with_that_worker_gets_the_new_one_by_itself(browser, tmp_path):
    for name in ("scorepad", "scoring", "static", "templates"):
        shutil.copytree(CHECKOUT / name, tmp_path / name)
    shutil.copy(WORKER, tmp_path / "static/js/sw.js")
    start = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import scorepad.__main__"
    with (
        Server(tmp_path / "games.db", program=[sys.executable, "-c", start]) as server,
        closing(browser.new_context(base_url=server.url, has_touch=True)) as context,
    ):
        phone, key = Phone(context, []), server.create(game([None, None]))
        pad, sheet = f"/g/{key}/round/1/player/1", f"/g/{key}/sheet"
        phone.open(pad).cards("Egg")
        phone.saved()
        phone.is_kept_for_offline()
        phone.open("/dice").page.evaluate(KEEP, pad)
        phone.page.evaluate(KEPT, pad)

        server.kill()
        shutil.copy(CHECKOUT / "static/js/sw.js", tmp_path / "static/js")
        server.start()
        with context.expect_event("serviceworker", timeout=60_000):
            phone.open(pad)
        # Chromium may hold the new worker back until the page is closed, or for five minutes.
        for _ in range(10):
            phone.page.goto("about:blank")
            phone.page.wait_for_timeout(1000)
            if phone.open(pad).page.evaluate(IS_SETTLED):
                break
        phone.page.evaluate(KEPT, sheet)

        # The old worker would redirect to the one address that it had kept.
        server.kill()
        phone.open(f"/g/{key}/round/1/player/2").shows("Ben", "#name")
        phone.cards("Squid")
        server.start()
        phone.saved()
        assert [own["total"] for own in server.game(key)["result"]["players"]] == [1, 3]
        assert phone.faults == []
