"""Times a game in Chromium: its first load, a tap, a change of screen, and a second phone."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, CDPSession, Page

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
SHIELDED = 1000  # ms after which a new screen takes a tap anywhere
TO_SHEET = "a[href$='/sheet']"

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
window.nextScreen = () => {
  window.shown = new Promise((done) => {
    addEventListener("screenchange", () => done(painted()), { once: true });
  });
};
window.ready = when(() => {
  window.drawn = performance.now();
  return document.querySelector("#sync")?.textContent;
});
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
"""
# The other screens' files are asked for only after the pad is drawn.
_LOADED = """async () => {
  const at = await ready;
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const drawings = files.filter(({ name }) => name.includes("art.svg"));
  const first = files.filter((file) => file.startTime < drawn || drawings.includes(file));
  const sizeOf = (some) => some.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
  return [
    Math.max(at, ...drawings.map(({ responseEnd }) => responseEnd)),
    sizeOf(first),
    sizeOf(files),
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
        yield _screens(browser, server, origin)
        yield _across(browser, [new_pad() for _ in range(4)])
        yield _idle(browser, new_pad())


def _phone(browser: Browser, language: str = ENGLISH.code) -> Page:
    page = browser.new_page(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale=language
    )
    page.add_init_script(_WATCH)
    return page


def _page_size(browser: Browser, url: str, language: str) -> int:
    """Return the bytes on the wire of the page itself, which is all that differs by language."""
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
            _wait_for_screens(page)
            loads.append(page.evaluate(_LOADED))
    times, sizes, wholes = zip(*loads, strict=True)
    which = "English" if language == ENGLISH.code else f"the largest language ({language})"
    what = f"the first load, to a pad that takes taps in {which}, on a slow link"
    yield Figure(what, median(times), " ms", 1500)
    yield Figure("that load on the wire", max(sizes), " KB", 80)
    yield Figure("the same with the other screens, which follow", max(wholes), " KB")


def _wait_for_screens(page: Page) -> None:
    page.locator("body[data-loaded]").wait_for(state="attached")


def _slow_down(page: Page) -> CDPSession:
    """Slow the page's processor four times, and give the DevTools session that does so."""
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return tools


def _touch(page: Page, tools: CDPSession, x: float, y: float) -> None:
    for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        page.wait_for_timeout(PRESS)
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(300)  # asking at once would get in the page's way


def _taps(browser: Browser, urls: list[str]) -> Figure:
    times = []
    with _phone(browser) as page:
        tools = _slow_down(page)
        for url in urls:
            page.goto(url)
            _wait_for_screens(page)
            for x, y in _tiles(page):
                page.evaluate("nextChip()")
                _touch(page, tools, x, y)
                times.append(page.evaluate("async () => (await chip) - tapped"))
    what = "a tap to its chip, processor slowed four times"
    return Figure(what, median(times), " ms", None, f"95th percentile {p95(times):.0f} ms")


def _screens(browser: Browser, server: Server, origin: str) -> Figure:
    """Time the first opening of each screen after a load, and give the slowest screen's median."""
    whole = dealt_game(0, as_pad=True)
    playing = whole | {"rounds": whole["rounds"][:2]}
    totals = [[{"points": 10}] * len(PLAYERS)] * 3
    typed = whole | {"rounds": totals, "counted": [None] * len(PLAYERS)}
    changes = {
        "pad": (playing, "sheet", ".dock .main"),
        "sheet": (playing, "round/3/player/1", TO_SHEET),
        "totals": (playing, "sheet", "a[href$='/3/totals']"),
        "counts": (typed, "sheet", ".dock .main"),
        "end": (whole, "round/3/player/1", TO_SHEET),
    }
    medians = {}
    with _phone(browser) as page:
        tools = _slow_down(page)
        for screen, (game, start, link) in changes.items():
            times, url = [], f"{origin}/g/{server.create(game)}/{start}"
            for _ in range(7):
                page.goto(url)
                _wait_for_screens(page)
                page.wait_for_timeout(SHIELDED)
                box = page.locator(link).filter(visible=True).first.bounding_box()
                assert box
                page.evaluate("nextScreen()")
                _touch(page, tools, box["x"] + 20, box["y"] + 20)
                times.append(page.evaluate("async () => (await shown) - tapped"))
            medians[screen] = median(times)
    detail = ", ".join(f"{screen} {time:.0f} ms" for screen, time in medians.items())
    what = "a change of screen, processor slowed four times"
    return Figure(what, max(medians.values()), " ms", 100, detail)


def _across(browser: Browser, urls: list[str]) -> Figure:
    """Time a tap on one phone until its chip shows on another."""
    times, chance = [], Random(1)
    with _phone(browser) as own, _phone(browser) as other:
        for url in urls:
            own.goto(url)
            other.goto(url)
            for page in (own, other):
                _wait_for_screens(page)
            for place in _tiles(own):
                other.evaluate("nextChip()")
                own.wait_for_timeout(chance.uniform(300, 700))
                own.touchscreen.tap(*place)
                seen = other.evaluate("async () => performance.timeOrigin + (await chip)")
                times.append(seen - own.evaluate("performance.timeOrigin + tapped"))
    what = f"a tap to its chip on another phone, median of {len(times)}"
    return Figure(what, median(times), " ms", 100, f"slowest {max(times):.0f} ms")


def _idle(browser: Browser, url: str) -> Figure:
    """Count the requests that an idle phone makes in a minute."""
    asked: list[object] = []
    with _phone(browser) as page:
        page.goto(url)
        page.wait_for_timeout(3000)
        page.on("request", lambda request: asked.append(request))
        page.wait_for_timeout(IDLE * 1000)
    return Figure("requests from an idle phone, a minute", len(asked) * 60 / IDLE, "")


def _tiles(page: Page) -> list[tuple[float, float]]:
    """Return where to tap for a hand of eight cards."""
    boxes = [tile.bounding_box() for tile in page.locator(".palette .tile").all()[:8]]
    return [(box["x"] + 20, box["y"] + 20) for box in boxes if box]
