"""schemathesis against a real server, with every check on, and with real games and tokens."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server, environment

EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")
GAMES = sorted(path.parent.name.replace("_", "-") for path in ROOT.glob("core/games/*/ruleset.py"))

# Well-formed requests are rightly refused too: for their role, their version or the game's rules.
CONFIG = """
hooks = "tests.system.api.http.openapi.fuzz_hooks"
[checks.positive_data_acceptance]
expected-statuses = ["2xx", "304", "400", "401", "403", "404", "409", "422"]

# Every label has a page, even after an erasure, so it is no resource that a deletion removes.
[[operations]]
include-path-regex = "^/v1/player(s/|-page)"
phases.stateful.enabled = false
"""


@pytest.mark.parametrize("game", [*GAMES, None], ids=[*GAMES, "across games"])
def test_no_500_and_no_answer_off_its_schema(game, tmp_path):
    of_a_ruleset = "^/v1/(rulesets/)?({})"
    paths = ("--include-path-regex", of_a_ruleset.format(game))
    if game not in (None, "dungeon-noob"):
        # Every game has the same routes. The others differ only in the type of their answer.
        own = "($|/(games|packs)$|/games/.id.($|/(actions|events|audit|names|replay|board)))"
        paths = ("--include-path-regex", of_a_ruleset.format(game) + own)
        if "FUZZ_SCALE" not in os.environ:
            # Trying every limit of their large packs takes minutes, so that is for `make fuzz`.
            paths += ("--phases", "examples,fuzzing,stateful")
    if game is None:
        paths = ("--exclude-path-regex", of_a_ruleset.format("dungeon|showdown|faulty"))
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    with Server(tmp_path / "data", "--webhook-networks", "127.0.0.1") as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{server.url}/openapi.json", "--checks", "all", "--seed", "1"),
            # It does not resolve a relative server, and would then skip some checks.
            *("--url", server.url),
            *("--max-examples", EXAMPLES, "--generation-database", "none", "--no-shrink"),
            *paths,
            *("--suppress-health-check", "all", "--no-color"),
        ]
        env = environment(PYTHONPATH=str(ROOT), FUZZ_URL=server.url, no_proxy="*")
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout[-12_000:] + done.stderr[-3_000:]
    statuses = defaultdict(set)
    for line in (tmp_path / "answers.jsonl").read_text().splitlines():
        operation, status = json.loads(line)
        statuses[operation].add(status)
    assert len(statuses) >= 10
    assert [name for name, seen in statuses.items() if not seen & {200, 201}] == []
