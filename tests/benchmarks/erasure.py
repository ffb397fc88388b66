"""How erasing a player affects other play."""

import tempfile
from pathlib import Path

from tests.benchmarks import load
from tests.benchmarks.isolation import longest_wait
from tests.benchmarks.sizes import size
from tests.support.server import OPERATOR_KEY, Server, ok

GAMES = size(1_000, tiny=10)


def a_player_of_many_games(folder):
    with Server(folder / "data") as server:
        seats = [{"name": "Ann", "player": "ann"}, {"name": "Bob"}]
        for _ in range(GAMES):
            server.create("dungeonquest", seats)
        load.catch_up(server)

        def erase():
            key = {"Authorization": f"Bearer {OPERATOR_KEY}"}
            assert ok(server.http.delete("/v1/players/ann", headers=key))["games"] == GAMES

        print(f"Erasing a player from {GAMES:,} games", longest_wait(server, erase))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        a_player_of_many_games(Path(scratch))
