"""The suite is only worth having if it fails for a ruleset with these faults."""

from dataclasses import replace

import pytest
import showdown

from dungeonlog.core.engine.errors import illegal
from dungeonlog.core.engine.viewers import ALL_SEEING
from tests.conformance import test_legality, test_secrecy


def telltale_objection(state, seat, action):
    refusal = showdown.objection(state, seat, action)
    return refusal and illegal("SD-2", f"No; the deck holds {state.deck}.")


def telltale_actions(state, seat):
    listed = showdown.actions(state, seat)
    return listed[::-1] if sum(state.deck) % 2 else listed


@pytest.mark.parametrize(
    "leak",
    [
        {"view": lambda state, viewer: showdown.view(state, ALL_SEEING)},
        {"objection": telltale_objection},
        {"actions": telltale_actions},
    ],
    ids=lambda leak: next(iter(leak)),
)
def test_a_leak_is_found(leak):
    leaky = replace(showdown.RULESET, **leak)

    with pytest.raises(AssertionError, match="assert"):
        test_secrecy.test_what_a_seat_was_not_told_changes_nothing_that_it_sees(leaky)


def test_a_refusal_with_no_rule_is_found():
    vague = replace(showdown.RULESET, objection=lambda state, seat, action: None)

    with pytest.raises(AssertionError):
        test_legality.test_an_unlisted_action_is_refused_with_its_rule_and_draws_nothing(vague)
