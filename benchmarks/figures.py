"""A measured figure, and the ways of timing that the benchmarks share."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    goal: float | None = None  # the most that it may be
    detail: str = ""

    def row(self) -> str:
        """Return the figure as a row of the Markdown table."""
        shown = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        measured = shown + self.unit + (f" ({self.detail})" if self.detail else "")
        if self.goal is None:
            return f"| {self.what} | {measured} | | |"
        holds = "yes" if self.value <= self.goal else "NO"
        return f"| {self.what} | {measured} | ≤ {self.goal:,g}{self.unit} | {holds} |"


def median_times(*actions: Callable[[], object], turns: int) -> list[float]:
    """Return each action's median time in ms. They take turns, so a busy moment hits all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(turns):
        for action, own in zip(actions, times, strict=True):
            start = perf_counter()
            action()
            own.append((perf_counter() - start) * 1000)
    return [median(own) for own in times]


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def peak_memory(process: int) -> float | None:
    """Return a process's peak memory in MB, or None on a system other than Linux."""
    status = Path(f"/proc/{process}/status")
    found = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 / 1e6 if found else None


def processor_seconds(process: int) -> float:
    """Return the processor time that a process has used so far. This needs Linux."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
