from dataclasses import replace

from showdown import RULESET, Cheer, Pick

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime import runner
from tests.support.scene import Script
from tests.support.sitting import Sitting, refusal


def test_an_unlisted_action_is_refused_even_if_the_rules_have_no_objection():
    lenient = replace(RULESET, objection=lambda state, seat, action: None)

    with refusal(Code.ILLEGAL_ACTION):
        runner.act(lenient, Sitting(lenient).state, 0, Pick(99), Script({}))


def test_a_finished_game_takes_no_action_even_if_the_rules_would_list_it():
    over = runner.resign(RULESET, Sitting(RULESET).state, 1, Script({})).state
    assert Cheer() in RULESET.actions(over, 0)

    with refusal(Code.GAME_FINISHED):
        runner.act(RULESET, over, 0, Cheer(), Script({}))
