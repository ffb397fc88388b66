"""From a player's report to a failing test in Node's own runner."""

import json
import shutil
import subprocess

import pytest

from tests.support.server import DUNGEONLOG, OPERATOR_KEY, ROOT, Server
from tests.system.libraries.packages import install_typescript, run

EXAMPLES = ROOT / "docs/examples"
RIGHT, WRONG = "factsOf(event).map(", "factsOf(event).slice(1).map("
PLAYER = """
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { Client } from "dungeonlog-client";
import { serveReplay } from "dungeonlog-client/testing";

const [url, operator, ...command] = process.argv.slice(2);
async function playThree(table) {
  for (let n = 0; n < 3; n++) await table.play((await table.turn()).actions[0]);
  return (await table.turn()).head;
}
const client = new Client(url, { client: { name: "example", version: "1.2" } });
const seats = [{ name: "Ann" }, { name: "Bot", bot: "greedy" }];
const made = await client.create("dungeon-noob", { seats });
const token = made.seats[0].token;
const table = await client.open("dungeon-noob", made.game.id, { token, record: true });
const head = await playThree(table);
const { id } = await table.report("A line is missing.");
table.close();
const maintainer = new Client(url, { token: operator });
const fixture = await maintainer.reportFixture(id);
writeFileSync("bug.jsonl", fixture);
writeFileSync("recording.jsonl", table.recording());
writeFileSync("replay.json", await maintainer.reportReplay(id));

const offline = await Client.replaying(fixture).open();
assert.equal((await offline.step()).view.version, 2);
await assert.rejects(offline.play({ type: "other" }), { code: "not_recorded" });
assert.equal(await playThree(offline), head);
assert.equal(await offline.step(), null);

const served = await serveReplay("replay.json", { command });
try {
  const again = new Client(served.url, { token: served.seats[0].token });
  assert.equal((await again.view(served.ruleset, served.game)).head, head);
} finally {
  await served.stop();
}
await assert.rejects(serveReplay("missing.json", { command }), /did not start/);
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = install_typescript(tmp_path_factory, esbuild())
    shutil.copy(EXAMPLES / "drawing.test.mjs", folder)
    (folder / "player.mjs").write_text(PLAYER)
    with Server(folder / "data", "--bot-pause-seconds", "0.01") as server:
        run(folder, "node", "player.mjs", server.url, OPERATOR_KEY, DUNGEONLOG)
    return folder


def esbuild():
    package = json.loads((ROOT / "clients/typescript/package.json").read_text())
    return f"esbuild@{package['devDependencies']['esbuild']}"


def node_test(folder, source):
    (folder / "client.mts").write_text(source)
    run(folder, "node_modules/.bin/esbuild", "client.mts", "--outfile=client.mjs")
    command = ["node", "--test", "drawing.test.mjs"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_fixture_fails_with_the_bug_and_passes_without(folder):
    source = (EXAMPLES / "client.ts").read_text()

    broken = node_test(folder, source.replace(RIGHT, WRONG))
    mended = node_test(folder, source)

    assert broken.returncode == 1
    assert "at version" in broken.stdout
    assert mended.returncode == 0, mended.stdout


def test_the_recording_has_the_events_and_views_of_the_fixture(folder):
    def read(name):
        messages = map(json.loads, (folder / name).read_text().splitlines())
        return [(message["event"], message["game"]) for message in messages]

    assert read("recording.jsonl") == read("bug.jsonl")
