"""A phone: its own cookies and storage, a touch screen, and a count of its taps."""

import json
import re
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

SMALL, LARGE = (320, 450), (390, 844)

# One tap for each name: a nigiri on its wasabi is one tile.
ROUND = [
    ["Maki 3", "Maki 2", "Tempura", "Tempura", "Squid on wasabi", "New pudding", "Chopsticks"],
    ["Sashimi"] * 3 + ["Dumpling"] * 3 + ["Maki 2", "Egg"],
    ["Maki 3", "Maki 2", "Salmon", "Salmon", "Tempura", "Dumpling", "New pudding", "New pudding"],
    ["Salmon on wasabi", "Squid", "Sashimi", "Sashimi", "Dumpling", "Dumpling", "Maki 1"],
]
# Maki: 5 rolls twice split 6. Ana 3 + 5 + 9, Ben 10 + 6 + 1, Cy 3 + 4 + 1, Dee 6 + 3 + 3.
ROUND_POINTS = [17, 17, 8, 12]


class Phone:
    def __init__(self, context, faults):
        self.context, self.faults, self.taps = context, faults, 0
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda m: "Content Security" in m.text and self.faults.append(m.text)
        )

    def open(self, path):
        self.page.goto(path)
        return self.has_all_screens()

    def has_all_screens(self):
        """A game's page fetches its other screens once the first is drawn."""
        with suppress(Error):  # the page may be on its way to another
            if not self.page.evaluate("matchMedia('(scripting: enabled)').matches"):
                return self
        expect(self("body[data-screens]:not([data-loaded])")).to_have_count(0)
        return self

    def open_running(self, path):
        """A server runs already. The pocket site has to start first."""
        return self.open(path)

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def named(self, name, within="body"):
        """The button or link whose name starts like this."""
        pattern, scope = re.compile("^" + re.escape(name)), self(within)
        return scope.get_by_role("button", name=pattern).or_(
            scope.get_by_role("link", name=pattern)
        )

    def tap(self, target, within="body"):
        """As a thumb does it: on a target that is large enough, and on the screen already."""
        target = self.named(target, within) if isinstance(target, str) else target
        expect(target).to_be_in_viewport(ratio=0.99)
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 43.9
        target.tap()
        self.taps += 1

    def middle(self, target, within="body"):
        target = self.named(target, within) if isinstance(target, str) else target
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @contextmanager
    def no_time_passing(self):
        """A slow run then taps no later than a quick one."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        yield
        self.page.clock.resume()
        expect(self(".shield")).to_have_count(0)

    def tick_until(self, target, step=100):
        """Lets time pass in steps, so that it stands still again as soon as the target shows."""
        deadline = time.monotonic() + 15
        while not target.is_visible():
            assert time.monotonic() < deadline, f"{target} never shows"
            self.page.clock.run_for(step)
            self.page.wait_for_timeout(30)

    def double_tap(self, target, then, within="body", apart=0):
        """The second tap comes once `then` shows, and `apart` milliseconds after the first."""
        middle = self.middle(target, within)
        expect(self(".shield")).to_have_count(0)
        with self.no_time_passing():
            self.page.touchscreen.tap(*middle)
            self.tick_until(self(then), step=1)
            self.page.wait_for_load_state()
            self.page.clock.run_for(apart)
            self.page.touchscreen.tap(*middle)

    def press(self, name):
        """Scrolls if need be."""
        self.named(name).click()

    def follow(self, target):
        """A link waits for the connection first, so the next page does not come at once."""
        with self.page.expect_navigation():
            (self.named(target) if isinstance(target, str) else target).click()

    def tile(self, label):
        return self(".palette .tile").filter(has=self.page.get_by_text(label, exact=True))

    def cards(self, *labels):
        for label in labels:
            self.tap(self.tile(label))

    def hand(self, *labels):
        self.cards(*labels)
        self.tap(self("#next"))

    def answer(self, name):
        self.tap(name, within="dialog")

    def keys(self, *names):
        for name in names:
            self.answer(name)

    def count(self, **counts):
        """Answers a screen that asks each of these players for one number."""
        for name, count in counts.items():
            expect(row := self("#asked > div", has_text=name)).to_be_visible()
            quick = row.locator(f"[value='{count}']")
            if quick.count():
                quick.first.click()
            else:
                row.locator("[value='']").first.click()
                self.keys(*str(count), "OK")
        self.follow("Done")

    def type(self, keys):
        """On the keypad of a round's totals. A space is Next."""
        for key in keys:
            self.tap(self(f"main .keypad [value='{key.strip() or 'next'}']"))

    def take(self, *values):
        for value in values:
            self.tap(self(f".palette [data-value='{value}']").first)

    def remove_player(self, key, seat):
        self.open(f"/g/{key}/players")("button", has_text="Remove").nth(seat - 1).click()
        expect(self("#did")).to_be_visible()

    def shows(self, text, within="main"):
        expect(self(within).filter(visible=True)).to_contain_text(text)

    def saved(self):
        expect(self("#sync")).to_have_text("Saved")

    def is_kept_for_offline(self):
        kept = "caches.open('last-game').then(cache => cache.keys()).then(keys => keys.length)"
        for _ in range(300):
            if self.page.evaluate(kept):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("The service worker kept nothing.")

    def has_totals(self, totals):
        expect(self(".sheet .total")).to_have_text([str(n).replace("-", "−") for n in totals])

    def pick_file(self, content):
        """Its bytes, or what it holds as JSON."""
        buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": "games.json", "mimeType": "text/plain", "buffer": buffer}
        self.open_running("/import")("[type=file]").set_input_files(file)
        self.follow("See what")

    def preview(self, content):
        """Pick a file, and agree to how a spreadsheet is read."""
        self.pick_file(content)
        if self.page.url.endswith("/reading"):
            self.follow("See what")

    def import_games(self, content):
        self.preview(content)
        self.follow("Import")

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_bytes()

    def share(self):
        self("#share > summary").click()
        return self

    def start(self, title, *names):
        self.open("/").press(title + " 2")
        self.page.get_by_role("radio", name=str(len(names)), exact=True).check()
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {seat}").fill(name)
        return self

    @property
    def key(self):
        return self.page.url.split("/")[4]
