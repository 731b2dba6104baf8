"""A throwaway PostgreSQL that tests and benchmarks can stop and start."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tools.server import free_port


def find() -> Path | None:
    """Return the folder of PostgreSQL's programs, which Debian keeps off PATH, or None."""
    found: list[Path | str | None] = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
        shutil.which("initdb"),
    ]
    return Path(found[0]).resolve().parent if found[0] else None


class Postgres:
    def __init__(self) -> None:
        self.folder = tempfile.mkdtemp(prefix="sushi-postgres-")
        self.port = free_port()
        self.numbers = count()
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # never root
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(
            "initdb", "-D", "data", "-U", "sushi", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
        )
        self.start()

    def run(self, program: str, *arguments: str) -> None:
        """Run one of PostgreSQL's programs in the cluster's folder."""
        command = [str((find() or Path()) / program), *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        """Stop the server at once, as a crash would."""
        self.run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def new_database(self, encoding: str = "UTF8") -> str:
        """Create an empty database, and return its URL."""
        name = f"test{next(self.numbers)}"
        where = "-h", "127.0.0.1", "-p", str(self.port), "-U", "sushi"
        self.run("createdb", *where, "-E", encoding, "-T", "template0", name)
        return f"postgresql://sushi@127.0.0.1:{self.port}/{name}"

    def remove(self) -> None:
        self.stop()
        shutil.rmtree(self.folder)
