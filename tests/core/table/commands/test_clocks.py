"""Clocks and bots, at a table whose time the test moves."""

from dataclasses import replace

import pytest
from showdown import RULESET, Cheer, Gamble, Report

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands import schedule
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import ReplaceToken
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.sitting import Sitting, refusal
from tests.support.timed import PAUSE, Timed, turn_by_turn

WITH_A_BOT = (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="random"))


def test_each_decision_has_its_own_time():
    table = Timed()
    assert table.deadline == 60

    table.at(20).pick(0)
    assert table.deadline == 60
    table.at(30).act(0, Cheer())
    assert table.deadline == 60
    table.at(45).pick(1)
    assert table.deadline == 105


def test_on_expiry_a_bot_moves_once_and_the_seat_stays_its_players():
    table = Timed()
    table.pick(1)

    assert table.at(59.999).run_due() == []
    assert table.at(60).run_due() == [("timed_out", "clock"), ("played", "bot")]
    assert table.run_due() == []
    assert (table.deadline, table.view().seats[0].bot) == (120, None)
    assert verdict_on(table.document()).ok


def test_on_expiry_the_seat_resigns():
    table = Timed(on_expiry="resign")
    table.pick(0)

    assert table.at(61).run_due() == [("timed_out", "clock"), ("resigned", "clock")]
    assert (table.table.result.winners, table.deadline) == ((0,), None)
    assert verdict_on(table.document()).ok


def test_a_time_out_before_its_time_fails_verification():
    table = Timed(on_expiry="resign")
    table.at(60).run_due()
    document = table.document()
    document["events"][2]["at"] = format_timestamp(table.zero + 59_000)

    assert fault_in(sealed_anew(document)) == ("rules", 3)


def test_a_dispute_stops_the_clock_and_the_time_left_is_taken_up_again():
    table = Timed()
    table.at(40).do(0, OpenDispute(2, "Hm"))
    table.at(100).do(1, OpenDispute(2, "Hm"))

    assert (table.deadline, table.at(500).run_due()) == (None, [])
    table.do(0, Withdraw(3))
    assert table.deadline is None
    table.at(1000).do(REFEREE, Rule("rejected", "No", version=4))
    assert table.deadline == 1020


def test_an_undo_that_was_consented_or_ruled_starts_the_clock_afresh():
    table = Timed()
    table.act(0, Gamble())
    request = table.at(30).undo(0, 2)
    assert table.deadline == 60

    table.at(50).vote(1, request)
    assert table.deadline == 110

    opened = table.at(100).do(0, OpenDispute(3, "Redo it"))
    table.at(200).do(REFEREE, Rule("upheld", "So", version=opened.version, to_version=3))
    assert table.deadline == 260


def test_a_players_own_undo_gives_no_time_back():
    table = turn_by_turn()
    table.at(50).pick(0)
    assert table.deadline == 110

    table.at(55).undo(0, 2)
    assert table.deadline == 60

    table.pick(0)
    with refusal(Code.CANNOT_UNDO, "has run out"):
        table.at(60).undo(0, 2)


def test_a_bot_moves_at_once_and_is_not_timed():
    table = Timed(WITH_A_BOT)
    table.pick(0)

    assert table.deadline is None
    assert table.run_due() == [("played", "bot")]


@pytest.mark.parametrize(("most_events", "due"), [(3, None), (4, 0)])
def test_nothing_falls_due_without_room_for_a_time_out_and_its_move(monkeypatch, most_events, due):
    table = Timed(WITH_A_BOT)
    monkeypatch.setattr(schedule, "MAX_EVENTS", most_events)

    assert table.version == 2
    assert schedule.next_due(table.history, PAUSE) == due


def test_after_an_undo_a_bot_waits_unless_the_person_plays_first():
    table = Timed(WITH_A_BOT)
    table.run_due()
    table.at(5).undo(0, 2)

    assert table.at(14.9).run_due() == []
    assert table.at(15).run_due() == [("played", "bot")]

    table.undo(0, 2)
    table.act(0, Cheer())
    assert table.run_due() == [("played", "bot")]


def test_a_bot_leaves_time_for_a_vote_but_not_for_ever():
    table = Sitting(RULESET, (*WITH_A_BOT, Seat(2, "Cat", False)))
    table.act(0, Gamble())
    request = table.undo(0, 2)

    assert schedule.next_due(table.history, PAUSE) == parse_timestamp(request.at) + 60_000


