"""Records which taps have arrived, so that a tap which is sent again is applied only once.

A tap's name is "run~number", as `static/js/sync/names.js` makes it. Here a run is a numbered series
of taps from one phone. They arrive in order, so the highest number stands for all.
"""

from collections.abc import Iterable

MOST_RUNS = 200

Taken = dict[str, int]  # the highest number of each run, the most recently used run last


def is_taken(taken: Taken, name: str) -> bool:
    """Say whether the tap with this name has arrived."""
    run, number = _split(name)
    return number <= taken.get(run, -1)


def with_names(taken: Taken, names: Iterable[str]) -> Taken:
    """Return `taken` with these taps added, and without the oldest runs past the limit."""
    found = dict(taken)
    for run, number in map(_split, names):
        found[run] = max(number, found.pop(run, 0))
    return dict([*found.items()][-MOST_RUNS:])


def name_of_form(phone: str, change: int) -> str:
    """Name a change that a form made, so that its phone can tell if it has forgotten the change."""
    return f"{phone}.forms~{change}"


def _split(name: str) -> tuple[str, int]:
    run, _, number = name.partition("~")
    return run, int(number or 0)
