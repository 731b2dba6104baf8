"""The socket that `serve` listens on, and how many phones it can hold."""

import errno
import socket
import sys
from contextlib import suppress

from scorepad.errors import Refusal

CONNECTIONS = 10_000  # a browser holds six


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Pick another with --port.") from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def allow_connections() -> int:
    """Raise this process's limit on open files, and say how many connections fit in it."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    spare = 100
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + spare
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted - spare
