"""The names of the taps that a game has taken. `static/js/sync/names.js` is the other side.

A name is "run~number". The taps of a run arrive in order, so its highest number stands for all.
"""

from collections.abc import Iterable

MOST_RUNS = 200

Taken = dict[str, int]  # by run, the most recently used last


def is_taken(taken: Taken, name: str) -> bool:
    run, number = _split(name)
    return number <= taken.get(run, -1)


def with_names(taken: Taken, names: Iterable[str]) -> Taken:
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
