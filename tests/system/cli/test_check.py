"""`check` on a store whose games were played under another version of the rules."""

import json
import os
import shutil

import pytest

from tests.support.server import ROOT, Server, dungeonlog, ok

AMENDED = """
from dataclasses import replace
import showdown

def decide(play, seat, action):
    if isinstance(action, showdown.Cheer):
        play.emit(showdown.BonusUsed("SD-4", seat, "cheer", 2))
    else:
        showdown.decide(play, seat, action)

RULESET = replace(showdown.RULESET, rules_version=2, decide=decide)
"""


@pytest.fixture
def upgrade(tmp_path):
    """The environment in which Showdown's second rules are installed."""
    folder, plugin = tmp_path / "upgrade", ROOT / "tests/plugin"
    info = shutil.copytree(plugin / "showdown-1.0.dist-info", folder / "showdown-1.0.dist-info")
    (info / "entry_points.txt").write_text("[dungeonlog.rulesets]\nshowdown = amended:RULESET\n")
    (folder / "amended.py").write_text(AMENDED)
    return {"PYTHONPATH": f"{folder}{os.pathsep}{plugin}"}


def store_a_cheer(data, **env):
    with Server(data, **env) as server:
        game = server.create()
        for seat in (0, 1):
            ok(game.act(seat, "cheer"))
        ok(server.create().act(0, "gamble"))


def test_a_corrected_rule_is_counted_and_fails_no_store(tmp_path, upgrade):
    store_a_cheer(tmp_path / "data")

    told = dungeonlog("check", "--data", tmp_path / "data", **upgrade)
    report = dungeonlog("check", "--data", tmp_path / "data", "--json", **upgrade)

    assert told.returncode == report.returncode == 0
    assert "1 game met a rule that has since been corrected" in told.stdout
    counts = {"games": 2, "events": 7, "rules_changed": 1}
    summary = json.loads(report.stdout)
    (affected,) = summary.pop("affected")
    assert summary == {"ok": True, **counts, "findings": [], "acknowledged": []}
    assert (affected["status"], affected["versions"], affected["rules"]) == (
        "playing",
        [3, 4],
        ["SD-4"],
    )
    assert [
        (one["recorded"]["points"], one["today"]["points"]) for one in affected["findings"]
    ] == [(1, 2)] * 2
    assert (
        f"{affected['game']} (showdown, playing): today's rules differ at version 3, 4"
        in told.stdout
    )


def test_a_rules_version_that_is_not_known_here_excuses_nothing(tmp_path, upgrade):
    store_a_cheer(tmp_path / "data", **upgrade)

    checked = dungeonlog("check", "--data", tmp_path / "data")

    assert checked.returncode == 1
    assert "FAILS at version 3 (rules_changed)" in checked.stdout


def test_a_backup_tells_who_is_affected_before_the_upgrade(tmp_path, upgrade):
    store_a_cheer(tmp_path / "data")
    dungeonlog("backup", "--data", tmp_path / "data", "--out", tmp_path / "backup")

    told = dungeonlog("check", "--data", tmp_path / "backup", "--all", **upgrade).stdout

    assert "version 4 (rules_changed)" in told and '"points": 2' in told


def test_an_acknowledged_fault_is_listed_apart_and_a_new_one_still_fails(tmp_path, upgrade):
    data = ("--data", tmp_path / "data")
    with Server(tmp_path / "data", **upgrade) as server:
        game, sound = server.create(), server.create()
        ok(game.act(0, "cheer"))
        assert dungeonlog("check", *data).returncode == 1

        assert dungeonlog("acknowledge", game.id, "--reason", "A trial", *data).returncode == 0

        told = dungeonlog("check", *data)
        assert told.returncode == 0
        assert f"{game.id}: acknowledged from version 3: A trial" in told.stdout
        ok(game.act(1, "cheer"))
        assert "FAILS at version 4" in dungeonlog("check", *data).stdout
        dungeonlog("acknowledge", game.id, "--withdraw", *data)
        assert "FAILS at version 3" in dungeonlog("check", *data).stdout
        for other in (server.create().id[::-1], "é"):
            assert dungeonlog("acknowledge", other, "--reason", "?", *data).returncode == 2
        nothing = dungeonlog("acknowledge", sound.id, "--reason", "?", *data, **upgrade)
        assert "nothing to acknowledge" in nothing.stderr
