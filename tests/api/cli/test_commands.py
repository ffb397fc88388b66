import json

import pytest

from dungeonlog.api.cli.main import app
from tests.support.cli import run_cli


@pytest.mark.parametrize("command", [name for name in app if name not in app.help_flags])
def test_help_has_an_example(command):
    assert f"example: dungeonlog {command}" in run_cli(command, "--help").stdout


def unusable(*args, **env):
    done = run_cli(*args, **env)
    assert done.returncode == 2, done
    return done.stderr


def test_reading_commands_make_no_store(tmp_path):
    assert "holds no log.sqlite" in unusable("check", "--data", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_export_gives_the_file_that_the_api_gives_and_it_verifies(server, tmp_path):
    game, out = server.create().finish(), tmp_path / "game.json"

    run_cli("export", game.id, "--data", server.data, "--out", out)
    verified = run_cli("verify", out, "--json")

    assert out.read_bytes() == game.get("/replay").content
    assert verified.returncode == 0
    assert json.loads(verified.stdout).items() >= {"ok": True, "dice": "checked"}.items()


def test_export_keeps_a_live_games_secret_and_spares_the_store(server):
    game, log = server.create(), server.data / "log.sqlite"

    assert '"secret"' not in run_cli("export", game.id, "--data", server.data).stdout
    assert "No game has that id" in unusable("export", "0", "--data", server.data)
    assert "part of the store" in unusable("export", game.id, "--data", server.data, "--out", log)


def test_verify_tells_a_finding_from_unusable_input(server, tmp_path):
    altered = tmp_path / "\x1b[2Jaltered.json"
    altered.write_text(server.create().finish().get("/replay").text.replace("Player 0", "Mallory"))

    found = run_cli("verify", altered)

    assert found.returncode == 1
    assert "\\x1b[2Jaltered.json: FAILS at version 1 (hash)" in found.stdout
    assert "No such file" in unusable("verify", altered, tmp_path / "missing.json")


def test_simulate_repeats_exactly_and_its_replays_verify(ruleset, tmp_path):
    command = ("simulate", ruleset.id, "--games", 3, "--vary", "--bot", ruleset.bot_names[-1])
    reports = [run_cli(*command, "--json", "--out", tmp_path / out).stdout for out in "ab"]

    assert json.loads(reports[0]).items() >= {"games": 3, "failures": 0}.items()
    files = [[path.read_bytes() for path in sorted((tmp_path / out).iterdir())] for out in "ab"]
    assert len(files[0]) == 3
    assert (reports[0], files[0]) == (reports[1], files[1])
    assert run_cli("verify", *(tmp_path / "a").iterdir()).returncode == 0


def test_a_failure_in_simulate_writes_a_replay_that_reproduces_it(tmp_path):
    done = run_cli("simulate", "faulty", "--games", 6, "--json", cwd=tmp_path)

    failed = json.loads(done.stdout)["failed"]
    assert done.returncode == 1
    assert failed
    for failure in failed:
        verdict = json.loads(run_cli("verify", failure["replay"], "--json", cwd=tmp_path).stdout)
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

    assert run_cli("verify", file, "--head", f'"{receipt.upper()}"\n').returncode == 0
    assert '"cause": "head"' in run_cli("verify", file, "--json", "--head", "0" * 64).stdout
    assert "64 hex digits" in unusable("verify", file, "--head", receipt[:8])
