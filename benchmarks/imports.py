"""Measures whether an import's time and memory grow faster than its file."""

import csv
import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from openpyxl import Workbook

from benchmarks.figures import Figure, peak_memory

FEW, MANY = 2_000, 20_000
NAMES = ["Ana", "Ben", "Cy", "Dee"]


def write(file: Path, count: int) -> None:
    """Write `count` plays to a file, in the format that its suffix names."""
    dice = random.Random(count)
    rows: list[list[Any]] = [
        [datetime(2020, 1, 1) + timedelta(hours=n), *dice.sample(range(20, 70), 4)]
        for n in range(count)
    ]
    if file.suffix == ".csv":
        with file.open("w", newline="") as text:
            csv.writer(text).writerows([["Date", *NAMES], *rows])
    elif file.suffix == ".xlsx":
        sheet = (book := Workbook(write_only=True)).create_sheet()
        for row in [["Date", *NAMES], *rows]:
            sheet.append(row)
        book.save(file)
    else:
        plays = [
            {"uuid": str(at), "gameRefId": 1, "playDate": str(at)}
            | {"playerScores": [{"playerRefId": n, "score": str(s)} for n, s in enumerate(scores)]}
            for at, *scores in rows
        ]
        players = [{"id": n, "name": name} for n, name in enumerate(NAMES)]
        games = [{"id": 1, "bggId": 133473}]
        file.write_text(json.dumps({"games": games, "players": players, "plays": plays}))


def imported(file: Path, count: int) -> tuple[float, float]:
    """Import `count` plays, and return the command's seconds and its peak memory in MB."""
    write(file, count)
    program = Path(sys.executable).with_name("sushi-score")
    command = [str(program), "import", str(file), "--game", "sushi-go"]
    began, peak = time.perf_counter(), 1.0
    with subprocess.Popen([*command, "--database", f"{file}.db"], stdout=subprocess.PIPE) as child:
        while child.poll() is None:
            peak = peak_memory(child.pid) or peak
            time.sleep(0.02)
        assert f"Imported {count} games" in child.communicate()[0].decode()
    return time.perf_counter() - began, peak


def measure(folder: Path) -> Iterator[Figure]:
    for kind in ("bgsplay", "csv", "xlsx"):
        few, many = (imported(folder / f"{count}.{kind}", count) for count in (FEW, MANY))
        for what, unit, small, large in zip(
            ("time", "memory"), ("s", "MB"), few, many, strict=True
        ):
            title = f"{what} for 20,000 plays from .{kind}, against 2,000"
            yield Figure(
                title, large / small, "×", 10, f"{large:.1f} {unit} and {small:.1f} {unit}"
            )
