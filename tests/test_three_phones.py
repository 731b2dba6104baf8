"""Three phones' real sessions against the real app, through lost requests, answers and storage.

`tests/js/phones/` plays the games and judges them. For a longer search, or to see one game again:

    PHONE_GAMES=400 PHONE_SEED=1000 pytest tests/test_three_phones.py -k no_fault -s
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import require
from tools.server import CHECKOUT, Server

USUAL_SEEDS = [*range(8), 13]  # the last has someone give way to another phone's count
MORE_GAMES = int(os.environ.get("PHONE_GAMES", "0"))
FIRST_SEED = int(os.environ.get("PHONE_SEED", "0"))
MOST_GAMES_TO_NOTICE = 24  # that a guard is gone
SEARCH = Path("tests/js/phones/search.js")

# The games prove little unless all of this happens in them.
EXPECTED = {
    *("card", "total", "tile", "done", "round count", "end count", "claim", "check", "move"),
    *("Undo: entry", "Undo: count", "Undo: claim", "Undo: answer", "Undo of a move"),
    *("answer: my entry", "answer: their entry", "answer: my count", "answer: their count"),
    *("answer: moves theirs", "answer: moves instead", "answer: moves after"),
    *("answer: leave out a move", "answer: try again", "answer: let go", "settled unasked"),
    *("lost request", "lost answer", "late request", "offline", "reload", "older storage"),
}

# Each guard: how it is removed, and the start of the fault that must then be found.
SERVER_GUARDS = {
    "repeats": (
        "perform = editor.Editor.perform\n"
        "def forgetful(self, operation, author, yields=False):\n"
        "    self.log.made_by = lambda name, find=self.log.made_by: (\n"
        "        None if name == author.idempotency_key else find(name))\n"
        "    return perform(self, operation, author, yields)\n"
        "editor.Editor.perform, taps.is_taken = forgetful, lambda *_: False",
        "stored twice",
    ),
    "what an entry replaces": ("writes.EntryWrite.is_as_seen = lambda *_: True", "replaced"),
    "what a count replaces": ("writes.AnswerWrite.is_as_seen = lambda *_: True", "replaced unseen"),
    "what moves follow": ("writes.MovesWrite.is_as_seen = lambda *_: True", ("replaced", "not st")),
    "whose hand": ("writes.EntryWrite.objection = lambda *_: None", "replaced unasked"),
}
PHONE_GUARDS = {
    "forgotten steps": (
        ("session/steps.js", "if (!forgotten.length) return;", "return;"),
        ("jumped", "redone"),
    ),
    "a write waits for its answer": (
        ("sync/outbox.js", "return false;", "this.#store(this.writes.slice(1)); return false;"),
        ("lost", "replaced", "not stored", "jumped"),
    ),
}
# Where a guard's search starts, if the first seeds take long to find its fault.
LUCKY_SEEDS = {"what a count replaces": 1, "what moves follow": 3, "forgotten steps": 20}


def seeds_for(guard):
    first = LUCKY_SEEDS.get(guard, 0)
    return range(first, first + MOST_GAMES_TO_NOTICE)


def search(server, seeds, checkout=CHECKOUT):
    """Play a game for each seed, up to the first fault, and give the outcome."""
    node = shutil.which("node")
    require(node, "Node", "three phones'")
    command = [node, checkout / SEARCH, server.url, *map(str, seeds)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120 * len(seeds))
    assert done.returncode == 0, done.stderr + server.log()
    return json.loads(done.stdout)


def told(fault):
    summary = {key: part for key, part in fault.items() if key != "trace"}
    return "\n".join([*fault["trace"], json.dumps(summary, indent=2)])


def assert_noticed(outcome, expected):
    assert outcome["fault"], "The games passed without this guard."
    assert outcome["fault"]["message"].startswith(expected), told(outcome["fault"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("phones") / "games.db") as started:
        yield started


def test_no_fault(server):
    outcome = search(server, range(FIRST_SEED, FIRST_SEED + MORE_GAMES) or USUAL_SEEDS)
    print(json.dumps(outcome["tally"], indent=2, sort_keys=True))
    assert not outcome["fault"], told(outcome["fault"])
    if not MORE_GAMES:
        assert EXPECTED - outcome["tally"].keys() == set()


def test_a_seed_gives_the_same_game_again(server):
    assert search(server, [2]) == search(server, [2])


@pytest.mark.parametrize("guard", SERVER_GUARDS)
def test_a_fault_is_found_without_the_servers_guard(guard, tmp_path):
    removal, expected = SERVER_GUARDS[guard]
    lines = ["from scorepad.play import editor, taps, writes", removal, "import scorepad.__main__"]
    with Server(tmp_path / "games.db", program=[sys.executable, "-c", "\n".join(lines)]) as server:
        outcome = search(server, seeds_for(guard))
    assert_noticed(outcome, expected)


@pytest.mark.parametrize("guard", PHONE_GUARDS)
def test_a_fault_is_found_without_the_phones_guard(guard, server, tmp_path):
    (name, old, new), expected = PHONE_GUARDS[guard]
    for folder in ("static/js", SEARCH.parent):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "package.json", tmp_path)
    script = tmp_path / "static/js" / name
    source = script.read_text(encoding="utf-8")
    assert source.count(old) == 1
    script.write_text(source.replace(old, new), encoding="utf-8")
    outcome = search(server, seeds_for(guard), tmp_path)
    assert_noticed(outcome, expected)
