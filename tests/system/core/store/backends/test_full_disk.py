import resource

from tests.support.cli import run_cli
from tests.support.server import ok, refused


def allow_files_of(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_a_full_disk_refuses_the_write_loses_nothing_and_recovers(own_server):
    game = own_server.create()
    ok(game.act(0, "cheer", at=2))
    # There is room for part of the next commit, so it is torn.
    allow_files_of(own_server, (own_server.data / "log.sqlite-wal").stat().st_size + 5_000)

    for _ in range(3):
        problem = refused(game.act(1, "cheer", at=3, key="k"), 503, "store_unavailable")
        assert "disk" in problem["detail"]
        assert game.version == 3
    refused(own_server.http.get("/readyz"), 503, "store_unavailable")
    allow_files_of(own_server, resource.RLIM_INFINITY)
    ok(own_server.http.get("/readyz"))

    assert ok(game.act(1, "cheer", at=3, key="k"))["event"]["version"] == 4
    own_server.restart()
    assert game.version == 4
    assert run_cli("check", "--data", own_server.data).returncode == 0
