"""The size of the offline page of a game of 1,000 actions. Run as a program."""

import time

from dungeonlog.api.web.viewer import viewer_page
from dungeonlog.core.engine.runtime.registry import installed_rulesets
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.inspect.viewer_data import viewer_data_of
from dungeonlog.replays.verify.verifier import verify
from tests.benchmarks.games import long_game

if __name__ == "__main__":
    for ruleset in installed_rulesets():
        history = long_game(ruleset, 1_020).history
        start = time.process_time()
        page = viewer_page(viewer_data_of(history, verify(replay_of(history))))
        print(
            f"| {ruleset.name} | {len(page) / 1e6:.2f} MB | {time.process_time() - start:.0f} s |"
        )
