"""A plain static host on loopback. `python3 run.py site` serves the pocket site with it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar, Self

import click

from scorepad.cli import Command
from scorepad.errors import Refusal
from scorepad.pocket import site
from tools.server import CHECKOUT


class Handler(SimpleHTTPRequestHandler):
    # Not left to `mimetypes`, which on Windows believes the registry.
    extensions_map: ClassVar[dict[str, str]] = {".js": "text/javascript"}  # type: ignore[misc]

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_head(self) -> Any:
        # Another build may have taken a file's place within the same second.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def send_error(self, code: int, *details: Any, **more: Any) -> None:
        """Show the site's own 404.html for an unknown address, as GitHub Pages does."""
        for page in Path(self.directory).rglob("404.html") if code == 404 else ():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, *details, **more)

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class StaticHost:
    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        self._handler, self.port = partial(handler, directory=str(folder)), port
        self._server: ThreadingHTTPServer | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self._handler)
        self._server.socket.listen(128)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


@click.command(cls=Command)
@click.option("--port", default=8080, type=click.IntRange(0, 65535), show_default=True)
def main(port: int) -> None:
    """Build the pocket site in dist/site, and serve it to this computer."""
    click.echo("Building the pocket site. This takes half a minute or so.")
    site.build(folder := CHECKOUT / "dist" / "site")
    host = StaticHost(folder, port)
    try:
        host.start()
    except OSError as error:
        raise Refusal(f"Cannot listen on port {port}: {error.strerror}. Try --port.") from None
    click.echo(f"It is in {folder}, and at http://localhost:{host.port}/ until Ctrl+C.")
    try:
        threading.Event().wait()
    except KeyboardInterrupt:
        host.stop()


if __name__ == "__main__":
    main()
