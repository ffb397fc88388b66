"""The maintainer's guide's story of a bug in a client."""

import json
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from dungeonlog_client import Client, Refusal
from dungeonlog_client.testing import serve_replay

from tests.support.databases import program
from tests.support.server import DUNGEONLOG, OPERATOR_KEY, ROOT, environment

RULESET = "dungeon-noob"
APP = {"name": "example", "version": "1"}


@pytest.fixture
def bug(server):
    with Client(server.url, client=APP) as client, Client(server.url, token=OPERATOR_KEY) as owner:
        made = client.create(RULESET, {"seats": [{"name": "Ann"}, {"name": "B", "bot": "greedy"}]})
        table = client.open(
            RULESET, made["game"]["id"], token=made["seats"][0]["token"], record=True
        )
        moves = [table.play(table.turn(timeout=20)["actions"][0]) for _ in range(3)]
        id = table.report("A move is only half told.", "80 columns")["id"]
        return SimpleNamespace(
            id=id,
            moves=moves,
            report=next(report for report in owner.reports() if report["id"] == id),
            recording=table.recording(),
            fixture=owner.report_fixture(id),
            replay=owner.report_replay(id),
        )


def test_three_commands_give_a_test_that_fails_only_with_the_bug(server, bug, tmp_path):
    story = (
        (ROOT / "docs/guides/maintainers.md").read_text("utf-8").split("## A bug in a client")[1]
    )
    script = re.search(r"```sh\n(.*?)```", story, re.S)[1]
    env = environment(no_proxy="*", SERVER=server.url, REPORT=str(bug.id))
    env["OPERATOR"] = f"Authorization: Bearer {OPERATOR_KEY}"
    env["PATH"] = f"{Path(DUNGEONLOG).parent}:{env['PATH']}"
    env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

    def run(source):
        (tmp_path / "client.py").write_text(source, "utf-8")
        command = [program("bash"), "-euc", script]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    sound = (ROOT / "docs/examples/client.py").read_text("utf-8")
    assert "1 failed" in run(sound.replace('get("facts", [])', 'get("facts", [])[:1]'))
    assert "1 passed" in run(sound)


def test_a_recording_is_the_fixture_and_plays_the_same_moves(bug):
    sent, got = ([json.loads(x) for x in t.splitlines()] for t in (bug.fixture, bug.recording))
    assert bug.report["client"] == APP | {"details": "80 columns"}
    assert len(sent) == bug.moves[-1]["view"]["version"]
    for part in ("event", "game"):
        assert [m[part] for m in got[: len(sent)]] == [m[part] for m in sent]

    heard = []
    with Client.replaying(sent) as client, client.open(RULESET, "any") as table:
        table.subscribe(heard.append)
        assert table.step()["view"] == table.step_to(2) == sent[1]["game"]
        with pytest.raises(Refusal, match="can play no other"):
            table.play({"type": "other"})
        for move in bug.moves:
            table.turn()
            assert table.play(move["event"]["action"])["view"]["head"] == move["view"]["head"]
        assert table.step() is None
    assert [update["event"] for update in heard] == [m["event"] for m in sent[1:]]


def test_a_served_replay_meets_the_same_move_with_the_same_facts(bug, tmp_path):
    (tmp_path / "bug.json").write_text(bug.replay, "utf-8")
    event = bug.moves[0]["event"]
    with (
        serve_replay(tmp_path / "bug.json", at=event["version"] - 1, command=DUNGEONLOG) as served,
        Client(served.url) as client,
    ):
        table = client.open(served.ruleset, served.game, token=served.seats[0]["token"])
        assert table.play(event["action"])["event"]["facts"] == event["facts"]
    with pytest.raises(RuntimeError, match=r"missing\.json"):
        serve_replay(tmp_path / "missing.json", command=DUNGEONLOG).__enter__()
