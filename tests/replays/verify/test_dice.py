import pytest
from showdown import RULESET, Gamble

from dungeonlog.core.engine.runtime.chance import CommittedDice
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.verify.dice import DiceCheck
from dungeonlog.replays.verify.result import Finding
from dungeonlog.replays.verify.verifier import verify
from tests.replays.planted import COUNTERS, TIME_OUT
from tests.support.sitting import Sitting


@pytest.mark.parametrize("fault", [COUNTERS, TIME_OUT], ids=str)
def test_a_fault_in_the_dice_is_found_while_it_is_in_place(fault):
    replay = next(fault.found_by_simulation(at_least=5))

    with fault.planted():
        verdict = verify(replay)

    assert (verdict.cause, verdict.version) == ("dice", verify(replay).version)


def test_the_check_goes_on_after_a_wrong_draw(monkeypatch):
    sitting, draw = Sitting(RULESET, 3), CommittedDice.draw
    with monkeypatch.context() as patched:
        patched.setattr(CommittedDice, "draw", lambda *args: (draw(*args) + 1) % 6)
        wrong = sitting.act(0, Gamble())
        assert verify(replay_of(sitting.history, secrets=True)).version == wrong.version
    sitting.act(1, Gamble())
    sitting.undo(REFEREE, wrong.version)
    sitting.act(2, Gamble())
    sitting.undo(REFEREE, 2, chance="fresh", entropy='é"\n')
    sitting.act(2, Gamble())

    check, found = DiceCheck(), []
    for version in range(1, sitting.version + 1):
        try:
            check.check(sitting.history.event(version))
        except Finding as finding:
            found.append(finding.version)

    assert found == [wrong.version]
