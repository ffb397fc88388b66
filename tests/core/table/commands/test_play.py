import dataclasses

import pytest
from msgspec.structs import replace
from showdown import RULESET, Cheer, Gamble, Options, Pick, Report

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands import commit
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.disputes import OpenDispute, Withdraw
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE, seat_role
from tests.support.scene import Script
from tests.support.sitting import Sitting, refusal


@pytest.fixture
def sitting():
    """Seat 0 holds 1 and 2, seat 1 holds 3 and 4."""
    return Sitting(RULESET, options=Options(rounds=2), script=Script({"deck": [1, 2, 3, 4]}))


def test_a_refused_action_leaves_the_dice_as_they_were():
    plain, fumbled = Sitting(RULESET), Sitting(RULESET)

    with refusal(Code.ILLEGAL_ACTION):
        fumbled.act(0, Pick(99))

    assert fumbled.table == plain.table
    assert fumbled.act(0, Gamble()).draws == plain.act(0, Gamble()).draws


def test_both_secret_picks_land_from_one_version(sitting):
    sitting.do(0, Act(2, Pick(1)))
    sitting.do(1, Act(2, Pick(3)))

    assert sitting.state.shown == (1, 3)


def test_a_version_is_stale_once_the_picks_are_shown(sitting):
    sitting.act(0, Pick(1))
    sitting.act(1, Pick(3))

    for version in (2, 3):
        with refusal(Code.STALE_VERSION):
            sitting.do(0, Act(version, Pick(2)))


def test_a_version_is_stale_after_an_open_action_and_before_it_exists(sitting):
    sitting.act(1, Cheer())

    for version in (1, 2, 4):
        with refusal(Code.STALE_VERSION):
            sitting.do(0, Act(version, Pick(1)))


def test_an_unlisted_report_is_accepted_if_the_rules_allow_it_and_marked_attested(sitting):
    with refusal(Code.ILLEGAL_ACTION):
        sitting.act(0, Report(10))

    assert Report(7) not in sitting.actions(0)
    assert sitting.act(0, Report(7)).attested


def test_a_game_at_its_limit_of_events_can_only_be_ended(sitting, monkeypatch):
    monkeypatch.setattr(commit, "MAX_EVENTS", 3)
    sitting.act(0, Cheer())

    with refusal(Code.GAME_TOO_LONG):
        sitting.act(1, Cheer())

    sitting.do(REFEREE, Abort())
    assert sitting.table.status == "finished"


def test_the_limit_is_100_000_events(sitting):
    nearly_full = Commit(sitting.history, seat_role(0), sitting.environment)
    nearly_full.table = replace(nearly_full.table, version=99_999)

    nearly_full.add(next(Resign(bot="random").decide(nearly_full)))

    with refusal(Code.GAME_TOO_LONG):
        nearly_full.add(next(OpenDispute(2, "One too many").decide(nearly_full)))


def test_a_secret_pick_does_not_excuse_the_open_action_before_it(sitting):
    sitting.act(1, Cheer())
    sitting.act(1, Pick(3))

    with refusal(Code.STALE_VERSION):
        sitting.do(0, Act(2, Pick(1)))


def test_nobody_resigns_a_frozen_or_an_aborted_game_or_plays_on_in_it(sitting):
    sitting.do(1, OpenDispute(2, "Bad deal"))
    with refusal(Code.GAME_FROZEN):
        sitting.do(0, Resign())

    sitting.do(1, Withdraw(3))
    sitting.do(REFEREE, Abort())
    with refusal(Code.GAME_FINISHED):
        sitting.do(0, Resign())
    with refusal(Code.GAME_FINISHED):
        sitting.act(0, Cheer())


def test_anothers_secret_pick_is_not_simultaneous_for_a_seat_that_had_picked_already(three):
    three.act(0, three.actions(0)[0])
    three.act(1, three.actions(1)[0])

    with refusal(Code.STALE_VERSION):
        three.do(0, Act(3, Cheer()))


def test_anothers_secret_pick_makes_a_version_stale_if_it_changed_the_choice():
    def no_cheering_after_a_pick(state, seat):
        quiet = any(player.pick for player in state.players)
        return [act for act in RULESET.actions(state, seat) if not (quiet and act == Cheer())]

    sitting = Sitting(dataclasses.replace(RULESET, actions=no_cheering_after_a_pick))
    sitting.act(1, sitting.actions(1)[0])

    with refusal(Code.STALE_VERSION):
        sitting.do(0, Act(2, Gamble()))


def test_a_seats_own_secret_pick_makes_its_version_stale(sitting):
    sitting.act(0, Pick(1))

    with refusal(Code.STALE_VERSION):
        sitting.do(0, Act(2, Cheer()))


def test_an_undo_is_stale_after_a_secret_pick_that_its_sender_has_not_seen(sitting):
    sitting.act(0, Cheer())
    sitting.act(1, Pick(3))

    with refusal(Code.STALE_VERSION):
        sitting.do(REFEREE, Undo(3, 2))


def test_an_undo_is_stale_after_an_abort_that_its_sender_has_not_seen(sitting):
    sitting.act(0, Cheer())
    sitting.do(OPERATOR, Abort())

    with refusal(Code.STALE_VERSION):
        sitting.do(REFEREE, Undo(3, 2))
