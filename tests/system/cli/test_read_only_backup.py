import os
import shutil

import pytest

from tests.support.server import DUNGEONLOG, dungeonlog, ok

# Root may write to any folder, unless it gives that right up.
AS_A_READER = ["--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.mark.parametrize("left_out", ["*-", "*-shm", None], ids=["snapshot", "no shm", "backup"])
def test_a_copy_on_read_only_storage_is_checked_and_restored(own_server, tmp_path, left_out):
    game, copy = own_server.create(), tmp_path / "copy"
    ok(game.act(0, "cheer"))
    if left_out:
        shutil.copytree(own_server.data, copy, ignore=shutil.ignore_patterns(left_out))
    else:
        dungeonlog("backup", "--data", own_server.data, "--out", copy)
    for path in (*copy.iterdir(), copy):
        path.chmod(0o500)

    def run(*command):
        if AS_A_READER:
            return dungeonlog(*AS_A_READER, DUNGEONLOG, *command, program="setpriv")
        return dungeonlog(*command)

    assert "1 game and 3 events checked; 0 failing" in run("check", "--data", copy).stdout
    assert "3 events copied" in run("restore", copy, "--data", tmp_path / "new").stdout
    assert run("serve", "--port", 0, "--data", copy).returncode == 2
