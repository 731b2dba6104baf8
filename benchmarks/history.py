"""The home page and the statistics of a table with 2,000 games, against one with 200."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmarks.figures import Figure, race
from benchmarks.filling import fill
from tools.server import Server


def measure(folder: Path) -> Iterator[Figure]:
    small, _ = fill(folder / "games.db", tables=1, each=200)
    large, _ = fill(folder / "games.db", tables=1, each=2000)
    tiny, _ = fill(folder / "games.db", tables=1, each=1)

    def pages(page: str, turns: int) -> list[float]:
        return race(
            lambda: server.ok("GET", f"/t/{small}{page}"),
            lambda: server.ok("GET", f"/t/{large}{page}"),
            turns=turns,
        )

    first_views = []
    for _ in range(11):
        with Server(folder / "games.db") as server:  # a new one remembers no game
            server.ok("GET", f"/t/{tiny}/history")  # compiles the template
            first_views.append(pages("/history", turns=1))
    quick, slow = map(mean, zip(*first_views, strict=True))
    yield Figure("statistics of 2,000 games, the first time", slow, " ms", 1000)
    yield Figure("the same, against 200 games", slow / quick, "×", 10, f"200 take {quick:.0f} ms")
    with Server(folder / "games.db") as server:
        yield Figure("statistics of 2,000 games, again", pages("/history", turns=11)[1], " ms")
        quick, slow = pages("", turns=101)
    detail = f"{slow:.0f} ms and {quick:.0f} ms"
    yield Figure("the home page with 2,000 games, against 200", slow / quick, "×", 1.5, detail)
