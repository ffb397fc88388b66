import pytest
from showdown import RULESET

from dungeonlog.core.table.model.events import OPEN_POLICY
from tests.support.sitting import Sitting


@pytest.fixture
def two():
    return Sitting(RULESET, 2, policy=OPEN_POLICY)


@pytest.fixture
def three():
    return Sitting(RULESET, 3, policy=OPEN_POLICY)
