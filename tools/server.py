"""A real server process on loopback, for tests, benchmarks and screenshots."""

import json
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

CHECKOUT = Path(__file__).parents[1]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """Runs `sushi-score serve`, or `program`, on a free port during a `with` block."""

    def __init__(self, database: str | Path, *flags: str, program: Sequence[str] = ()) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._folder = None if program else CHECKOUT
        self._command = [
            *(program or [sys.executable, "-m", "scorepad"]),
            *["serve", "--host", "127.0.0.1", "--port", str(self.port)],
            *["--database", str(database), *flags],
        ]
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._errors.close()

    def start(self) -> None:
        self.process = subprocess.Popen(
            self._command, cwd=self._folder, stdout=subprocess.PIPE, stderr=self._errors
        )
        if not (self.process.stdout and self.process.stdout.readline()):  # its greeting
            raise RuntimeError(f"The server did not start: {self.log()}")

    def kill(self) -> None:
        with self.process:  # which closes its pipe and waits, also a second time
            self.process.kill()

    def log(self) -> str:
        """Return what the server has written to standard error."""
        self._errors.seek(0)
        return self._errors.read().decode()

    def call(self, method: str, path: str, body: object = None, **headers: str) -> tuple[int, Any]:
        """Send a request, and return its status and its body, parsed if that is JSON."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, data, named)
            response = connection.getresponse()
            text = response.read().decode(response.headers.get_content_charset("utf-8"), "replace")
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(text) if is_json else text

    def ok(self, method: str, path: str, body: object = None) -> Any:
        """Send a request and return its body. Raise an error unless it succeeds."""
        status, answer = self.call(method, path, body)
        if status not in (200, 201):
            raise RuntimeError(f"{method} {path} answered {status}: {answer}")
        return answer

    def create(self, document: object) -> str:
        """Store a game through the API, and return its key."""
        return str(self.ok("POST", "/api/v1/games", document)["id"])

    def game(self, key: str) -> Any:
        return self.ok("GET", f"/api/v1/games/{key}")
