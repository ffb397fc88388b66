"""How erasing a player affects other play."""

import tempfile
from pathlib import Path

from tests.benchmarks import load
from tests.benchmarks.isolation import longest_wait
from tests.support.server import OPERATOR_KEY, Server, ok


def a_player_of_many_games(folder):
    with Server(folder / "data") as server:
        seats = [{"name": "Ann", "player": "ann"}, {"name": "Bob"}]
        for _ in range(1_000):
            server.create("dungeonquest", seats)
        load.catch_up(server)

        def erase():
            key = {"Authorization": f"Bearer {OPERATOR_KEY}"}
            assert ok(server.http.delete("/v1/players/ann", headers=key))["games"] == 1_000

        print("Erasing a player from 1,000 games", longest_wait(server, erase))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        a_player_of_many_games(Path(scratch))
