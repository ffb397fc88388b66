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
        ok(server.create().act(0, "cheer"))
        ok(server.create().act(0, "gamble"))


def test_a_corrected_rule_is_counted_and_fails_no_store(tmp_path, upgrade):
    store_a_cheer(tmp_path / "data")

    told = dungeonlog("check", "--data", tmp_path / "data", **upgrade)
    report = dungeonlog("check", "--data", tmp_path / "data", "--json", **upgrade)

    assert told.returncode == report.returncode == 0
    assert "1 game met a rule that has since been corrected" in told.stdout
    counts = {"games": 2, "events": 6, "rules_changed": 1}
    assert json.loads(report.stdout) == {"ok": True, **counts, "findings": []}


def test_a_rules_version_that_is_not_known_here_excuses_nothing(tmp_path, upgrade):
    store_a_cheer(tmp_path / "data", **upgrade)

    checked = dungeonlog("check", "--data", tmp_path / "data")

    assert checked.returncode == 1
    assert "FAILS at version 3 (rules_changed)" in checked.stdout
