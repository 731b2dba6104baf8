"""Play many seeded games on every core, and print those that fail.

python3 run.py simulate 2000        games 0 to 1999
python3 run.py simulate 1 --from 57 one of them again
"""

import argparse
import gc
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from scorepad.web.game import screens
from tests.scorepad.simulator.table import SETUPS, new_app, simulate

CAREFUL_EVERY = 5  # of each setup's games
IN_MEMORY = "/dev/shm"


@cache
def _app(folder):
    """Make this process's app. It leaves out the sheets that only a script would show."""
    render = screens.sheet_html
    screens.sheet_html = lambda record, is_open=False: render(record, True) if is_open else ""
    gc.set_threshold(50_000)  # collecting less often saves time
    return new_app(Path(folder) / f"{os.getpid()}.db")


def _play(folder, number):
    """Give a game's setup, its failure, the questions of a careful table, and its CPU time."""
    seed, index = divmod(number, len(SETUPS))
    setup, is_careful, start = SETUPS[index], seed % CAREFUL_EVERY == 1, time.process_time()
    failure = replies = None
    try:
        replies = simulate(_app(folder), setup, seed, is_careful)
    except Exception as error:
        failure = "".join(traceback.format_exception(error, limit=-3))
    return setup, failure, replies if is_careful else None, time.process_time() - start


def _questions(label, games):
    topics = Counter(reply.topic for replies in games for reply in replies)
    each = ", ".join(f"{count / len(games):.2f} {topic}" for topic, count in topics.most_common())
    print(f"  {label}: {topics.total() / len(games):.2f} in {len(games)} games ({each or 'none'})")


def main():
    parser = argparse.ArgumentParser("run.py simulate", description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, nargs="?", default=200)
    parser.add_argument("--from", dest="first", type=int, default=0, help="the first game's number")
    chosen = parser.parse_args()
    numbers = range(chosen.first, chosen.first + chosen.games)
    failed, careful, seconds = [], {}, 0.0
    with (
        tempfile.TemporaryDirectory(dir=IN_MEMORY if os.path.isdir(IN_MEMORY) else None) as folder,
        ProcessPoolExecutor(min(os.cpu_count() or 1, chosen.games)) as pool,
    ):
        outcomes = pool.map(partial(_play, folder), numbers)
        for number, (setup, failure, replies, spent) in zip(numbers, outcomes, strict=True):
            seconds += spent
            if failure:
                failed.append(number)
                print(f"Game {number} failed.\n{failure}", flush=True)
            elif replies is not None and setup.startswith("sushi-go-party"):
                careful.setdefault(setup, []).append(replies)
    if careful:
        print("Questions to a careful Party table, in an average game:")
        for setup, games in careful.items():
            _questions(setup.removeprefix("sushi-go-party").strip() or "any menu", games)
        _questions("all of these", [replies for games in careful.values() for replies in games])
    print(f"{len(numbers)} games, at {seconds / len(numbers):.2f} s of CPU each.")
    print(f"These failed: {failed}" if failed else "None failed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
