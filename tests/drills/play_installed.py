"""Run as a program: plays each game on the given `dungeonlog`, and verifies the replay there."""

import sys
import tempfile
from pathlib import Path

from tests.support.server import Server, dungeonlog, ok


def main(program):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data"), program=program, PYTHONPATH="") as server,
    ):
        rulesets = ok(server.http.get("/v1/rulesets"))["rulesets"]
        assert rulesets
        for ruleset in rulesets:
            game = server.create(ruleset["id"], ruleset["seats"]["min"], seed="installed")
            replay = Path(folder, "replay.json")
            replay.write_bytes(game.finish(bot="greedy").get("/replay").content)
            done = dungeonlog("verify", replay.name, program=program, cwd=folder, PYTHONPATH="")
            assert done.returncode == 0, done
            print(ruleset["id"], game.view()["result"], done.stdout.strip())


if __name__ == "__main__":
    main(sys.argv[1])
