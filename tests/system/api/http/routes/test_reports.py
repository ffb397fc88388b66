import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest

from tests.api.http.routes.test_reports import OPERATOR, download, file, listed, reports_of
from tests.support.cli import run_cli
from tests.support.server import Server, dungeonlog, environment, ok, refused

# The faulty game, with a resignation that raises too. Its last bot moves for a time-out.
BRITTLE = """
from dataclasses import replace
import faulty, showdown

def resign(play, seat):
    raise ValueError(play.roll("die"))

bots = {"lost": lambda *seen: [][0], "reckless": lambda *seen: showdown.Gamble()}
RULESET = replace(faulty.RULESET, id="brittle", resign=resign, bots=bots)
"""


@pytest.fixture(scope="module")
def brittle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brittle")
    (folder / "brittle.py").write_text(BRITTLE)
    (info := folder / "brittle-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: brittle\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[dungeonlog.rulesets]\nbrittle = brittle:RULESET\n")
    with Server(folder / "data", PYTHONPATH=f"{folder}:{environment()['PYTHONPATH']}") as server:
        server.plugins = f"{folder}:{environment()['PYTHONPATH']}"
        yield server


def crash(game, action="gamble"):
    return refused(game.act(0, action), 500, "rule_crashed")["report"]


def test_a_crash_files_a_report_that_verify_reproduces(server, tmp_path):
    game = server.create("faulty")

    replay = download(server, crash(game))

    pending = ok(replay)["pending"]
    assert (pending["seat"], pending["action"], game.version) == (0, {"type": "gamble"}, 2)
    assert [draw[:2] for draw in pending["draws"]] == [["die", 6]]
    assert pending["error"].startswith("KeyError") and '"secret"' not in replay.text
    (tmp_path / "crash.json").write_bytes(replay.content)
    verdict = json.loads(run_cli("verify", "--json", tmp_path / "crash.json").stdout)
    assert (verdict["cause"], verdict["version"], verdict["dice"]) == ("crash", 3, "withheld")


def test_a_crash_is_filed_once_for_each_fault_and_version(server):
    game = server.create("faulty")

    first, again, other_fault = crash(game), crash(game), crash(game, "cheer")
    ok(game.act(1, game.view(1)["actions"][0]))
    later = crash(game)

    assert first == again
    assert [r["id"] for r in reports_of(game)] == [first, other_fault, later]


def first_report(game):
    for _ in range(200):
        if reports := reports_of(game):
            return reports[0]
        time.sleep(0.05)
    raise AssertionError("No report was filed.")


def test_resignations_bots_and_time_outs_that_crash_are_reproduced(brittle, tmp_path):
    left = brittle.create("brittle")
    botted = brittle.create("brittle", [{"name": "Ann"}, {"name": "Bot", "bot": "reckless"}])
    timed, timed_out = (
        brittle.create("brittle", clock={"seconds": 1, "on_expiry": then})
        for then in ("bot", "resign")
    )
    refused(left.post("/resign", 1), 500, "rule_crashed")
    gamble = {"type": "gamble"}
    attempts = {left: (1, None), botted: (1, gamble), timed: (0, gamble), timed_out: (0, None)}

    for game, attempt in attempts.items():
        replay = download(brittle, first_report(game)["id"])
        pending = ok(replay)["pending"]
        assert (pending["seat"], pending["action"], len(pending["draws"])) == (*attempt, 1)
        assert game.version == 2
        (tmp_path / f"{game.id}.json").write_bytes(replay.content)
    done = dungeonlog("verify", "--json", *tmp_path.glob("*.json"), PYTHONPATH=brittle.plugins)
    assert [json.loads(line)["cause"] for line in done.stdout.splitlines()] == ["crash"] * 4


def test_a_bot_that_crashes_before_it_chooses_is_reported_with_no_action(brittle):
    game = brittle.create("brittle", [{"name": "Ann"}, {"name": "Bot", "bot": "lost"}])

    report = first_report(game)

    assert report["fault"].startswith("IndexError in brittle")
    assert "pending" not in ok(download(brittle, report["id"]))


@pytest.mark.parametrize("failure", ["RAISE(ABORT, 'no')", "abs(-9223372036854775807 - 1)"])
def test_a_report_that_cannot_be_stored_does_not_hide_the_crash(brittle, failure):
    game = brittle.create("faulty")
    with closing(sqlite3.connect(brittle.data / "log.sqlite")) as database:
        database.executescript(
            "CREATE TRIGGER failing BEFORE INSERT ON stored_events "
            f"WHEN NEW.originator_id = 'reports:' BEGIN SELECT {failure}; END"
        )
        crashed, filed = game.act(0, "gamble"), file(game)
        database.executescript("DROP TRIGGER failing")

    assert "report" not in refused(crashed, 500, "rule_crashed")
    refused(filed, 503, "store_unavailable")
    assert [crash(game)] == [report["id"] for report in reports_of(game)]


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_two_processes_file_a_crash_once_and_lose_no_report(store, request, tmp_path):
    flags = []
    if store == "postgres":
        flags = ["--postgres", request.getfixturevalue("postgres").new_database()]
    with Server(tmp_path / "data", *flags) as one, Server(tmp_path / "data", *flags) as two:
        game = one.create("faulty")
        games = [game, type(game)(two, game.created)] * 6
        with ThreadPoolExecutor(12) as pool:
            crashes = set(pool.map(crash, games))
            filed = set(pool.map(lambda each: ok(file(each, 0, uuid4().hex), 201)["id"], games))

        first, rest = listed(one, limit=7), listed(two, after=7, limit=6)

    assert (len(crashes), len(filed), first["next"], rest["next"]) == (1, 12, 7, None)
    assert {report["id"] for report in first["reports"] + rest["reports"]} == crashes | filed


def test_reports_are_no_games_and_a_backup_holds_them(own_server, tmp_path):
    game = own_server.create("faulty")
    ok(own_server.http.get("/v1/games?wait=true"))
    report = crash(game)

    lobby = ok(own_server.http.get("/v1/games?wait=true", headers=OPERATOR))
    checked = json.loads(run_cli("check", "--json", "--data", own_server.data).stdout)
    run_cli("backup", "--data", own_server.data, "--out", tmp_path / "copy")

    assert len(lobby["games"]) == 1
    assert "projection" not in own_server.errors.read_text()
    assert "damaged" not in own_server.errors.read_text()
    assert (checked["ok"], checked["games"], checked["events"]) == (True, 1, 2)
    assert run_cli("export", f"reports:{report}", "--data", own_server.data).returncode == 2
    with Server(tmp_path / "copy") as copy:
        assert listed(copy) == listed(own_server)
        assert ok(download(copy, report)) == ok(download(own_server, report))
