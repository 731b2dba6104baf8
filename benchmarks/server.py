"""How soon the server answers, and what an unchanged answer costs it."""

from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from benchmarks.figures import Figure, race
from tools.samples import dealt_game
from tools.server import Server


def measure(folder: Path) -> Iterator[Figure]:
    numbers = count()

    def start() -> None:
        with Server(folder / f"{next(numbers)}.db") as server:
            server.ok("GET", "/")

    [waited] = race(start, turns=7)
    yield Figure("`serve` to its first page, on a new database", waited, " ms", 2000)

    with (
        Server(folder / "games.db") as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as connection,
    ):

        def get(path: str, status: int, tag: str = "") -> str:
            connection.request("GET", path, headers={"If-None-Match": tag})
            response = connection.getresponse()
            response.read()
            if response.status != status:
                raise RuntimeError(f"{path} answered {response.status}")
            return response.headers.get("ETag", "")

        game = f"/api/v1/games/{server.create(dealt_game(0))}"
        tag = get(game, 200)
        unchanged, health = race(
            lambda: get(game, 304, tag), lambda: get("/healthz", 200), turns=2000
        )
        detail = f"{unchanged:.2f} ms and {health:.2f} ms"
        yield Figure("an unchanged answer, against `/healthz`", unchanged / health, "×", 2, detail)
