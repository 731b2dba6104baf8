"""Run the benchmarks, and print their figures as a Markdown table."""

import os
import platform
import tempfile
from pathlib import Path

import click

from benchmarks import (
    history,
    imports,
    load,
    neighbours,
    phone,
    pocket,
    processes,
    score,
    server,
    store,
)

BENCHMARKS = {
    module.__name__.removeprefix("benchmarks."): module.measure
    for module in (
        score,
        phone,
        pocket,
        server,
        store,
        history,
        load,
        processes,
        neighbours,
        imports,
    )
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run the benchmarks named, or all of them."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| what | measured | goal | holds |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            for figure in BENCHMARKS[name](Path(folder)):
                print(figure.row(), flush=True)


main()
