"""Being told to stop must unwind as Ctrl+C does, so that the database is closed."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def orderly() -> Iterator[None]:
    """Leaves alone a signal that a host handles, or that nohup ignores."""
    numbers = [getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [n for n in numbers if is_main and n and signal.getsignal(n) == signal.SIG_DFL]

    def stop(number: int, _: object) -> None:
        for own in taken:  # a closing terminal hangs up twice
            signal.signal(own, signal.SIG_IGN)
        sys.exit(128 + number)

    for number in taken:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
