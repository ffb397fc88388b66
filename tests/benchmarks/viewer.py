"""The size of the offline page of a game of 1,000 actions. Run as a program."""

import time

from dungeonlog.api.web.viewer import viewer_page
from dungeonlog.core.engine.runtime.registry import installed_rulesets
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.inspect.viewer_data import viewer_data_of
from dungeonlog.replays.verify.verifier import verify
from tests.benchmarks.games import long_game
from tests.benchmarks.sizes import size

if __name__ == "__main__":
    for ruleset in installed_rulesets():
        history = long_game(ruleset, size(1_020, tiny=20)).history
        start = time.process_time()
        data = viewer_data_of(history, verify(replay_of(history)))
        page = viewer_page(data)
        spent = time.process_time() - start
        # A picture that crashes is quick to draw.
        assert not any("The rules failed" in line for line in data.lines)
        print(f"| {ruleset.name} | {len(page) / 1e6:.2f} MB | {spent:.1f} s |")
