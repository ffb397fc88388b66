"""What it costs to show one event with its sentences: as it is played, and in a page of the log."""

import time
from random import Random

from dungeonlog.core.engine.runtime.registry import installed_rulesets
from dungeonlog.core.engine.text.languages import languages, speaking
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.views.game import show_logged
from tests.benchmarks.sizes import size
from tests.support.sitting import Sitting


def microseconds(history, versions):
    start = time.process_time_ns()
    for version in versions:
        show_logged(history, version, Viewer(0))
    return (time.process_time_ns() - start) / 1000


def measure(ruleset):
    live = paged = events = 0
    for seed in range(size(20, tiny=1)):
        sitting, rng = Sitting(ruleset, 3, seed=str(seed)), Random(seed)
        while not sitting.table.result and sitting.version < size(400, tiny=20):
            sitting.step(rng)
            live += microseconds(sitting.history, [sitting.version] * 5) / 5
            events += 1
        paged += microseconds(sitting.history, range(3, sitting.version + 1))
    return f"{live / events:.0f}, {paged / events:.0f}"


if __name__ == "__main__":
    for rules in installed_rulesets():
        for language in languages():
            with speaking(language):
                print(f"| {rules.name} | {language} | {measure(rules)} |")
