"""Counts one table's lost taps while another imports, merges, exports and erases 10,000 games."""

import json
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.figures import Figure, median_times
from tools.samples import dealt_game
from tools.server import Server

GAMES = 10_000


def measure(folder: Path) -> Iterator[Figure]:
    games = [dealt_game(seed) | {"uid": str(seed)} for seed in range(GAMES)]
    file = json.dumps({"games": games}).encode()
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def visit(path: str, body: bytes | None = None) -> tuple[str, str]:
        with browser.open(server.url + path, body, timeout=300) as answer:
            return answer.url, answer.read().decode(errors="replace")

    def submit(path: str, **fields: str) -> str:
        token = re.findall('name="csrf_token" value="([^"]+)"', visit("/tables")[1])[0]
        return visit(path, urlencode(fields | {"csrf_token": token}).encode())[0]

    with Server(folder / "games.db") as server:
        key, bases = server.create(dealt_game(0)), count()
        hand = f"/api/v1/games/{key}/rounds/1/hands/1"
        table = submit("/tables", name="Club").rpartition("/")[2]

        def tap() -> None:
            body = {"hand": {"points": (base := next(bases)) % 999}, "base": base}
            while server.call("PUT", hand, body)[0] == 503:  # as a phone does
                time.sleep(0.3)

        jobs: dict[str, Callable[[], object]] = {
            "an import": partial(visit, f"/api/v1/tables/{table}/games", file),
            "a merge": partial(submit, f"/t/{table}/names", wrong="Ana", right="Anna"),
            "an export": partial(visit, f"/t/{table}/export.json"),
            "erasing": partial(submit, f"/t/{table}/erase", sure="y"),
        }
        taps = 0
        for what, job in jobs.items():
            with ThreadPoolExecutor(1) as pool:
                began, running, times = time.perf_counter(), pool.submit(job), []
                while not running.done():
                    times += median_times(tap, turns=1)
                    time.sleep(0.02)
                running.result()
            taps += len(times)
            lost = taps - server.game(key)["revisions"][0][0]
            took = f"it took {time.perf_counter() - began:.0f} s"
            detail = f"of {len(times)}; the slowest {max(times) / 1000:.1f} s, and {took}"
            yield Figure(f"taps lost beside {what} of 10,000 games", lost, "", 0, detail)
