import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest

from tests.support.forgery import verdict_on
from tests.support.server import OPERATOR_KEY, Server, dungeonlog, environment, ok, refused

OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}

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


def file(game, who=0, description="The dice look odd.", key=None):
    return game.post("/reports", who, description=description, key=key)


def listed(server, **query):
    return ok(server.http.get("/v1/reports", params=query, headers=OPERATOR))


def reports_of(game):
    return [r for r in listed(game.server, limit=200)["reports"] if r["game"] == game.id]


def download(server, report):
    return server.http.get(f"/v1/reports/{report}/replay", headers=OPERATOR)


def crash(game, action="gamble"):
    return refused(game.act(0, action), 500, "rule_crashed")["report"]


@pytest.mark.parametrize(("who", "name"), [(1, "seat:1"), ("referee",) * 2, ("operator",) * 2])
def test_a_report_stays_at_its_version_without_secrets_when_the_game_ends(server, who, name):
    game = server.create()
    before = game.view()

    filed = ok(file(game, who, "<b>Où ?</b>"), 201)

    assert game.view() == before
    ok(game.post("/abort", "referee"))
    [report] = reports_of(game)
    assert (report["id"], report["version"], filed["version"]) == (filed["id"], 2, 2)
    assert (report["reporter"], report["description"]) == (name, "<b>Où ?</b>")
    replay = download(server, filed["id"])
    assert ok(replay)["head"] == before["head"]
    assert '"secret"' not in replay.text and '"pending"' not in replay.text
    verdict = verdict_on(replay.json())
    assert (verdict.ok, verdict.events, verdict.dice) == (True, 2, "withheld")


def test_a_report_of_a_finished_game_has_the_secret_of_then_and_not_a_later_one(server):
    game = server.create().finish()
    finished, report = ok(game.get("/replay")), ok(file(game), 201)["id"]

    ok(game.post("/undos", "referee", expected_version=game.version, to_version=2, chance="fresh"))

    assert ok(download(server, report)) == finished
    assert verdict_on(finished).dice == "checked"


def test_only_the_table_files_and_only_the_operator_reads(server):
    game = server.create()
    report = ok(file(game), 201)["id"]

    refused(file(game, None), 403, "forbidden")
    for description in ("", "x" * 2001, "\0"):
        refused(file(game, 0, description), 400, "malformed_request")
    for path in ("/v1/reports", f"/v1/reports/{report}/replay"):
        refused(server.http.get(path), 403, "forbidden")
        refused(server.http.get(path, headers=game.headers("referee")), 401, "bad_token")
    for unknown in (game.id, "é", "%00"):
        refused(download(server, unknown), 404, "unknown_report")
    for stream in ("reports:", f"reports:{report}"):
        refused(server.http.get(f"/v1/showdown/games/{stream}"), 404, "unknown_game")


def test_a_repeated_report_gets_its_first_answer(server):
    game = server.create()
    first = ok(file(game, key="k"), 201)
    ok(game.act(0, "cheer", key="cheer"))

    assert ok(file(game, key="k"), 201) == first
    refused(file(game, 0, "Other words.", key="k"), 422, "idempotency_key_reused")
    refused(file(game, key="cheer"), 422, "idempotency_key_reused")
    ok(file(game, 1, key="k"), 201)
    assert [r["reporter"] for r in reports_of(game)] == ["seat:0", "seat:1"]


def test_a_crash_files_a_report_that_verify_reproduces(server, tmp_path):
    game = server.create("faulty")

    replay = download(server, crash(game))

    pending = ok(replay)["pending"]
    assert (pending["seat"], pending["action"], game.version) == (0, {"type": "gamble"}, 2)
    assert [draw[:2] for draw in pending["draws"]] == [["die", 6]]
    assert pending["error"].startswith("KeyError") and '"secret"' not in replay.text
    (tmp_path / "crash.json").write_bytes(replay.content)
    verdict = json.loads(dungeonlog("verify", "--json", tmp_path / "crash.json").stdout)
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
    checked = json.loads(dungeonlog("check", "--json", "--data", own_server.data).stdout)
    dungeonlog("backup", "--data", own_server.data, "--out", tmp_path / "copy")

    assert len(lobby["games"]) == 1
    assert "projection" not in own_server.errors.read_text()
    assert "damaged" not in own_server.errors.read_text()
    assert (checked["ok"], checked["games"], checked["events"]) == (True, 1, 2)
    assert dungeonlog("export", f"reports:{report}", "--data", own_server.data).returncode == 2
    with Server(tmp_path / "copy") as copy:
        assert listed(copy) == listed(own_server)
        assert ok(download(copy, report)) == ok(download(own_server, report))


def test_a_closed_report_leaves_the_open_ones(own_server):
    game = own_server.create()
    first, second, third = (ok(file(game, 0, text), 201)["id"] for text in "ABC")

    def close(report, resolution="Mended"):
        path = f"/v1/reports/{report}/closing"
        return own_server.http.post(path, json={"resolution": resolution}, headers=OPERATOR)

    closed = ok(close(first))
    own_server.restart()

    assert (closed["status"], closed["closing"]["by"]) == ("closed", "operator")
    assert listed(own_server, status="closed") == {"reports": [closed], "next": None}
    page = listed(own_server, status="open", limit=1)
    rest = listed(own_server, status="open", after=page["next"])
    assert [one["id"] for one in page["reports"] + rest["reports"]] == [second, third]
    refused(close("0" * 32), 404, "unknown_report")
    refused(close(second, " "), 400, "malformed_request")
