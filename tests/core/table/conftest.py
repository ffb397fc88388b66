import pytest
from showdown import RULESET

from tests.support.sitting import Sitting


@pytest.fixture
def two():
    return Sitting(RULESET, 2)


@pytest.fixture
def three():
    return Sitting(RULESET, 3)
