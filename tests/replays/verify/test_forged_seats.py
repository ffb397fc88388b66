"""Replays that were sealed anew with seats that no table has."""

import json
from random import Random

import pytest
from showdown import RULESET

from dungeonlog.core.engine.errors import Code, UnusableInput
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.model.events import Referee
from dungeonlog.core.table.model.roles import OPERATOR
from dungeonlog.replays.fork import fork
from dungeonlog.replays.format.file import decode_replay
from dungeonlog.replays.format.loading import history_of
from tests.support.forgery import fault_in, sealed_anew
from tests.support.sitting import Sitting, refusal


def loaded(document):
    return history_of(decode_replay(json.dumps(sealed_anew(document)).encode()))


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_move_by_a_seat_that_is_not_at_the_table_is_not_forked(seat):
    sitting = Sitting(RULESET)
    sitting.step(Random(0))
    document = sitting.document()
    document["events"][2]["seat"] = seat

    with refusal(Code.UNKNOWN_SEAT):
        fork(loaded(document), 3, SeededEnvironment("fork"), None)


@pytest.mark.parametrize("numbers", [(1, 0), (0, 0), (0, 2), (-1, 1)], ids=str)
def test_seats_that_do_not_count_from_0_are_refused(numbers):
    document = Sitting(RULESET).document()
    for seat, number in zip(document["events"][0]["seats"], numbers, strict=True):
        seat["seat"] = number

    assert fault_in(sealed_anew(document)) == ("rules", 1)
    with pytest.raises(UnusableInput, match="count from 0"):
        loaded(document)


def test_a_referee_who_has_not_claimed_the_place_does_nothing():
    table = Sitting(RULESET, referee=Referee("Ref", invited=True))
    table.do(OPERATOR, Abort())
    document = table.document()
    document["events"][2]["actor"] = "referee"

    assert fault_in(sealed_anew(document)) == ("rules", 3)
