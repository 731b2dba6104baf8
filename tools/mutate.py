"""Mutation testing on `scoring/` with mutmut. Prints each survivor, then the share that died."""

import shutil
import subprocess
import sys
from collections import Counter

from tools.server import CHECKOUT

GOAL = 0.95
DEAD = ("killed", "timeout")


def mutmut(*arguments: str) -> str:
    command = [sys.executable, "-m", "mutmut", *arguments]
    return subprocess.run(
        command, cwd=CHECKOUT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def main() -> int:
    shutil.rmtree(CHECKOUT / "mutants", ignore_errors=True)  # old verdicts know no new tests
    print("Running the tests on every mutant. This takes some minutes.", flush=True)
    mutmut("run")
    fates = dict(line.strip().split(": ") for line in mutmut("results", "--all=true").splitlines())
    for name, fate in fates.items():
        if fate not in DEAD:
            print(mutmut("show", name))
    counts = Counter(fates.values())
    share = sum(counts[fate] for fate in DEAD) / len(fates)
    print(f"{share:.1%} of {len(fates)} mutants died: {dict(counts)}")
    return int(share < GOAL)


if __name__ == "__main__":
    sys.exit(main())
