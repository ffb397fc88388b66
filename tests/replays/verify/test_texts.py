"""Replays of format 2."""

import json

import pytest
from showdown import RULESET, Gamble

import dungeonlog
from dungeonlog.core.table.commands.disputes import OpenDispute, Withdraw
from dungeonlog.core.table.commands.erasure import Erase
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.support.cli import run_cli
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.sitting import Sitting


@pytest.fixture
def table():
    sitting = Sitting(RULESET)
    sitting.act(0, Gamble())
    sitting.do(1, OpenDispute(3, "Call 555"))
    sitting.do(1, Withdraw(4))
    sitting.do(0, Erase(0))
    return sitting


def claim_in(document):
    return document["texts"][document["events"][3]["claim"]["sealed"]]


def test_absent_texts_are_counted_as_erased_or_withheld(table):
    document = table.document()
    del document["texts"][document["events"][3]["claim"]["sealed"]]

    verdict = verdict_on(document)

    assert document["format_version"] == 2
    assert (verdict.ok, verdict.erased, verdict.withheld) == (True, 1, 1)
    assert "1 erased, 1 withheld (at version 4)" in str(verdict)


def test_a_text_that_nobody_erased_reads_as_withheld_until_it_is_erased(table, tmp_path):
    document = table.document()
    del document["texts"][document["events"][3]["claim"]["sealed"]]
    (path := tmp_path / "game.json").write_text(json.dumps(document))
    game = dungeonlog.load(path)

    assert game.events()[3]["text"] == 'Bob disputes line 3 of the log: "[withheld]"'
    assert game.view(version=4)["dispute"]["claim"] == "[withheld]"
    game.erase(1)
    assert game.view(version=4)["dispute"]["claim"] == "[erased]"


def test_a_changed_text_fails_at_its_event(table):
    document = table.document()
    claim_in(document)["text"] = "Call 556"

    assert fault_in(document) == ("hash", 4)


def test_the_start_of_a_text_cannot_be_moved_into_its_salt(table):
    document = table.document()
    claim_in(document).update(salt=claim_in(document)["salt"] + "Call ", text="555")

    with pytest.raises(ValueError, match="salt"):
        verdict_on(document)


def test_a_text_that_no_event_names_fails(table):
    document = table.document()
    document["texts"]["0" * 64] = claim_in(document)

    assert fault_in(document) == ("hash", 1)


@pytest.mark.parametrize(
    ("version", "change"),
    [
        (4, {"claim": "plain"}),
        (6, {"digests": ["0" * 64]}),
        (6, {"digests": []}),
        (6, {"request": 4}),
    ],
)
def test_an_event_that_the_server_would_not_write_fails(table, version, change):
    document = table.document()
    document["events"][version - 1] |= change

    assert fault_in(sealed_anew(document)) == ("rules", version)


def test_a_seat_cannot_erase_the_claim_of_its_open_dispute(table):
    table.do(1, OpenDispute(3, "Again"))
    table.do(1, Erase(1))
    document = table.document()
    document["events"][-1]["digests"] += document["events"][-1].pop("deferred")

    assert fault_in(sealed_anew(document)) == ("rules", 8)


def test_every_tool_reads_it(table, tmp_path, monkeypatch):
    monkeypatch.setattr("subprocess.call", lambda *_, **__: 0)  # The command that `shrink` tries.

    def run(*command, status=0):
        done = run_cli(*command, cwd=tmp_path)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    document = table.document()
    (tmp_path / "game.json").write_text(json.dumps(document, sort_keys=True))
    (tmp_path / "cut.json").write_bytes(encode_replay(replay_of(table.history))[:-400])

    assert 'Bob disputes line 3 of the log: "Call 555"' in run("show", "game.json")
    assert "Player 1 erases personal text." in run("show", "game.json")
    assert "It verifies up to version" in run("verify", "cut.json", status=2)
    run("html", "game.json")
    run("shrink", "game.json", "--out", "small.json", "--test", "true", "--seconds", "0.1")
    run("anonymise", "game.json", "--out", "anon.json")
    anonymous = (tmp_path / "anon.json").read_text()
    assert json.loads(anonymous)["texts"] == {}
    assert not any(digest in anonymous for digest in document["texts"])
    assert "1 erased, 3 withheld" in run("verify", "anon.json")
    assert "seats" in run("diff", "game.json", "anon.json", status=1)
    game = json.loads(run("fork", "game.json", "--data", "data", "--json"))["game"]["id"]
    fork = json.loads(run_cli("export", game, "--data", tmp_path / "data").stdout)
    assert "Bob" not in [one["text"] for one in fork["texts"].values()]
    assert fork["texts"].keys().isdisjoint(document["texts"])


def test_the_python_api_erases_saves_and_loads(tmp_path):
    game = dungeonlog.new_game("showdown", ["Ann", "Bob"])
    game.play(0, {"type": "gamble"})

    game.erase(1)
    game.save(tmp_path / "game.json")

    assert "Bob" not in (tmp_path / "game.json").read_text() + json.dumps(game.events())
    assert dungeonlog.load(tmp_path / "game.json").view(0, 2) == game.view(0, 2)
    assert dungeonlog.verify(tmp_path / "game.json")["erased"] == 1


def test_diff_takes_an_erased_text_as_the_same_and_a_changed_one_as_different(tmp_path):
    def parting(other):
        done = run_cli("diff", "before.json", other, "--json", cwd=tmp_path)
        return json.loads(done.stdout)["parting"]["version"]

    game = dungeonlog.new_game("showdown", ["Ann", "Bob"])
    game.save(tmp_path / "before.json")
    game.erase(0)
    game.save(tmp_path / "after.json")
    changed = (tmp_path / "after.json").read_text().replace('"Bob"', '"Eve"')
    (tmp_path / "changed.json").write_text(changed)

    assert (parting("after.json"), parting("changed.json")) == (3, 1)
