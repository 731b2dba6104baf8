"""The pad in Chromium: a cold load, a tap, and a tap's way to another phone."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.figures import Figure, p95
from scoring import languages
from scoring.languages import ENGLISH
from tools import chromium
from tools.samples import PLAYERS, dealt_game
from tools.server import Server

SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
IDLE = 75  # seconds
PRESS = 80  # ms that a finger stays on the glass
WIDEST = ["uramaki", "onigiri", "eel", "tofu", "wasabi", "soy", "fruit"]

# An urgent task that is posted from an animation frame runs once that frame is painted.
_WATCH = """
window.painted = async () => {
  await new Promise((done) => requestAnimationFrame(() => done()));
  return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
};
window.when = (isSo) => new Promise((done) => {
  const watcher = new MutationObserver(() => isSo() && (watcher.disconnect(), done(painted())));
  watcher.observe(document, { childList: true, subtree: true });
});
window.nextChip = () => {
  const chips = document.querySelectorAll(".chip").length;
  window.chip = when(() => document.querySelectorAll(".chip").length > chips);
};
window.ready = when(() => document.querySelector("#sync")?.textContent);
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
"""
_LOADED = """async () => {
  const at = await ready;
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const drawings = files.filter(({ name }) => name.includes("art.svg"));
  return [
    Math.max(at, ...drawings.map(({ responseEnd }) => responseEnd)),
    files.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
  ];
}"""


def measure(folder: Path) -> Iterator[Figure]:
    with Server(folder / "games.db") as server, chromium.launch() as browser:
        origin = f"http://{chromium.PLAIN_HOST}:{server.port}"

        def new_pad() -> str:
            rounds = dealt_game(0, as_pad=True)["rounds"][:2]
            key = server.create({"game": "sushi-go", "players": PLAYERS, "rounds": rounds})
            return f"{origin}/g/{key}/round/3/player/1"

        party = {"game": "sushi-go-party", "players": [""] * 8, "options": {"menu": WIDEST}}
        widest = f"{origin}/g/{server.create(party)}/round/1/player/1"
        largest = max(languages.codes(), key=lambda code: _page_size(browser, widest, code))
        for code in dict.fromkeys([ENGLISH.code, largest]):
            yield from _cold_load(browser, widest, code)
        yield _taps(browser, [new_pad() for _ in range(10)])
        yield _across(browser, [new_pad() for _ in range(4)])
        yield _idle(browser, new_pad())


def _phone(browser: Browser, language: str = ENGLISH.code) -> Page:
    page = browser.new_page(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale=language
    )
    page.add_init_script(_WATCH)
    return page


def _page_size(browser: Browser, url: str, language: str) -> int:
    """Only the page itself differs between languages."""
    with _phone(browser, language) as page:
        page.goto(url)
        return int(page.evaluate("performance.getEntriesByType('navigation')[0].transferSize"))


def _cold_load(browser: Browser, url: str, language: str) -> Iterator[Figure]:
    loads = []
    for _ in range(7):
        with _phone(browser, language) as page:
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", SLOW_LINK)
            page.goto(url, wait_until="commit")
            page.wait_for_timeout(2000)
            loads.append(page.evaluate(_LOADED))
    times, sizes = zip(*loads, strict=True)
    which = "English" if language == ENGLISH.code else f"the largest language ({language})"
    yield Figure(
        f"a cold load to a usable pad in {which}, on a slow link", median(times), " ms", 1300
    )
    yield Figure("that load on the wire", max(sizes), " KB", 80)


def _taps(browser: Browser, urls: list[str]) -> Figure:
    times = []
    with _phone(browser) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for url in urls:
            page.goto(url)
            for x, y in _tiles(page):
                page.evaluate("nextChip()")
                for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                    page.wait_for_timeout(PRESS)
                    tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
                page.wait_for_timeout(300)  # asking at once would get in the pad's way
                times.append(page.evaluate("async () => (await chip) - tapped"))
    what = "a tap to its chip, CPU slowed four times"
    return Figure(what, median(times), " ms", None, f"95th percentile {p95(times):.0f} ms")


def _across(browser: Browser, urls: list[str]) -> Figure:
    times, chance = [], Random(1)
    with _phone(browser) as own, _phone(browser) as other:
        for url in urls:
            own.goto(url)
            other.goto(url)
            for place in _tiles(own):
                other.evaluate("nextChip()")
                own.wait_for_timeout(chance.uniform(300, 700))
                own.touchscreen.tap(*place)
                seen = other.evaluate("async () => performance.timeOrigin + (await chip)")
                times.append(seen - own.evaluate("performance.timeOrigin + tapped"))
    what = f"a tap to its chip on another phone, median of {len(times)}"
    return Figure(what, median(times), " ms", 100, f"slowest {max(times):.0f} ms")


def _idle(browser: Browser, url: str) -> Figure:
    asked: list[object] = []
    with _phone(browser) as page:
        page.goto(url)
        page.wait_for_timeout(3000)
        page.on("request", lambda request: asked.append(request))
        page.wait_for_timeout(IDLE * 1000)
    return Figure("requests from an idle phone, a minute", len(asked) * 60 / IDLE, "")


def _tiles(page: Page) -> list[tuple[float, float]]:
    """Where to tap for a hand of eight cards."""
    boxes = [tile.bounding_box() for tile in page.locator(".palette .tile").all()[:8]]
    return [(box["x"] + 20, box["y"] + 20) for box in boxes if box]
