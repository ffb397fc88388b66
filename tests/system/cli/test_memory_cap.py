import gzip

import pytest
from showdown import RULESET

from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.support.server import DUNGEONLOG, dungeonlog
from tests.support.sitting import Sitting


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    (folder / "big.json").write_bytes(gzip.compress(b'{"events":[' + b"{}," * 30_000_000, 1))
    (folder / "good.json").write_bytes(encode_replay(replay_of(Sitting(RULESET).finish().history)))
    return folder


def capped(folder, command, megabytes=250):
    script = f'ulimit -v {megabytes * 1024}; exec "$0" {command}'
    return dungeonlog("-c", script, DUNGEONLOG, program="sh", cwd=folder)


@pytest.mark.parametrize("jobs", [1, 2])
def test_verify_names_the_file_that_does_not_fit_and_goes_on(folder, jobs):
    done = capped(folder, f"verify . --jobs {jobs}")

    assert done.returncode == 2
    assert "big.json cannot be read: there is not enough memory" in done.stderr
    assert "2 files: 1 ok, 0 failing, 1 unusable" in done.stdout


@pytest.mark.parametrize("command", ["show", "simulate showdown --content"])
def test_other_commands_name_it_too(folder, command):
    done = capped(folder, f"{command} big.json")

    assert done.returncode == 2
    assert "big.json cannot be read: there is not enough memory" in done.stderr


def test_a_small_file_needs_little_memory(folder):
    assert capped(folder, "verify good.json", megabytes=120).returncode == 0
