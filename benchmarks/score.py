"""`scoring.score` against `json.loads` of the same document."""

import json
from collections.abc import Iterator
from pathlib import Path

import scoring
from benchmarks.figures import Figure, median_times
from tools.samples import dealt_game

GAMES = 200


def measure(_folder: Path) -> Iterator[Figure]:
    yield _against_json("cards in drafting order", [dealt_game(n) for n in range(GAMES)])
    yield _against_json("as the pad saves it", [dealt_game(n, as_pad=True) for n in range(GAMES)])


def _against_json(form: str, documents: list[dict[str, object]]) -> Figure:
    texts = [json.dumps(document) for document in documents]

    def load() -> None:
        for text in texts:
            json.loads(text)

    def score() -> None:
        for document in documents:
            scoring.score(document)

    loading, scored = (ms * 1000 / GAMES for ms in median_times(load, score, turns=41))
    detail = f"{scored:.0f} µs and {loading:.1f} µs"
    return Figure(f"`score` against `json.loads`, {form}", scored / loading, "×", 100, detail)
