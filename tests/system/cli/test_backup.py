"""`backup` and `restore` under a running server, and with PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.api.cli.test_backup import complaint, reported
from tests.support.server import Game, Server, dungeonlog, ok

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


def test_a_data_folder_moves_to_postgres_in_place(own_server, postgres):
    own_server.create()
    move = ("restore", own_server.data, "--data", own_server.data)
    move += ("--postgres", postgres.new_database())

    assert reported(*move) == {"added": 2, "events": 2, "operator_key": False}
    assert reported(*move) == {"added": 0, "events": 2, "operator_key": False}
