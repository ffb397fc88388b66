"""Who may do what at the table, and when."""

from dataclasses import replace

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.officials import Abort, Forfeit
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.rematch import OfferRematch
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.model.events import Referee, Seat
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE, SPECTATOR
from tests.support.sitting import Sitting, refusal

BOB_IS_INVITED = (Seat(0, "Ann", False), Seat(1, "Bob", True))


@pytest.fixture
def four():
    """A game that goes on after a resignation."""
    ruleset = find_ruleset("dungeon-noob")
    return Sitting(ruleset, 4, options=ruleset.options_type(first_seat=0))


@pytest.mark.parametrize("seat", [-1, 2])
def test_the_referee_neither_plays_nor_makes_a_token_for_a_seat_that_is_not_there(two, seat):
    with refusal(Code.UNKNOWN_SEAT):
        two.do(REFEREE, Act(2, Cheer(), seat))
    with refusal(Code.UNKNOWN_SEAT):
        two.do(REFEREE, ReplaceToken(seat))


@pytest.mark.parametrize("who", [0, SPECTATOR], ids=["a seat", "a spectator"])
def test_only_an_official_aborts_a_game_or_replaces_a_token(two, who):
    with refusal(Code.FORBIDDEN):
        two.do(who, Abort())
    with refusal(Code.FORBIDDEN):
        two.do(who, ReplaceToken(0))


def test_a_finished_game_is_neither_aborted_nor_left_to_a_bot(two):
    two.do(0, Resign())

    with refusal(Code.GAME_FINISHED):
        two.do(REFEREE, Abort())
    with refusal(Code.GAME_FINISHED):
        two.do(1, Resign(bot="random"))


def test_a_seat_that_has_resigned_can_only_watch(four):
    four.do(3, Resign())

    with refusal(Code.ILLEGAL_ACTION, "left this game already"):
        four.do(3, Resign())
    with refusal(Code.ILLEGAL_ACTION, "left this game already"):
        four.do(3, Resign(bot="random"))


def test_an_invite_is_claimed_once():
    table = Sitting(RULESET, BOB_IS_INVITED)
    table.do(1, Claim("an invite"))

    with refusal(Code.INVITE_CLAIMED):
        table.do(1, Claim("an invite"))


def test_an_aborted_game_takes_no_more_players_but_its_referee_may_still_come():
    table = Sitting(RULESET, BOB_IS_INVITED, referee=Referee("Ref", invited=True))
    table.do(OPERATOR, Abort())

    with refusal(Code.GAME_FINISHED):
        table.do(1, Claim("an invite"))
    table.do(REFEREE, Claim("an invite", "Rita"))
    assert table.view().referee.name == "Rita"


@pytest.mark.parametrize("seat", [0, 1, 2], ids=["who asked", "who agreed", "who is awaited"])
def test_a_no_from_the_requester_or_any_voter_cancels_an_undo(three, seat):
    three.act(0, Gamble())
    request = three.undo(0, 2)
    three.vote(1, request)

    three.vote(seat, request, approve=False)

    assert three.view().undo is None


def test_a_seat_that_had_left_before_the_target_has_no_say_in_an_undo(four):
    left = four.do(3, Resign())
    four.act(0, four.actions(0)[0])

    request = four.undo(1, left.version)

    assert request.awaiting == (0, 2)
    with refusal(Code.FORBIDDEN):
        four.vote(3, request, approve=False)


def test_a_resignation_is_not_redone_without_the_consent_of_the_seat_that_plays_again(four):
    left = four.do(3, Resign())
    four.undo(REFEREE, 2)

    assert four.undo(0, left.version).awaiting == (1, 2, 3)


def test_a_player_cannot_redo_an_abort(two):
    aborted = two.do(REFEREE, Abort())
    two.undo(REFEREE, 2)

    with refusal(Code.FORBIDDEN):
        two.undo(0, aborted.version)


def test_a_harmless_action_that_ended_the_game_is_not_taken_back_alone():
    def cheering_wins(play, seat, action):
        RULESET.resign(play, 1 - seat)

    table = Sitting(replace(RULESET, decide=cheering_wins), referee=None)
    table.act(0, Cheer())

    assert table.undo(0, 2).awaiting == (1,)


def test_a_game_in_play_has_no_rematch(two):
    with refusal(Code.GAME_UNFINISHED):
        two.do(0, OfferRematch("next"))


def test_nobody_is_removed_from_an_open_seat():
    table = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Player 2", True, open=True)))

    with refusal(Code.ILLEGAL_ACTION):
        table.do(REFEREE, Forfeit(1, "Absent"))
