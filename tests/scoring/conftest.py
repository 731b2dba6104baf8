import sys

import pytest


@pytest.fixture(autouse=True)
def empty_caches():
    """A value cached by an earlier test would hide a mutant of the code that computes it."""
    for name, module in list(sys.modules.items()):
        if name.startswith("scoring."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
