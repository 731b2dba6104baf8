"""Tells the store when the showings that it has cached were made by other rules."""

import hashlib
from functools import cache
from pathlib import Path

import scoring
from scorepad.play import showings


@cache
def fingerprint() -> str:
    """Return a hash of the code that makes showings: all of `scoring`, and `play/showings.py`."""
    module = Path(showings.__file__)
    # The suffix is not always ".py", since the pocket site has only bytecode.
    paths = [*sorted(Path(scoring.__file__).parent.rglob(f"*{module.suffix}")), module]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
