"""`backup` and `restore` under a running server, and with PostgreSQL."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.api.cli.test_backup import complaint, reported
from tests.support.server import Game, Server, dungeonlog, ok, refused

OWN_KEY = {"DUNGEONLOG_OPERATOR_KEY": ""}


def play_until(stop, server):
    while not stop.is_set():
        game = server.create()
        for seat in (0, 1):
            ok(game.act(seat, "cheer", at=2 + seat))


@pytest.mark.parametrize(
    ("source", "target"), [("sqlite", "sqlite"), ("sqlite", "postgres"), ("postgres", "sqlite")]
)
def test_a_backup_taken_during_play_is_restored_and_played_on(tmp_path, postgres, source, target):
    old, new = (
        ["--postgres", postgres.new_database()] if kind == "postgres" else []
        for kind in (source, target)
    )
    live, backup, restored = (tmp_path / name for name in ("live", "backup", "restored"))
    with Server(live, *old, **OWN_KEY) as server, ThreadPoolExecutor() as pool:
        game, stop = server.create(), Event()
        first_answer = ok(game.act(0, "gamble", at=2, key="once"))
        players = [pool.submit(play_until, stop, server) for _ in range(2)]
        try:
            first = reported("backup", "--data", live, *old, "--out", backup)
            second = reported("backup", "--data", live, *old, "--out", backup)
        finally:
            stop.set()
        for player in players:
            player.result()
    assert 0 < second["added"] == second["events"] - first["events"]
    assert {file.stat().st_mode & 0o077 for file in (backup, *backup.iterdir())} == {0}

    copied = reported("restore", backup, "--data", restored, *new)

    assert copied == {"added": second["events"], "events": second["events"], "operator_key": True}
    assert reported("check", "--data", restored, *new)["events"] == second["events"]
    with Server(restored, *new, **OWN_KEY) as server:
        game = Game(server, game.created)
        game.tokens["operator"] = (live / "operator-key").read_text().strip()
        assert ok(game.act(0, "gamble", at=2, key="once")) == first_answer
        replay = ok(game.finish().get("/replay"))
    assert json.loads(dungeonlog("export", game.id, "--data", restored, *new).stdout) == replay
    assert "holds events that" in complaint("restore", backup, "--data", restored, *new)


def test_a_data_folder_moves_to_postgres_in_place_once_its_server_has_stopped(tmp_path, postgres):
    data, backup, database = (
        tmp_path / "data",
        tmp_path / "b",
        ("--postgres", postgres.new_database()),
    )
    move = ("restore", data, "--data", data, *database)
    with Server(data) as server:
        server.create()
        reported("backup", "--data", data, "--out", backup)
        assert "Stop it first" in complaint(*move)
        assert "Stop it first" in complaint("restore", backup, "--data", data)

    assert reported(*move) == {"added": 2, "events": 2, "operator_key": False}
    assert reported(*move) == {"added": 0, "events": 2, "operator_key": False}
    for command in (["check"], ["backup", "--out", backup], ["keys", "rotate"], ["rebuild"]):
        assert "is in PostgreSQL" in complaint(*command, "--data", data)
    with Server(tmp_path / "other", *database):
        assert "database open" in complaint("restore", backup, "--data", data, *database)
    assert "is in PostgreSQL" in complaint("check", "--data", tmp_path / "other")


def test_a_served_backup_runs_no_clock_and_takes_no_change(own_server, tmp_path):
    backup = tmp_path / "backup"
    timed = own_server.create(clock={"seconds": 1, "on_expiry": "resign"})
    still = own_server.create()
    held = reported("backup", "--data", own_server.data, "--out", backup)["events"]

    with Server(backup, "--redis", "redis://127.0.0.1:1") as server:
        time.sleep(1)
        ok(server.http.get("/readyz"))
        ok(Game(server, timed.created).get("/receipt"))
        ok(Game(server, timed.created).get(""))
        assert ok(server.http.get("/v1/games?wait=true"))["read"]["behind"] == 0
        refused(Game(server, still.created).act(0, "cheer"), 409, "read_only")
        refused(Game(server, still.created).post("/erasures", 0), 409, "read_only")
        assert reported("check", "--data", backup)["events"] == held
    assert not list(backup.glob("read-models*"))
