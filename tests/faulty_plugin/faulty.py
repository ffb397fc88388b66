"""Showdown with faults planted in it, for the tests of what happens when rules go wrong."""

import os
from dataclasses import replace

import showdown

MENDED = bool(os.environ.get("MENDED"))
"""Stands for the maintainer's fix to the points of a report."""


def decide(play, seat, action):
    if isinstance(action, showdown.Report) and not MENDED:
        play.emit(showdown.BonusUsed("SD-5", seat, "report", min(action.heads, 1) + 1))
        return
    showdown.decide(play, seat, action)
    if isinstance(action, showdown.Gamble):
        raise KeyError(f"the hand is {play.state.players[seat].hand}")


def actions(state, seat):
    if "cheer" in state.players[seat].used or os.environ.get("EVERY_RULE_RAISES"):
        raise ZeroDivisionError
    return showdown.actions(state, seat)


RULESET = replace(
    showdown.RULESET,
    id="faulty",
    name="Faulty",
    decide=decide,
    actions=actions,
    rules_version=1 + MENDED,
)
