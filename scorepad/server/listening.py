"""Opens the socket that `serve` listens on, and makes room for many connections."""

import errno
import socket
import sys
from contextlib import suppress

from scorepad.errors import Refusal

CONNECTIONS = 10_000  # a browser holds six


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket, or refuse with the cause in plain words."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        made = socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a body trails by 40 ms
        return made
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Pick another with --port.") from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def raise_open_files_limit() -> None:
    """Raise this process's limit on open files towards `CONNECTIONS`, where the system allows.

    Each connection is an open file, and the usual limit is 256 or 1,024.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS if hard == resource.RLIM_INFINITY else min(CONNECTIONS, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
