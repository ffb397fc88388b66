"""A rule is corrected and a fact reshaped, as docs/design/compatibility.md says."""

import dataclasses

import pytest
import showdown
from msgspec.structs import replace
from showdown import Cheer, Gamble, State

from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.views.game import show_logged
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.verify.verifier import verify
from tests.support.forgery import fault_in, sealed_anew
from tests.support.sitting import Sitting


class WiderBonus(showdown.BonusUsed, frozen=True, tag="bonus_used"):
    """The same tag, with a new field whose default means what old facts meant."""

    doubled: bool = False

    def reduce(self, state):
        points = self.points * (1 + self.doubled)
        return showdown.BonusUsed.reduce(replace(self, points=points), state)


class Cheered(Fact[State], frozen=True, tag="cheered"):
    """A new tag. `bonus_used` stays in the ruleset for the games that hold it."""

    seat: int

    def reduce(self, state):
        return showdown.BonusUsed(self.rule, self.seat, "cheer", 2).reduce(state)

    def tell(self, names):
        return f"{names[self.seat]} cheers."


def corrected(cheer, bonus=showdown.BonusUsed, more=()):
    """Showdown, had it always meant a cheer to be worth two points."""

    def decide(play, seat, action):
        if isinstance(action, Cheer):
            play.emit(cheer(seat))
        else:
            showdown.decide(play, seat, action)

    kept = [fact for fact in showdown.RULESET.fact_types if fact is not showdown.BonusUsed]
    return dataclasses.replace(
        showdown.RULESET, rules_version=2, decide=decide, fact_types=(*kept, bonus, *more)
    )


CORRECTIONS = {
    "another number": corrected(lambda seat: showdown.BonusUsed("SD-4", seat, "cheer", 2)),
    "a new field": corrected(lambda seat: WiderBonus("SD-4", seat, "cheer", 1, True), WiderBonus),
    "a new fact": corrected(lambda seat: Cheered("SD-4", seat), more=[Cheered]),
}


def upgraded(sitting, ruleset):
    sitting.ruleset, sitting.history = ruleset, History.load(sitting.records, lambda name: ruleset)
    return sitting


def scores(sitting):
    return [player.score for player in sitting.state.players]


@pytest.mark.parametrize("ruleset_now", CORRECTIONS.values(), ids=CORRECTIONS)
def test_an_old_game_stands_as_it_was_played_and_goes_on_under_the_new_rule(ruleset_now):
    sitting = Sitting(showdown.RULESET)
    sitting.act(0, Cheer())

    upgraded(sitting, ruleset_now).act(1, Cheer())

    assert scores(upgraded(sitting, ruleset_now)) == [1, 2]
    assert [sitting.history.event(version).rules_version for version in (3, 4)] == [1, 2]
    told = show_logged(sitting.history, 3, ALL_SEEING)["facts"][0]["text"]
    assert told == "Ann scores 1 by a cheer."
    verdict = verify(replay_of(sitting.history), ruleset=ruleset_now)
    assert (verdict.version, verdict.cause, verdict.rule) == (3, "rules_changed", "SD-4")

    sitting.undo(REFEREE, 2)
    sitting.act(0, Cheer())
    assert scores(sitting) == [2, 0]


def test_an_old_game_that_never_met_the_rule_still_verifies():
    sitting = Sitting(showdown.RULESET)
    sitting.act(0, Gamble())

    assert verify(replay_of(sitting.history), ruleset=CORRECTIONS["a new fact"]).ok


RULES_NOW = CORRECTIONS["another number"]


@pytest.fixture
def old_game():
    """Version 3 is a cheer that today's rules score otherwise."""
    sitting = Sitting(showdown.RULESET)
    sitting.act(0, Cheer())
    return sitting


def test_a_changed_rule_hides_no_loaded_die_after_it(old_game):
    old_game.act(1, Gamble())
    replay = old_game.finish().document()
    replay["events"][3]["draws"][0][2] = (replay["events"][3]["draws"][0][2] + 1) % 6

    assert fault_in(sealed_anew(replay), ruleset=RULES_NOW) == ("dice", 4)


def test_a_changed_rule_hides_no_missing_secret(old_game):
    replay = old_game.finish().document()
    del replay["events"][0]["secret"]

    assert fault_in(replay, ruleset=RULES_NOW) == ("dice", 1)


def test_a_changed_rule_hides_no_missing_receipt(old_game):
    assert fault_in(old_game.document(), ruleset=RULES_NOW, receipts=["0" * 64]) == ("head", 3)


@pytest.mark.parametrize("version", [3, 4])
def test_a_changed_rule_hides_no_move_made_for_another_seat(old_game, version):
    old_game.act(1, Cheer())
    replay = old_game.document()
    events = replay["events"]
    events[version - 1]["actor"] = events[3 if version == 3 else 2]["actor"]

    assert fault_in(sealed_anew(replay), ruleset=RULES_NOW) == ("rules", version)


def test_what_todays_rules_decided_in_an_old_game_is_still_judged(old_game):
    upgraded(old_game, RULES_NOW).act(1, Cheer())
    replay = old_game.document()
    replay["events"][3]["facts"][0]["points"] = 9

    assert fault_in(sealed_anew(replay), ruleset=RULES_NOW) == ("rules", 4)


def test_the_crash_in_an_old_games_report_still_reproduces(old_game):
    resigning = {"seat": 1, "action": None, "draws": [], "error": "ZeroDivisionError"}
    report = old_game.document() | {"pending": resigning}
    unmended = dataclasses.replace(RULES_NOW, resign=lambda *_: 1 / 0)

    assert fault_in(report, ruleset=unmended) == ("crash", 4)
    assert fault_in(report, ruleset=RULES_NOW) == ("rules_changed", 3)


def test_everything_lists_each_event_that_is_decided_differently(old_game):
    old_game.act(1, Gamble())
    old_game.act(1, Cheer())

    verdict = verify(replay_of(old_game.history), ruleset=RULES_NOW, everything=True)

    assert [(one.version, one.cause) for one in verdict.findings] == [
        (3, "rules_changed"),
        (5, "rules_changed"),
    ]
    assert verify(replay_of(old_game.history), ruleset=RULES_NOW).findings is None


@pytest.mark.parametrize(
    ("used", "found"), [("cheer", ("rules_changed", 3)), ("report", ("rules", 4))]
)
def test_only_an_invariant_that_the_correction_touched_is_excused(old_game, used, found):
    def broken_invariants(state):
        return [f"{n} used it" for n, player in enumerate(state.players) if used in player.used]

    old_game.act(1, showdown.Report(1))
    stricter = dataclasses.replace(RULES_NOW, broken_invariants=broken_invariants)

    assert fault_in(old_game.document(), ruleset=stricter) == found
