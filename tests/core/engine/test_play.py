from dataclasses import replace

import pytest
import showdown

from dungeonlog.core.engine.errors import RuleCrash
from tests.support.sitting import Sitting


def test_rules_that_loop_are_stopped():
    def forever(play, seat, action):
        while True:
            play.emit(showdown.GameEnded("SD-7", None))

    sitting = Sitting(replace(showdown.RULESET, decide=forever))

    with pytest.raises(RuleCrash) as crash:
        sitting.act(0, showdown.Cheer())

    assert "without asking for a decision" in crash.value.error