@pytest.mark.parametrize("bot", ["random", "nobody"])
def test_a_seat_is_handed_only_to_a_bot_that_exists_and_an_undo_does_not_take_it_back(bot):
    table = Timed()
    table.act(0, Cheer())

    if bot == "nobody":
        with refusal(Code.INVALID_SEATS, "it has random"):
            table.do(0, Resign(bot=bot))
        return
    table.do(0, Resign(bot=bot))
    table.undo(REFEREE, 2)

    assert table.at(10).run_due() == [("played", "bot")]
    assert verdict_on(table.document()).ok


def test_what_else_happens_in_a_frozen_game_costs_and_gives_no_time():
    table = Timed()
    table.at(40).do(0, OpenDispute(2, "Hm"))
    table.at(50).do(REFEREE, ReplaceToken(1))

    table.at(100).do(0, Withdraw(3))

    assert table.deadline == 120


def test_a_dispute_does_not_save_a_seat_whose_time_had_run_out():
    table = Timed(on_expiry="resign")
    table.pick(1)
    opened = table.at(70).do(0, OpenDispute(2, "Wait!"))

    table.at(100).do(0, Withdraw(opened.version))

    assert table.run_due() == [("timed_out", "clock"), ("resigned", "clock")]


def test_after_an_undo_in_a_frozen_game_the_clock_starts_afresh_when_it_thaws():
    table = Timed()
    table.act(0, Gamble())
    opened = table.at(40).do(1, OpenDispute(3, "Hm"))
    table.at(50).undo(REFEREE, 2)

    table.at(100).do(1, Withdraw(opened.version))

    assert table.deadline == 160


def test_a_bot_that_waits_for_a_vote_does_not_put_off_a_time_out():
    table = Timed((*WITH_A_BOT, Seat(2, "Cat", False)), on_expiry="resign")
    table.act(0, Gamble())
    table.at(50).undo(0, 2)

    assert table.at(60).run_due() == [("timed_out", "clock"), ("resigned", "clock")]


def test_a_seat_is_played_by_the_bot_that_it_names_and_a_time_out_by_the_best():
    bots = {"timid": lambda *_: Cheer(), "best": lambda *_: Report(7)}
    seats = (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="timid"))
    table = Timed(seats, ruleset=replace(RULESET, bots=bots))

    named = table.do(CLOCK, RunDue(PAUSE))
    standing_in = table.at(60).do(CLOCK, RunDue(PAUSE))

    assert (named.seat, named.action) == (1, Cheer())
    assert (standing_in.seat, standing_in.action) == (0, Report(7))


def test_a_game_whose_rules_crash_times_nobody_and_can_still_be_aborted():
    crashing = []

    def to_act(state):
        if crashing:
            raise ValueError("a fault in the rules")
        return RULESET.to_act(state)

    table = Timed(ruleset=replace(RULESET, to_act=to_act))
    crashing.append(True)

    assert table.at(60).run_due() == []
    table.do(0, OpenDispute(2, "It is stuck"))
    table.do(REFEREE, Abort())
    assert table.table.status == "finished"


def test_a_bot_sees_what_a_person_in_its_seat_would():
    seen = []

    def watchful(view, actions, rng):
        seen.append((view, list(actions)))
        return actions[0]

    seats = (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="watchful"))
    table = Timed(seats, ruleset=replace(RULESET, bots={"watchful": watchful}))
    own = table.view(1)

    table.run_due()

    assert seen == [(own.state, list(own.actions))]


def test_a_bots_luck_differs_by_move_and_by_game_and_repeats_with_the_seed():
    def luck(seed):
        drawn = []

        def lucky(view, actions, rng):
            drawn.append(rng.random())
            return actions[-1]

        seats = (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="lucky"))
        table = Timed(seats, ruleset=replace(RULESET, bots={"lucky": lucky}), seed=seed)
        table.run_due()
        table.run_due()
        return drawn

    assert luck("one") == luck("one")
    assert len({*luck("one"), *luck("other")}) == 4


def test_a_bot_waits_after_an_undo_with_fresh_dice_too():
    table = Timed(WITH_A_BOT)
    table.run_due()
    table.at(5).undo(0, 2, chance="fresh")

    assert table.at(14.9).run_due() == []
    assert table.at(15).run_due() == [("played", "bot")]
