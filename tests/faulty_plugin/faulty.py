"""Showdown with faults planted in it, for the tests of what happens when rules raise."""

import os
from dataclasses import replace

import showdown


def decide(play, seat, action):
    showdown.decide(play, seat, action)
    if isinstance(action, showdown.Gamble):
        raise KeyError(f"the hand is {play.state.players[seat].hand}")


def actions(state, seat):
    if "cheer" in state.players[seat].used or os.environ.get("EVERY_RULE_RAISES"):
        raise ZeroDivisionError
    return showdown.actions(state, seat)


RULESET = replace(showdown.RULESET, id="faulty", name="Faulty", decide=decide, actions=actions)
