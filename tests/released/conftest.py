import gzip
from pathlib import Path

import pytest

from tests.support.in_process import InProcessServer

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
assert RELEASES


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def folder(release, tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    for path in (release / "data").iterdir():
        (folder / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    return folder


@pytest.fixture
def reopened(folder):
    with InProcessServer(folder) as server:
        yield server
