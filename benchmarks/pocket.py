"""The pocket site in Chromium: its download, a cold start beside a bare Pyodide's, and a tap."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.figures import Figure, p95
from scorepad.pocket import npm, site
from tools import chromium, pocket
from tools.samples import PLAYERS, dealt_game
from tools.static_host import StaticHost

STARTS = 5
TAPS = 40
STORED = 2000
GLANCE = 1000  # ms on the home page
BETWEEN = 100  # ms before each tap
KEEPING = 3000  # ms in which the worker keeps the game's page and the home page anew

_WATCH = """
window.when = (isSo) => new Promise((done) => {
  const watcher = new MutationObserver(() => {
    if (!isSo()) return;
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now()));
  });
  watcher.observe(document, { childList: true, characterData: true, subtree: true });
});
const text = (selector) => document.querySelector(selector)?.textContent;
window.ready = when(() => text("#sync"));
window.nextPoints = () => {
  const before = text("#points b");
  window.points = when(() => text("#sync") === "Saved" && text("#points b") !== before);
};
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
"""
# The first tap comes as soon as the pad takes one, from within the page so that nothing delays it.
_FIRST_POINTS = """async (tile) => {
  const usable = await ready;
  nextPoints();
  document.querySelectorAll(".palette .tile")[tile].click();
  return [usable, await points];
}"""
_BARE = """async () => {
  if ((await (await fetch("start")).text()) !== "2") throw new Error("Pyodide did not start.");
  return performance.now();
}"""
_CREATE = """async (game) => {
  const answer = await fetch("api/v1/games", { method: "POST", body: JSON.stringify(game) });
  return (await answer.json()).id;
}"""


def measure(folder: Path) -> Iterator[Figure]:
    www = folder / "www"
    size = site.build(www / "empty")
    yield Figure("the pocket site's whole download, gzipped", size / 1e6, " MB", 10)
    shutil.copytree(www / "empty", www / "full")
    _write_bare(www / "bare")
    with (
        chromium.launch() as browser,
        closing(pocket.open_profile(browser.browser_type, folder / "profile")) as context,
    ):
        context.set_default_timeout(pocket.INSTALLING)
        context.add_init_script(_WATCH)
        empty, full = context.new_page(), context.new_page()
        with StaticHost(www) as host:
            origin = f"http://localhost:{host.port}"
            empty.goto(f"{origin}/bare/")
            empty.evaluate("navigator.serviceWorker.register('worker.js', { type: 'module' })")
            empty.evaluate("navigator.serviceWorker.ready")
            pocket.install(empty, f"{origin}/empty/")
            pocket.install(full, f"{origin}/full/")
        _import_games(full, f"{origin}/full/")
        _open_pad(empty, f"{origin}/empty/")
        _open_pad(full, f"{origin}/full/")
        yield from _taps(empty, full)
        empty.close()
        yield from _starts(full, f"{origin}/full/", f"{origin}/bare/")


def _write_bare(folder: Path) -> None:
    """Write a site whose worker only starts Pyodide, to compare our start with."""
    folder.mkdir()
    for name, content in npm.read(npm.PYODIDE, site.RUNTIME).items():
        (folder / name.replace(".mjs", ".js")).write_bytes(content)
    shutil.copy(Path(__file__).with_name("bare_pyodide.js"), folder / "worker.js")
    (folder / "index.html").write_text("<!doctype html><title>Bare Pyodide</title>")


def _import_games(page: Page, root: str) -> None:
    games = json.dumps({"games": [dealt_game(seed, as_pad=True) for seed in range(STORED)]})
    page.goto(f"{root}import")
    page.set_input_files(
        "[type=file]", {"name": "games.json", "mimeType": "text/plain", "buffer": games.encode()}
    )
    page.get_by_role("button", name="See what").click()
    page.get_by_role("button", name="Import").click()
    page.wait_for_url(f"{root}t/*/done/*")


def _open_pad(page: Page, root: str) -> None:
    page.goto(root)
    game = {"game": "sushi-go", "players": PLAYERS, "rounds": dealt_game(0)["rounds"][:2]}
    page.goto(f"{root}g/{page.evaluate(_CREATE, game)}/round/3/player/1")
    page.locator("body[data-loaded] #sync", has_text="Saved").wait_for()


def _egg(page: Page) -> int:
    """Return the index of the egg's tile. An egg always changes the points."""
    tiles = page.locator(".palette .tile").all()
    return [tile.get_by_text("Egg", exact=True).count() for tile in tiles].index(1)


def _taps(*pages: Page) -> Iterator[Figure]:
    times: list[list[float]] = [[] for _ in pages]
    targets = [f".palette .tile >> nth={_egg(pages[0])}", "#undo"]
    for turn in range(TAPS):
        for page, own in zip(pages, times, strict=True):
            page.bring_to_front()  # a tab behind another is drawn far less often
            page.wait_for_timeout(BETWEEN)
            page.evaluate("nextPoints()")
            page.tap(targets[turn % 2])
            own.append(page.evaluate("async () => (await points) - tapped"))
    without, stored = map(median, times)
    what = f"a tap to its points, saved, with {STORED:,} games on the phone"
    yield Figure(what, stored, " ms", 100, f"95th percentile {p95(times[1]):.0f} ms")
    yield Figure(
        "the same, against none", stored / without, "×", 1.5, f"{without:.0f} ms with none"
    )


def _starts(page: Page, home: str, bare_url: str) -> Iterator[Figure]:
    pad, egg, runs = page.url, _egg(page), []
    page.bring_to_front()

    def open_cold(url: str) -> None:
        page.wait_for_timeout(KEEPING)
        page.goto("about:blank")
        pocket.stop_worker(page)
        page.goto(url, wait_until="commit")

    for _ in range(STARTS):
        open_cold(bare_url)
        bare = page.evaluate(_BARE)
        open_cold(pad)
        usable, points = page.evaluate(_FIRST_POINTS, egg)
        open_cold(home)
        page.wait_for_timeout(GLANCE)
        page.goto(pad, wait_until="commit")
        runs.append((bare, usable, points, page.evaluate("ready")))
    bare, usable, points, meanwhile = map(median, zip(*runs, strict=True))
    yield Figure("a cold start to a pad that takes taps", usable, " ms", 1000)
    yield Figure("from the home page to that pad, while Python starts", meanwhile, " ms")
    what = "a cold start to the first points, against bare Pyodide"
    yield Figure(what, points / bare, "×", 2, f"{points:,.0f} ms and {bare:,.0f} ms")
