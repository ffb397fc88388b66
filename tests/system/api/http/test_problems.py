import sqlite3
from contextlib import closing

import pytest

from tests.support.cli import run_cli
from tests.support.forgery import verdict_on
from tests.support.server import ok, refused


@pytest.mark.parametrize("action", ["gamble", "cheer"], ids=["deciding", "listing what follows"])
def test_a_rule_that_raises_changes_nothing_and_tells_no_secret(server, action):
    game = server.create("faulty")
    before = game.view(0)

    problem = refused(game.act(0, action), 500, "rule_crashed")

    assert "hand" not in problem["detail"]
    assert game.view(0) == before
    ok(game.act(0, before["actions"][0]))


def test_a_game_whose_rules_always_raise_can_be_read_exported_and_aborted(own_server):
    game = own_server.create("faulty")
    own_server.restart(EVERY_RULE_RAISES="1")

    refused(game.act(0, {"type": "report", "heads": 1}), 500, "rule_crashed")

    view = game.view(0)
    assert (view["version"], view["actions"]) == (2, [])
    assert "ZeroDivisionError" in view["fault"]
    assert len(game.events(0)) == len(ok(game.get("/replay", "referee"))["events"]) == 2
    assert ok(game.post("/abort", "referee"))["game"]["status"] == "finished"
    assert "ZeroDivisionError" in own_server.errors.read_text()


@pytest.mark.parametrize("version", [1, 3])
@pytest.mark.parametrize(
    "damage", ["DELETE FROM stored_events", "UPDATE stored_events SET state = x'ff'"]
)
def test_a_damaged_game_is_reported_and_the_others_play_on(own_server, damage, version):
    game, other = own_server.create().finish(), own_server.create()
    with closing(sqlite3.connect(own_server.data / "log.sqlite")) as database, database:
        database.executescript("DROP TRIGGER no_update; DROP TRIGGER no_delete")
        where = "WHERE originator_id = ? AND originator_version = ?"
        database.execute(f"{damage} {where}", [game.id, version])
    own_server.restart()

    assert refused(game.get(), 500, "damaged_log")["version"] == version
    assert verdict_on(ok(other.finish().get("/replay"))).ok
    checked = run_cli("check", "--data", own_server.data)
    assert checked.returncode == 1
    assert f"{game.id}: FAILS at version {version}" in checked.stdout
