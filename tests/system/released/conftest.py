import pytest

from tests.released.conftest import folder, release
from tests.support.cli import run_cli
from tests.support.server import Server

__all__ = ["folder", "release"]


@pytest.fixture
def reopened(folder, postgres, tmp_path):
    flags = ("--postgres", postgres.new_database())
    moved = run_cli("restore", folder, "--data", tmp_path / "moved", *flags)
    assert moved.returncode == 0, moved
    with Server(tmp_path / "moved", *flags) as server:
        yield server
