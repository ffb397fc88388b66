"""Each seat's own time: banks, freezes, outages and what follows a time-out."""

from random import Random

import msgspec
import pytest
from showdown import Cheer, Report

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.games.dungeon_fighter.model.actions import ReportToss
from dungeonlog.core.table.commands import clocks, play
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import Abort, GiveTime, Pause, Resume, Retag
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Claim
from dungeonlog.core.table.model.events import Referee, Seat
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.replays.anonymise import anonymise
from dungeonlog.replays.format.file import encode_replay, replay_of
from dungeonlog.replays.verify.verifier import verify
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.sitting import preview_as, refusal
from tests.support.timed import WEEK, Timed, turn_by_turn

QUEST, FIGHTER = find_ruleset("dungeonquest"), find_ruleset("dungeon-fighter")


def assert_verifies(table):
    assert verdict_on(table.document()).ok
    assert verify(anonymise(replay_of(table.history))).ok


def a_combat():
    """It awaits the picks of seat 2, whose hero fights, and of seat 0 for the monster."""
    table = Timed(
        3,
        "resign",
        QUEST,
        4,
        seed="s41",
        content="dungeonquest-1",
        options=QUEST.options_type(first_seat=2),
    )
    for seat, action in [
        (2, {"type": "choose_tower", "cell": {"x": 12, "y": 9}}),
        (0, {"type": "choose_tower", "cell": {"x": 12, "y": 0}}),
        (1, {"type": "choose_tower", "cell": {"x": 0, "y": 0}}),
        (2, {"type": "move", "to": {"x": 12, "y": 8}}),
    ]:
        table.act(seat, msgspec.convert(action, union(QUEST.action_types)))
    assert table.deadlines == {0: 4, 2: 4}
    return table


def test_a_seat_that_inherits_a_decision_gets_its_full_time():
    table = a_combat()

    table.at(4).run_due()

    assert table.deadlines == {1: 8, 2: 4}
    assert_verifies(table)


def test_a_freeze_is_not_charged_to_one_who_then_takes_back_a_move():
    table = turn_by_turn(seconds=10)
    table.at(1).pick(0)
    opened = table.do(1, OpenDispute(3, "Hm"))
    table.at(6).do(1, Withdraw(opened.version))

    table.undo(0, 2)

    assert table.deadlines == {0: 15}
    assert_verifies(table)


def test_undoing_to_a_frozen_version_wins_no_time():
    table = turn_by_turn(seconds=10)
    opened = table.at(2).do(0, OpenDispute(2, "Hm"))
    table.do(0, Withdraw(opened.version))

    for now in (5, 9):
        table.at(now).pick(0)
        table.undo(0, opened.version)
        assert table.deadlines == {0: 10}
    table.pick(0)
    with refusal(Code.CANNOT_UNDO, "has run out"):
        table.at(10).undo(0, opened.version)


@pytest.mark.parametrize(("seconds", "more"), [(4, 4), (3_600, 300)])
def test_a_deadline_that_passed_in_an_outage_is_extended_once(seconds, more):
    table, back = Timed(on_expiry="resign", seconds=seconds), seconds + 5

    assert table.at(back).run_due(serving_since=back) == [("deadline_extended", "clock")] * 2

    assert table.deadlines == {0: back + more, 1: back + more}
    assert table.shown(3)["text"] == f"No server could take a move, so Ann gets {more} s more."
    assert table.at(back + more).run_due(serving_since=back)[0] == ("timed_out", "clock")
    assert_verifies(table)


def test_an_outage_is_not_charged_to_one_who_then_takes_back_a_move():
    table = turn_by_turn()
    table.at(1_000).run_due(serving_since=1_000)
    table.at(1_010).pick(0)

    table.undo(0, 2)

    assert table.deadlines == {0: 1_060}
    assert_verifies(table)


def test_a_bank_is_used_after_the_decisions_time_and_no_undo_refills_it():
    table = turn_by_turn(seconds=10, bank=100)
    assert table.deadlines == {0: 110}

    table.at(40).pick(0)
    assert (table.view().banks, table.deadlines) == ([70, 100], {1: 150})
    table.at(45).undo(0, 2)
    assert (table.view().banks, table.deadlines) == ([65, 100], {0: 110})
    table.pick(0)
    table.undo(REFEREE, 2)
    assert table.deadlines == {0: 45 + 10 + 65}
    assert_verifies(table)


def test_time_is_given_and_taken_and_no_undo_rewinds_that():
    table = turn_by_turn()
    table.do(REFEREE, GiveTime(0, 30))
    table.do(REFEREE, GiveTime(1, -20))
    assert table.deadlines == {0: 90}

    table.at(10).pick(0)
    assert table.deadlines == {1: 50}
    table.undo(0, 2)
    assert table.deadlines == {0: 90}
    table.do(REFEREE, GiveTime(0, -500))
    assert table.run_due()[0] == ("timed_out", "clock")
    assert_verifies(table)


