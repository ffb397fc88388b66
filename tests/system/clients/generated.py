"""Generated clients build without a warning, and play whole games. `make clients` runs this."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server

HERE = Path(__file__).parent
DESCRIPTION = ROOT / "openapi" / "openapi.json"
GAMES = ["dungeon-fighter", "dungeon-noob", "dungeonquest"]
TOOLS = [str(Path(sys.executable).parent), str(HERE / "node_modules" / ".bin")]


@pytest.fixture
def url(tmp_path):
    with Server(tmp_path / "data", "--bot-pause-seconds", "0.001") as server:
        yield server.url


@pytest.fixture
def run(tmp_path):
    env = os.environ | {"PATH": os.pathsep.join([*TOOLS, os.environ["PATH"]]), "NO_PROXY": "*"}

    def quietly(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=600
        )
        said = done.stdout + done.stderr
        assert (done.returncode, done.stderr) == (0, ""), said
        assert "warn" not in said.lower() and "⚠" not in said, said
        return done.stdout

    return quietly


def finished(report):
    return [line.split()[0] for line in report.splitlines() if line.split()[1] == "finished"]


def test_the_python_client_plays_every_game(run, url, tmp_path):
    shutil.copy(HERE / "play.py", tmp_path)

    run(
        *("openapi-python-client", "generate", "--path", DESCRIPTION, "--fail-on-warning"),
        *("--meta", "none", "--output-path", "dungeonlog_client"),
    )

    assert finished(run(sys.executable, "-W", "error", "play.py", url)) == GAMES


def test_the_typescript_client_plays_every_game(run, url, tmp_path):
    for name in ("play.ts", "package.json"):
        shutil.copy(HERE / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(HERE / "node_modules")

    # Without the flag, a field that has a default would have to be sent.
    run("openapi-typescript", DESCRIPTION, "--default-non-nullable=false", "-o", "dungeonlog.ts")
    run("tsc", "--strict", "--target", "es2022", "--module", "nodenext", "play.ts")

    assert finished(run("node", "play.js", url)) == GAMES


def test_the_hey_api_client_reads_typed_messages_from_every_games_stream(run, url, tmp_path):
    for name in ("follow.ts", "package.json"):
        shutil.copy(HERE / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(HERE / "node_modules")
    output = {"path": "api", "module": {"extension": ".js"}}
    config = json.dumps({"input": str(DESCRIPTION), "output": output})
    (tmp_path / "openapi-ts.config.js").write_text(f"export default {config};")

    run("openapi-ts", "--no-log-file")
    run("tsc", "--strict", "--target", "es2022", "--module", "nodenext", "follow.ts")

    followed = run("node", "follow.js", url).splitlines()
    assert followed == ["dungeon-fighter 3 2", "dungeon-noob 3 4", "dungeonquest 3 13"]
