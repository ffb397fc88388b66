import sys

from tests.api.http.openapi.test_description import CHECKED_IN
from tests.support.server import dungeonlog


def test_the_checked_in_files_are_fresh_and_leave_out_plugins(tmp_path):
    done = dungeonlog("-m", "dungeonlog.api.http.openapi.files", tmp_path, program=sys.executable)

    assert done.returncode == 0, done.stderr
    fresh, kept = (
        {f.name: f.read_bytes() for f in d.glob("*.json")} for d in (tmp_path, CHECKED_IN)
    )
    stale = [name for name in fresh | kept if fresh.get(name) != kept.get(name)]
    assert not stale, "Run `make openapi`."
