"""How the time to load a game grows with its rewinds. Run as a program."""

import statistics
import time
from random import Random

from dungeonlog.core.engine.runtime.registry import find_ruleset, installed_rulesets
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import REFEREE
from tests.benchmarks.sizes import size
from tests.support.sitting import Sitting

SIZES = size((100, 1_000, 10_000), tiny=(10, 20))
RUNS = 5


def rewound_game(ruleset, rewinds):
    """Each rewind follows an action, and goes to any earlier version, on any branch."""
    sitting, rng = Sitting(ruleset, ruleset.seats[-1]), Random(0)
    live = [sitting.version]
    for _ in range(rewinds):
        sitting.step(rng)
        target, chance = rng.choice(live), rng.choice([None, "fresh"])
        if not sitting.table.result:
            live.append(sitting.version)
        sitting.do(REFEREE, Undo(sitting.version, target, chance=chance))
    return sitting.records


def seconds_to_load(records):
    start = time.process_time()
    History.load(records, find_ruleset).indexes.branches.undone_by(1)
    return time.process_time() - start


if __name__ == "__main__":
    print(f"| Microseconds an event | {' | '.join(f'{rewinds:,} rewinds' for rewinds in SIZES)} |")
    for ruleset in installed_rulesets():
        logs = [rewound_game(ruleset, rewinds) for rewinds in SIZES]
        runs = [[seconds_to_load(log) / len(log) for log in logs] for _ in range(RUNS)]
        costs = [f"{statistics.median(run) * 1e6:.0f}" for run in zip(*runs, strict=True)]
        print(f"| {ruleset.name} | {' | '.join(costs)} |")
