import gzip
from pathlib import Path

import pytest

from tests.support.server import Server, dungeonlog

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
assert RELEASES


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def reopened(request, release, tmp_path):
    folder, flags = tmp_path / "data", ()
    folder.mkdir()
    for path in (release / "data").iterdir():
        (folder / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    if request.param == "postgres":
        flags = ("--postgres", request.getfixturevalue("postgres").new_database())
        moved = dungeonlog("restore", folder, "--data", tmp_path / "moved", *flags)
        assert moved.returncode == 0, moved
        folder = tmp_path / "moved"
    with Server(folder, *flags) as server:
        yield server
