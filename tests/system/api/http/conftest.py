import pytest

from tests.support.long_game import create_long_game
from tests.support.server import Server


@pytest.fixture(scope="package")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient") / "data", "--stall-seconds", "1") as running:
        yield running


@pytest.fixture(scope="package")
def long_game(impatient):
    return create_long_game(impatient)
