"""Bots and clocks on a real server."""

import signal
import time

import pytest

from tests.api.server.test_scheduler import ANN, BOT, endless, is_a, over
from tests.support.cli import run_cli
from tests.support.server import Server
from tests.support.streams import until


def test_busy_bots_starve_no_other_game_and_carry_on_after_a_kill(own_server):
    busy = [endless(own_server) for _ in range(12)]

    until(own_server.create(seats=[BOT, BOT]), over)
    own_server.create().finish()
    assert not any(game.view()["result"] for game in busy)

    own_server.restart()
    for game in busy:
        until(game, is_a("played"), after=game.version)


@pytest.mark.parametrize("alarms", ["saved", "missing", "damaged", "another log's"])
def test_a_time_out_survives_a_restart(own_server, alarms):
    game = own_server.create(clock={"seconds": 2, "on_expiry": "resign"})
    time.sleep(0.5)
    own_server.process.send_signal(signal.SIGINT)
    own_server.process.wait(timeout=30)
    file = own_server.data / "alarms.json"
    assert file.exists()
    if alarms == "missing":
        file.unlink()
    elif alarms != "saved":
        foreign = '{"cursor":{"position":2,"last":{"game":"x","version":2,"due":0}},"waiting":{}}'
        file.write_text(foreign if alarms == "another log's" else "{")
    own_server.restart()

    assert until(game, over)["event"]["actor"] == "clock"


def test_with_two_processes_each_move_and_time_out_happens_once(own_server):
    with Server(own_server.data):
        clock = {"seconds": 1, "on_expiry": "resign"}
        games = [own_server.create(seats=[BOT, ANN], clock=clock) for _ in range(10)]
        for game in games:
            until(game, over)

    for game in games:
        assert [event["type"] for event in game.events()].count("timed_out") == 1
    assert run_cli("check", "--data", own_server.data).returncode == 0