def test_time_goes_to_the_bank_or_else_to_the_present_decision_alone():
    banked, plain = turn_by_turn(bank=10), turn_by_turn()
    for table in (banked, plain):
        table.do(REFEREE, GiveTime(0, 30))
        table.pick(0)

    assert (banked.view().banks, plain.view().banks) == ([40, 10], [0, 0])


def test_time_taken_after_a_move_is_owed_by_the_decision_that_is_taken_back():
    table = turn_by_turn()
    table.pick(0)
    table.do(REFEREE, GiveTime(0, -20))

    table.undo(0, 2)

    assert (table.view().banks, table.deadlines) == ([0, 0], {0: 40})


def test_a_system_clock_that_steps_back_gives_an_undo_no_time():
    table = turn_by_turn()
    table.at(50).pick(0)

    table.at(20).undo(0, 2)

    assert table.deadlines == {0: 30}


def test_a_pause_stops_the_clocks_and_outlasts_an_undo_and_a_ruling():
    table = Timed()
    table.act(0, Cheer())
    opened = table.at(10).do(1, OpenDispute(3, "Hm"))
    table.do(REFEREE, Pause())
    table.at(100).do(REFEREE, Rule("rejected", "No", version=opened.version))

    assert (table.view().status, table.deadlines, table.at(2 * WEEK).run_due()) == (
        "frozen",
        {},
        [],
    )
    table.do(REFEREE, Resume())
    assert table.deadlines == {0: 2 * WEEK + 50, 1: 2 * WEEK + 50}
    table.do(REFEREE, Pause())
    table.undo(REFEREE, 2)
    assert table.view().paused


def test_with_nothing_a_time_out_is_recorded_once_for_each_decision():
    table = turn_by_turn(on_expiry="nothing")

    assert table.at(60).run_due() == [("timed_out", "clock")]
    assert (table.at(500).run_due(), table.deadlines, table.view().to_act) == ([], {}, (0,))
    table.pick(0)
    assert table.at(560).run_due() == [("timed_out", "clock")]
    assert_verifies(table)


def test_with_bot_turn_the_bot_plays_until_the_seat_is_no_longer_awaited():
    table = turn_by_turn(on_expiry="bot_turn")
    table.pick(0)
    table.pick(1)

    happened = table.at(60).run_due()
    while more := table.run_due():
        happened += more

    assert happened[0] == ("timed_out", "clock") and set(happened[1:]) == {("played", "bot")}
    assert len(happened) > 2 and table.deadlines == {1: 120}
    assert_verifies(table)


@pytest.mark.parametrize("forged", [{"clocks": [{"seat": 1, "left": 1}]}, {"clocks": None}])
def test_clocks_that_do_not_follow_fail_verification(forged):
    table = Timed()
    table.at(20).pick(0)
    document = table.document()
    document["events"][2] |= forged

    assert fault_in(sealed_anew(document)) == ("rules", 3)


def test_nothing_is_frozen_for_a_referee_who_has_not_come():
    table = Timed(referee=Referee("Ref", invited=True))
    table.at(10).do(0, OpenDispute(2, "Hm"))
    assert (table.view().status, table.deadline) == ("playing", 60)

    table.at(20).do(REFEREE, Claim("an invite"))
    assert table.view().status == "frozen"


def test_a_seat_that_has_left_freezes_nothing():
    table = Timed(3, ruleset=QUEST)
    table.do(0, Resign())
    table.do(0, OpenDispute(2, "Hm"))

    assert table.view().status == "playing"


def test_a_dispute_that_nobody_rules_on_freezes_play_for_a_week():
    table = Timed()
    table.at(10).do(0, OpenDispute(2, "Hm"))

    assert table.at(WEEK + 9).run_due() == []
    assert table.at(WEEK + 10).run_due() == [("freeze_ended", "clock")]
    assert (table.deadline, len(table.view().disputes)) == (WEEK + 60, 1)
    assert_verifies(table)


def test_bots_wait_only_for_a_seats_first_request():
    table = Timed(
        (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="random"), Seat(2, "Cat", False))
    )
    table.act(0, Report(1))
    request = table.undo(0, 2)
    assert table.run_due() == []

    table.vote(0, request, approve=False)
    table.undo(0, 2)
    assert table.run_due() == [("played", "bot")]


def at_a_toss():
    options = FIGHTER.options_type(mode="reported", fire=True, showcase=True)
    for seed in range(50):
        table, rng = Timed(ruleset=FIGHTER, options=options, seed=str(seed)), Random(seed)
        while not table.table.result:
            if ReportToss(False, False) in table.actions(seat := table.view().to_act[0]):
                return table, seat
            table.step(rng, "greedy")
    raise AssertionError("no tile was tossed")


def test_reporting_failed_tosses_wins_no_time_and_cannot_fill_the_log(monkeypatch):
    table, seat = at_a_toss()
    monkeypatch.setattr(
        play, "MAX_REPORTS_IN_A_ROW", table.history.indexes.reports_in_a_row[seat] + 3
    )

    for now in (10, 20, 30):
        table.at(now).act(seat, ReportToss(False, False))

    assert table.deadlines == {seat: 60}
    with refusal(Code.GAME_TOO_LONG, "reports in a row"):
        table.act(seat, ReportToss(False, False))


