import signal

import pytest


@pytest.fixture(autouse=True, scope="session")
def children_hear_signals():
    """Under nohup or `&`, a child would inherit that these are ignored. It inherits no handler."""
    for name in ("SIGINT", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
