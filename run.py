"""Set Sushi Score up in `.venv`, then run it. Needs only Python 3.11 or later.

python3 run.py [FLAGS]       serve; the flags are those of `sushi-score serve`
python3 run.py site          build the pocket site, and serve it to this computer
python3 run.py test [ARGS]   run all the tests; the arguments are pytest's
python3 run.py quick [ARGS]  run the fast tests that need no browser and no other server
python3 run.py check         run ruff and mypy, and with Node also Biome and tsc
python3 run.py bench [NAMES] run the benchmarks
python3 run.py simulate [GAMES]  play seeded games, and check every screen's result
python3 run.py mutate        run mutation testing on scoring/
python3 run.py translate [LANGUAGE]  update and compile the catalogues, or start one
python3 run.py pictures      make the README's screenshots and the icons again
"""

import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PYTEST = "pytest -n auto --maxprocesses 4 --dist loadgroup"

# Each task's extras, and the modules that it runs.
TASKS = {
    "serve": ("", ["scorepad serve"]),
    "site": ("", ["tools.static_host"]),
    "test": ("dev", [PYTEST]),
    "quick": ("dev", [f"{PYTEST} -m 'not integration and not slow'"]),
    "check": ("dev", ["ruff check", "ruff format --check", "mypy"]),
    "bench": ("dev", ["benchmarks"]),
    "simulate": ("dev", ["tests.scorepad.simulator"]),
    "mutate": ("dev,mutation", ["tools.mutate"]),
    "translate": ("dev", ["tools.translate"]),
    "pictures": ("dev", ["tools.pictures"]),
}


def install(extras: str) -> None:
    """Make `.venv` and install the project with these extras, unless that was done already.

    It installs again only when the requirements change, so a later start needs no internet.
    """
    wanted = b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "requirements.txt"))
    done = VENV / f"installed-{hashlib.sha256(wanted + bytes(HERE)).hexdigest()[:12]}-{extras}"
    if done.exists():
        return
    print("Setting up .venv, once. This takes a minute or so.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: apt install python3-venv")
    project = f"{HERE}[{extras}]" if extras else str(HERE)
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project]
    ):
        sys.exit("The packages could not be installed. The first run needs the internet.")
    done.touch()


def check_scripts() -> int:
    """Run Biome and tsc, and return their exit status. Outside CI, Node may be missing."""
    npm = shutil.which("npm")
    if not npm:
        print("Biome and tsc were left out: Node and npm are not installed.")
        return 1 if os.environ.get("CI") else 0
    locked = hashlib.sha256((HERE / "package-lock.json").read_bytes()).hexdigest()[:12]
    done = HERE / "node_modules" / f".installed-{locked}"
    if not done.exists():
        if subprocess.call([npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts"]):
            sys.exit("Biome and tsc could not be installed. The first run needs the internet.")
        done.touch()
    return subprocess.call([npm, "run", "--silent", "check"])


def hand_over(command: list[str], can_exec: bool) -> int:
    """Run a command in place of this process, or else wait for it and ignore Ctrl+C.

    Either way the command handles the signals, so a server has time to close its database.
    """
    if can_exec:
        os.execv(command[0], command)
    for name in ("SIGINT", "SIGBREAK"):  # the console sends them to the command too
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sushi Score needs Python 3.11 or later.")
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        print(__doc__)
        return 0
    task = arguments.pop(0) if arguments and arguments[0] in TASKS else "serve"
    extras, steps = TASKS[task]
    if task == "serve" and "postgres" in f"{arguments}{os.environ.get('SUSHI_SCORE_DATABASE')}":
        extras = "postgresql"
    install(extras)
    if task != "serve":  # the paths given to `serve` are relative to the user's folder
        os.chdir(HERE)
    commands = [[PYTHON, "-m", *shlex.split(step), *arguments] for step in steps]
    if len(commands) == 1:
        return hand_over(commands[0], can_exec=os.name != "nt")
    failed = max(map(subprocess.call, commands))
    return max(failed, check_scripts()) if task == "check" else failed


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