@pytest.mark.parametrize(("room", "deadline"), [(1, 70), (0, 60)])
def test_past_the_limit_of_reports_a_new_decision_brings_no_time(monkeypatch, room, deadline):
    table, seat = at_a_toss()
    monkeypatch.setattr(
        clocks, "MAX_TIMED_REPORTS", table.history.indexes.reports_in_a_row[seat] + room
    )

    table.at(10).act(seat, ReportToss(True, False))

    assert table.deadlines == {seat: deadline}


def test_a_bot_attests_nothing_and_the_first_sentence_says_that_it_played():
    table, seat = at_a_toss()
    table.at(60).run_due()
    shown, name = table.shown(table.version), table.table.names[seat]

    assert not shown["attested"] and shown["text"].startswith(f"A bot plays for {name}")
    *made, prompt = shown["facts"]
    told = [fact["text"] for fact in made if name in fact["text"]]
    assert f"{name} (played by a bot)" in told[0]
    assert "(played by a bot)" not in "".join(told[1:])
    # The next decision is the player's own again.
    assert prompt["type"] == "awaited" and prompt["text"].startswith(f"{name} is to ")
    assert_verifies(table)


def test_a_preview_suggests_the_version_before_a_rounds_first_pick():
    table = a_combat()
    before = table.version
    first, second = table.pick(2).version, table.pick(0).version
    table.step(Random(0))

    suggested = [
        preview_as(REFEREE, table.history, v).suggested_version for v in (before, first, second)
    ]

    assert suggested == [before, before, second]


def test_a_preview_suggests_the_version_before_a_report_that_is_not_settled():
    options = FIGHTER.options_type(mode="reported")
    table, rng = Timed(ruleset=FIGHTER, options=options), Random(0)
    while type_of(table.step(rng, "greedy").action) != "resolve_throw":
        pass
    settled = table.version
    table.step(rng, "greedy")

    assert type_of(table.history.event(settled - 1).action) == "report_throw"
    assert preview_as(REFEREE, table.history, settled - 1).suggested_version == settled - 2
    assert preview_as(REFEREE, table.history, settled - 2).suggested_version == settled - 2


def test_time_is_not_given_without_bound():
    table, month = Timed(), 30 * 86_400
    for _ in range(121):
        table.do(REFEREE, GiveTime(0, month))

    with refusal(Code.MALFORMED_REQUEST, "ten years"):
        table.do(REFEREE, GiveTime(0, month))


@pytest.mark.parametrize("seconds", [30, -20])
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_decision_that_an_undo_restarts_keeps_what_was_given_or_taken(seconds, has_moved):
    table = turn_by_turn()
    table.pick(0)
    table.pick(1)
    start = table.version
    table.pick(0)
    table.do(REFEREE, GiveTime(0, seconds))
    if has_moved:
        table.act(0, table.actions(0)[-1])

    for now in (10, 20):
        table.at(now).undo(REFEREE, start)
        assert table.deadlines == {0: now + 60 + seconds}
        table.pick(0)
    assert_verifies(table)


@pytest.mark.parametrize("seconds", [30, -20])
@pytest.mark.parametrize("undoer", [0, REFEREE])
def test_time_given_to_a_decision_that_is_undone_waits_for_the_next_alone(seconds, undoer):
    table = turn_by_turn()
    table.pick(0)
    table.do(REFEREE, GiveTime(1, seconds))

    table.undo(undoer, 2)
    table.pick(0)

    assert table.deadlines == {1: 60 + seconds}
    table.pick(1)
    while table.view().to_act == (0,):
        table.step(Random(table.version), "greedy")
    assert table.deadlines == {1: 60}
    assert_verifies(table)


def test_time_that_a_seat_owes_is_in_no_bank_and_no_undo_forgives_it():
    table = turn_by_turn()
    table.do(REFEREE, GiveTime(1, -20))
    assert table.view().banks == [0, 0]

    table.pick(0)
    table.undo(REFEREE, 2)
    table.pick(0)

    assert table.deadlines == {1: 40}
    assert_verifies(table)


def test_giving_no_time_is_refused():
    with refusal(Code.MALFORMED_REQUEST, "gives no time"):
        Timed().do(REFEREE, GiveTime(0, 0))


def test_a_game_that_ended_in_a_pause_cannot_be_resumed():
    table = Timed()
    table.do(REFEREE, Pause())
    table.do(REFEREE, Abort())

    with refusal(Code.GAME_FINISHED):
        table.do(REFEREE, Resume())


@pytest.mark.parametrize("plain", [False, True])
def test_anonymising_drops_the_tags_that_were_given_later(plain):
    table = Timed(plain=plain)
    table.do(REFEREE, Retag(("club night",)))

    replay = anonymise(replay_of(table.history))

    assert replay.events[-1]["tags"] == [] and b"club night" not in encode_replay(replay)
    assert verify(replay).ok
