import json
import socket

import pytest

from tests.support.server import dungeonlog


@pytest.mark.parametrize(
    "command",
    [
        "serve",
        "simulate",
        "verify",
        "export",
        "check",
        "worker",
        "rebuild",
        "backup",
        "restore",
        "play",
        "show",
        "diff",
        "shrink",
        "anonymise",
        "to-test",
        "fork",
    ],
)
def test_help_has_an_example(command):
    assert f"example: dungeonlog {command}" in dungeonlog(command, "--help").stdout


def unusable(*args, **env):
    done = dungeonlog(*args, **env)
    assert done.returncode == 2, done
    return done.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = unusable("serve", "--data", tmp_path, DUNGEONLOG_PORT=str(port))

    assert f"port {port}: Address already in use" in message


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()

    message = unusable("serve", "--port", 0, "--data", tmp_path / "file" / "data")

    assert f"{tmp_path}/file/data cannot be used: Not a directory" in message


def test_a_log_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "log.sqlite").write_text("My shopping list, " * 20)

    assert "not a database" in unusable("serve", "--port", 0, "--data", tmp_path)
    assert (tmp_path / "log.sqlite").read_text() == "My shopping list, " * 20


def test_reading_commands_make_no_store(tmp_path):
    assert "holds no log.sqlite" in unusable("check", "--data", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_export_gives_the_file_that_the_api_gives_and_it_verifies(server, tmp_path):
    game, out = server.create().finish(), tmp_path / "game.json"

    dungeonlog("export", game.id, "--data", server.data, "--out", out)
    verified = dungeonlog("verify", out, "--json")

    assert out.read_bytes() == game.get("/replay").content
    assert verified.returncode == 0
    assert json.loads(verified.stdout).items() >= {"ok": True, "dice": "checked"}.items()


def test_export_keeps_a_live_games_secret_and_spares_the_store(server):
    game, log = server.create(), server.data / "log.sqlite"

    assert '"secret"' not in dungeonlog("export", game.id, "--data", server.data).stdout
    assert "No game has that id" in unusable("export", "0", "--data", server.data)
    assert "part of the store" in unusable("export", game.id, "--data", server.data, "--out", log)


def test_verify_tells_a_finding_from_unusable_input(server, tmp_path):
    altered = tmp_path / "\x1b[2Jaltered.json"
    altered.write_text(server.create().finish().get("/replay").text.replace("Player 0", "Mallory"))

    found = dungeonlog("verify", altered)

    assert found.returncode == 1
    assert "\\x1b[2Jaltered.json: FAILS at version 1 (hash)" in found.stdout
    assert "No such file" in unusable("verify", altered, tmp_path / "missing.json")


def test_simulate_repeats_exactly_and_its_replays_verify(ruleset, tmp_path):
    command = ("simulate", ruleset.id, "--games", 3, "--vary", "--bot", ruleset.bot_names[-1])
    reports = [dungeonlog(*command, "--json", "--out", tmp_path / out).stdout for out in "ab"]

    assert json.loads(reports[0]).items() >= {"games": 3, "failures": 0}.items()
    files = [[path.read_bytes() for path in sorted((tmp_path / out).iterdir())] for out in "ab"]
    assert len(files[0]) == 3
    assert (reports[0], files[0]) == (reports[1], files[1])
    assert dungeonlog("verify", *(tmp_path / "a").iterdir()).returncode == 0


def test_a_failure_in_simulate_writes_a_replay_that_reproduces_it(tmp_path):
    done = dungeonlog("simulate", "faulty", "--games", 6, "--json", cwd=tmp_path)

    failed = json.loads(done.stdout)["failed"]
    assert done.returncode == 1
    assert failed
    for failure in failed:
        verdict = json.loads(dungeonlog("verify", failure["replay"], "--json", cwd=tmp_path).stdout)
        assert (verdict["cause"], verdict["detail"]) == ("crash", failure["why"])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["chess"], "Choose from"),
        (["showdown", "--seats", "9"], "2 to 3 seats"),
        (["showdown", "--bot", "clever"], "it has random"),
        (["showdown", "--option", "round=1"], "The options are rounds"),
        (["showdown", "--option", "rounds"], "K=V"),
        (["showdown", "--content", "nowhere.json"], "No such file"),
        (["showdown", "--games", "-1"], "whole number"),
    ],
)
def test_simulate_names_what_it_cannot_use(args, cause):
    assert cause in unusable("simulate", *args)


def test_verify_takes_a_receipt_from_an_undone_branch(server, tmp_path):
    game, file = server.create(), tmp_path / "game.json"
    receipt = game.act(0, "gamble").json()["event"]["hash"]
    game.post("/undos", "referee", expected_version=3, to_version=2).raise_for_status()
    file.write_bytes(game.finish().get("/replay").content)

    assert dungeonlog("verify", file, "--head", f'"{receipt.upper()}"\n').returncode == 0
    assert '"cause": "head"' in dungeonlog("verify", file, "--json", "--head", "0" * 64).stdout
    assert "64 hex digits" in unusable("verify", file, "--head", receipt[:8])
