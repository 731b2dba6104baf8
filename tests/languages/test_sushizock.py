"""Sushizock's pages, in each of their states, leave no English behind."""

import html
import re

import pytest

from tests.games import ROWS, all_takes, moves, stacks, steal, take

pytestmark = pytest.mark.usefixtures("catalogues")

PLAYED = [take(1, 5), take(1, 1), take(1, 2), take(1, -1), take(1, -2), take(1, -4)]
PLAYED += [steal(2, colour, 1, position=1) for colour in ("blue", "red") for _ in range(2)]
ROLLS = [
    "sushi sushi bone bone bone",
    "blue blue blue blue sushi",
    "red red red blue blue",
    "red red red red bone",
    "blue blue blue red red",
    "bone bone bone bone bone",
]
DICE = [
    "dice?" + "&".join(f"die{n}={face}" for n, face in enumerate(roll.split(), 1)) for roll in ROLLS
]
PAGES = [
    "turns?",
    "rows?",
    "switch?",
    "moves?",
    "moves/new?",
    "moves/1?",
    "moves/1/insert?",
    "tiles?",
    "dice?",
    "dice?move=1",
    *DICE,
]


def left_behind(page):
    body = re.sub(r"(?s)<(script|style).*?</\1>", "", page.text)
    labels = re.findall(r'(?:aria-label|title|placeholder)="(.*?)"', body)
    text = html.unescape(" ".join([re.sub("<.*?>", " ", body, flags=re.S), *labels]))
    return set(re.findall("[A-Za-z]+", text)) - {"Sushi", "Score", "Sushizock"}


@pytest.mark.parametrize(
    "document",
    [moves(), moves(*PLAYED), moves(*PLAYED, rows=ROWS), moves(*all_takes()), stacks(None, None)],
    ids=["fresh", "values", "rows", "over", "stacks"],
)
def test_no_english_is_left(visitor, document):
    game = f"/g/{visitor.create(document | {'players': ['', '']})}"
    visitor.environ_base["HTTP_ACCEPT_LANGUAGE"] = "eo"
    tiles = re.findall(r'href="([^"]*/tiles/[^"]*)"', visitor.get(f"{game}/tiles").text)
    paths = [
        *(f"{game}/{page}" for page in PAGES),
        *(f"{tile}?" for tile in tiles[::2]),
        f"/{DICE[1]}",
    ]
    for path in paths:
        for peek in ("", "&peek=1"):
            page = visitor.get(path + peek)
            assert page.status_code < 500
            assert page.status_code != 200 or not left_behind(page), path + peek
