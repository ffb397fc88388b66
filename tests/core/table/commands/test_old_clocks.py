"""Timed games of old releases: 0.1.0 recorded no `clocks`, and 0.2.0 no `given` in them."""

import json

from dungeonlog.core.table.commands.disputes import OpenDispute, Withdraw
from dungeonlog.core.table.commands.officials import GiveTime
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.replays.format.file import decode_replay
from dungeonlog.replays.format.loading import history_of
from tests.support.forgery import sealed_anew, verdict_on
from tests.support.timed import Timed, turn_by_turn


def upgrade(table):
    """All that has happened so far becomes as the release stored it."""
    document = table.document()
    for event in document["events"]:
        event.pop("clocks", None)
    document["events"][0]["secret"] = table.table.undoable.dice.secret
    table.history = history_of(decode_replay(json.dumps(sealed_anew(document)).encode()))


def test_a_game_that_was_frozen_takes_up_the_time_that_was_left():
    table = Timed()
    table.at(40).do(0, OpenDispute(2, "Hm"))
    table.at(70).do(1, OpenDispute(2, "Hm"))
    upgrade(table)

    table.at(100).do(0, Withdraw(3))
    table.at(200).do(1, Withdraw(4))

    assert table.deadlines == {0: 220, 1: 220}
    assert verdict_on(table.document()).ok


def test_a_game_that_was_rewound_while_frozen_starts_afresh():
    table = Timed()
    table.pick(0)
    table.at(40).do(1, OpenDispute(3, "Hm"))
    table.undo(REFEREE, 2)
    upgrade(table)

    table.at(100).do(1, Withdraw(4))

    assert table.deadlines == {0: 160, 1: 160}


def test_undoing_to_a_frozen_version_wins_no_time():
    table = turn_by_turn(seconds=10)
    opened = table.at(2).do(0, OpenDispute(2, "Hm"))
    table.do(0, Withdraw(opened.version))
    upgrade(table)

    table.at(9).pick(0)
    table.undo(0, opened.version)

    assert table.deadlines == {0: 10}


def test_a_deadline_covers_every_awaited_seat():
    table = Timed()
    upgrade(table)

    assert table.deadlines == {0: 60, 1: 60}
    table.at(20).pick(0)
    assert table.deadlines == {1: 60}


def test_an_undo_that_took_back_given_time_in_0_2_0_still_verifies():
    table = turn_by_turn()
    table.do(REFEREE, GiveTime(0, 30))
    table.pick(0)
    table.undo(REFEREE, 2)
    document = table.document()
    started, given, picked, rewound = document["events"][1:]
    given["clocks"] = [{"seat": 0, "left": 90_000}]
    picked["clocks"] = [{"seat": 1, "left": 60_000}]
    rewound |= {"clocks": [{"seat": 0, "left": 60_000}], "deadline": started["deadline"]}

    assert verdict_on(sealed_anew(document)).ok
