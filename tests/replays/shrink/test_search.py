"""From a planted fault to a test, for three faults in each game."""

from itertools import islice

import pytest
from msgspec.structs import replace

from dungeonlog import new_game
from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.replays.anonymise import anonymise
from dungeonlog.replays.format.file import decode_replay, encode_replay, read_replay
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.regression import regression_test
from dungeonlog.replays.shrink.search import shrink, size_of
from dungeonlog.replays.verify.verifier import verify
from tests.replays.planted import FAULTS, Fault


def run(source):
    namespace = {}
    exec(source, namespace)
    (test,) = (value for name, value in namespace.items() if name.startswith("test_"))
    test()


def tells_apart(source, fault):
    """Whether the test fails with the fault. It raises if the test fails without."""
    run(source)
    with fault.planted():
        try:
            run(source)
        except (AssertionError, Refusal, pytest.fail.Exception):
            return True
    return False


@pytest.mark.parametrize("fault", FAULTS, ids=str)
def test_a_fault_shrinks_and_its_test_fails_with_it_and_passes_without(fault):
    original = next(fault.found_by_simulation(at_least=30))

    with fault.planted():
        found = verify(original)
        case = diagnose(anonymise(original))
        # The search is seeded, so a count of steps makes this test the same on any machine.
        *_, best = islice(shrink(case.trace, case.failure, seconds=600), 3)
        small = decode_replay(encode_replay(case.failure.replay(best, original.head)))
        again = verify(small)
        source = regression_test(diagnose(small))
        with pytest.raises(RuleCrash if fault.kind == "crash" else AssertionError):
            run(source)

    assert size_of(best) < size_of(case.trace)
    assert (again.cause, again.rule, again.detail) == (found.cause, found.rule, found.detail)
    assert (again.dice, small.events[0]["derived_from"]) == ("scripted", original.head)
    run(source)


@pytest.mark.parametrize(
    "instead",
    [lambda fact: [replace(fact, green=fact.green + 1)], lambda fact: [fact, fact]],
    ids=["a wrong number", "a fact too many"],
)
def test_a_bug_that_was_recorded_gives_a_test_once_it_is_mended(instead, tmp_path):
    fault = Fault("dungeon-noob", "recorded", "dice_rolled", lambda fact: True, instead)
    with fault.planted():
        game = new_game(fault.game, 2, seed="recorded")
        for _ in range(6):
            game.play(game.to_act[0], game.suggest(game.to_act[0]))
        game.save(tmp_path / "bug.json")
        replay = read_replay(tmp_path / "bug.json")
        assert verify(replay).ok

    source = regression_test(diagnose(replay), mended=True)

    run(source)
    with fault.planted(), pytest.raises(AssertionError):
        run(source)
