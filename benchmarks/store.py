"""One game in a store of 100,000, against one in a store of 100."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.figures import Figure, median_times
from benchmarks.filling import fill
from tools.server import Server


class Player:
    """Reads and writes games picked at random, so that few are in a cache."""

    def __init__(self, server: Server, keys: list[str]) -> None:
        self.server, self.keys, self.chance = server, keys, Random(1)
        self.writes: Counter[str] = Counter()

    def read(self) -> None:
        self.server.ok("GET", f"/api/v1/games/{self.chance.choice(self.keys)}")

    def write(self) -> None:
        key = self.chance.choice(self.keys)
        body = {"hand": {"points": self.writes[key]}, "base": self.writes[key]}
        self.server.ok("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", body)
        self.writes[key] += 1


def measure(folder: Path) -> Iterator[Figure]:
    _, few = fill(folder / "few.db", tables=1, each=100)
    _, many = fill(folder / "many.db", tables=1000, each=100)
    with Server(folder / "few.db") as one, Server(folder / "many.db") as other:
        small, large = Player(one, few), Player(other, many)
        for verb, actions in {
            "reading": (small.read, large.read),
            "writing": (small.write, large.write),
        }.items():
            quick, slow = median_times(*actions, turns=1000)
            what = f"{verb} a game among 100,000, against 100"
            yield Figure(what, slow / quick, "×", None, f"{slow:.1f} ms and {quick:.1f} ms")
