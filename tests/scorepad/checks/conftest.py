import pytest

from tests.scorepad.checks.table import Table


@pytest.fixture
def sit(visitor):
    return lambda document: Table(visitor, visitor.create(document))
