"""From a game that a faulty server recorded to a test, whether or not the fault is mended yet."""

from contextlib import nullcontext
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from dungeonlog.core.table.model import reducer
from dungeonlog.core.table.model.events import Clock
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.replays.format.file import decode_replay, encode_replay, replay_of
from dungeonlog.replays.shrink.cases import actions_in
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.regression import regression_test
from dungeonlog.replays.verify.verifier import verify
from tests.replays.planted import COUNTERS, FREEZE, HEART, RECORDED_FAULTS, TIME_OUT, eventful_table
from tests.replays.shrink.test_search import tells_apart


def shrunk(replay, actions, others):
    """The search is seeded, so stopping at a size makes this the same on any machine."""
    for small in diagnose(replay).smaller(seconds=600):
        if actions_in(small) <= actions and len(small.events) - 2 - actions_in(small) <= others:
            return decode_replay(encode_replay(small))
    pytest.fail("the search gave up")


@pytest.mark.parametrize(
    ("fault", "is_mended"),
    [*((fault, True) for fault in RECORDED_FAULTS), (COUNTERS, False), (TIME_OUT, False)],
    ids=str,
)
def test_it_shrinks_to_what_it_needs_and_its_test_tells_the_fault_apart(fault, is_mended):
    original = next(fault.found_by_simulation(at_least=40 if fault is HEART else 30))
    needs = fault.needs

    with nullcontext() if is_mended else fault.planted():
        found = verify(original)
        # Two heroes, two turns of 4 actions with a heart and two of 3 without, a roll and a heart.
        small = shrunk(original, 18 if fault is HEART else 10, len(needs))
        again = verify(small)
        sources = [regression_test(diagnose(one), mended=is_mended) for one in (original, small)]

    assert (again.cause, again.rule) == (found.cause, found.rule)
    assert {event["type"] for event in small.events if "facts" not in event} == {
        "created",
        *needs,
    }
    assert all(tells_apart(source, fault) for source in sources)


def test_wrong_clocks_are_cut_short_and_give_a_test():
    fault = replace(FREEZE, clock=Clock(60, "bot"))
    case = diagnose(next(fault.found_by_simulation(at_least=5)))

    assert list(case.smaller(seconds=600)) == []
    assert "its clocks do not follow" in verify(case.replay).detail
    assert tells_apart(regression_test(case, mended=True), fault)


def test_an_undo_that_led_elsewhere_is_kept_and_gives_a_test():
    def undo_does_nothing():
        rewound = reducer._rewound
        return patch.object(reducer, "_rewound", lambda t, event, _: rewound(t, event, t.undoable))

    sitting, rng = eventful_table("dungeon-noob", 0), Random(0)
    with undo_does_nothing():
        sitting.step(rng)
        sitting.undo(REFEREE, 2)
        sitting.step(rng)
    case = diagnose(replay_of(sitting.history))

    assert [event["type"] for event in case.replay.events[2:]] == ["played", "rewound", "played"]
    fault = replace(COUNTERS, planted=undo_does_nothing)
    assert tells_apart(regression_test(case, mended=True), fault)
