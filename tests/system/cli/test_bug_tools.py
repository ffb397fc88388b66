"""`shrink` with the user's own command, and a written test run by pytest."""

import json
import signal
import subprocess
import sys

from showdown import RULESET, Cheer, Gamble

from tests.api.cli.test_bug_tools import crash as crash
from tests.api.cli.test_bug_tools import saved
from tests.support.forgery import verdict_on
from tests.support.server import DUNGEONLOG, dungeonlog, environment
from tests.support.sitting import Sitting


def test_three_commands_turn_a_crash_into_a_test_that_fails_until_it_is_mended(crash, tmp_path):
    small, test = tmp_path / "small.json", tmp_path / "test_bug.py"

    verified = dungeonlog("verify", crash)
    assert verified.returncode == 1
    assert "  fault:    KeyError in faulty" in verified.stdout
    assert "not mended" in dungeonlog("to-test", crash, "--mended").stderr
    report = json.loads(dungeonlog("shrink", crash, "--out", small, "--json").stdout)
    dungeonlog("to-test", small, "--out", test)

    assert (report["before"], report["after"]) == (5, 1)
    assert len(json.loads(small.read_text())["events"][0]["seats"]) == 2
    assert "abort" not in test.read_text() + dungeonlog("to-test", crash).stdout
    pytest_run = [sys.executable, "-m", "pytest", "-q", "-p", "no:schemathesis", test.name]
    for ruleset, status in (("faulty", 1), ("showdown", 0)):
        test.write_text(test.read_text().replace("'faulty'", repr(ruleset)))
        done = subprocess.run(pytest_run, cwd=tmp_path, env=environment(), capture_output=True)
        assert done.returncode == status, done.stdout


def test_shrink_keeps_whatever_the_users_own_test_looks_for(tmp_path):
    sitting = Sitting(RULESET, 3)
    for seat, action in [(0, Cheer()), (1, Cheer()), (2, Gamble()), (2, Cheer())]:
        sitting.act(seat, action)
    game, small = saved(tmp_path, sitting.finish().document()), tmp_path / "small.json"

    dungeonlog("shrink", game, "--out", small, "--test", "grep -q gamble")
    never = dungeonlog("shrink", game, "--out", small, "--test", "false")

    events = json.loads(small.read_text())["events"]
    assert [event["action"] for event in events[2:]] == [{"type": "gamble"}]
    assert (never.returncode, "must exit with 0" in never.stderr) == (2, True)


def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    game, small = saved(tmp_path, Sitting(RULESET, 3).finish().document()), tmp_path / "small.json"
    command = [
        DUNGEONLOG,
        "shrink",
        game,
        "--out",
        small,
        "--test",
        "sleep 0.2; grep -q shown",
        "--json",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(), **pipes) as shrinking:
        next(line for line in shrinking.stderr if " action" in line)
        shrinking.send_signal(signal.SIGINT)
        report = json.loads(shrinking.communicate()[0])

    assert report["after"] == len(json.loads(small.read_text())["events"]) - 2
    assert report["after"] <= report["before"]
    assert verdict_on(json.loads(small.read_text())).ok


def test_the_users_own_test_may_need_a_vote(tmp_path):
    sitting = Sitting(RULESET, 3)
    for seat, action in [(0, Cheer()), (1, Cheer()), (2, Gamble())]:
        sitting.act(seat, action)
    sitting.vote(0, sitting.undo(2, 4), approve=False)
    game, small = saved(tmp_path, sitting.finish().document()), tmp_path / "small.json"

    dungeonlog("shrink", game, "--out", small, "--test", "grep -q voted")

    types = [event["type"] for event in json.loads(small.read_text())["events"]]
    assert types[2:] == ["played", "undo_requested", "voted"]
