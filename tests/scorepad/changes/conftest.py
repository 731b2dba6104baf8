import pytest

from tests.scorepad.changes.phone import Phone


@pytest.fixture
def sit(visitor):
    """Make a game of a document, and give a phone at it."""
    return lambda document: Phone(visitor, visitor.create(document))
