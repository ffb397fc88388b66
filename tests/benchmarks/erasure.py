"""What an erasable game costs, and how erasing a player affects other play."""

import tempfile
from pathlib import Path
from statistics import median

from dungeonlog.core.engine.runtime.registry import find_ruleset
from tests.benchmarks import load
from tests.benchmarks.isolation import longest_wait
from tests.support.server import OPERATOR_KEY, Server, ok

# One run varies by a quarter, and the target is a difference of a twentieth.
RUNS = 21


def cost_of_an_action(folder):
    scripts, ratios = load.scripts_for(find_ruleset("dungeonquest")), []
    for run in range(RUNS):
        rates = {}
        for erasable in (run % 2 == 0, run % 2 == 1):
            with Server(folder / f"{run}{erasable}") as server:
                rates[erasable] = load.play(server, scripts, erasable=erasable)[
                    "moves_per_cpu_second"
                ]
        ratios.append(rates[False] / rates[True])
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"An action in an erasable game costs {median(ratios):.2f} of a plain one ({spread})")


def a_player_of_many_games(folder):
    with Server(folder / "data") as server:
        seats = [{"name": "Ann", "player": "ann"}, {"name": "Bob"}]
        for _ in range(1_000):
            server.create("dungeonquest", seats, erasable=True)
        load.catch_up(server)

        def erase():
            key = {"Authorization": f"Bearer {OPERATOR_KEY}"}
            assert ok(server.http.delete("/v1/players/ann", headers=key))["games"] == 1_000

        print("Erasing a player from 1,000 games", longest_wait(server, erase))


if __name__ == "__main__":
    for benchmark in (cost_of_an_action, a_player_of_many_games):
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(Path(scratch))
