from hashlib import sha256

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands import play
from dungeonlog.core.table.commands.disputes import dispute, rule, withdraw
from dungeonlog.core.table.model.events import Seat, UndoRequested
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE
from tests.support.sitting import Sitting, refusal


def test_a_dispute_freezes_a_refereed_game_and_lapses_a_vote(two):
    two.act(0, Gamble())
    request = two.undo(0, 2)

    opened = two.do(1, dispute, 3, "Loaded die")

    view = two.view(0)
    assert (view.status, view.actions, view.to_act, view.undo) == ("frozen", (), (), None)
    for blocked in (lambda: two.act(0, Cheer()), lambda: two.undo(0, 2)):
        with refusal(Code.GAME_FROZEN):
            blocked()
    with refusal(Code.UNDO_CLOSED, "lapsed when the game moved on, at version 5"):
        two.vote(1, request)
    two.do(1, withdraw, opened.version)
    two.act(0, Cheer())


def test_with_no_referee_play_goes_on_and_the_operator_may_rule():
    sitting = Sitting(RULESET, referee=None)
    opened = sitting.do(1, dispute, 2, "Bad deal")

    sitting.act(0, Cheer())
    sitting.do(OPERATOR, rule, opened.version, "upheld", "It was", to_version=2)

    assert (sitting.view().dispute, sitting.state.players[0].score) == (None, 0)


def test_each_seat_has_one_dispute_and_play_resumes_after_the_last(two):
    first, second = two.do(0, dispute, 2, "Mine"), two.do(1, dispute, 2, "And mine")

    with refusal(Code.DISPUTE_PENDING):
        two.do(0, dispute, 2, "Again")
    two.do(REFEREE, rule, first.version, "rejected", "No")
    assert (two.table.status, two.view().dispute.version) == ("frozen", second.version)
    two.do(REFEREE, rule, second.version, "upheld", "Yes, but no harm done")
    assert two.table.status == "playing"


def test_a_ruling_and_its_rewind_are_one_commit_or_nothing(two):
    two.act(0, Gamble())
    two.do(1, dispute, 3, "Out of turn")

    with refusal(Code.CANNOT_UNDO):
        two.do(REFEREE, rule, 4, "upheld", "Yes", to_version=1)
    commit = two.commit(REFEREE)
    rule(commit, 4, "upheld", "Yes", to_version=2)

    assert two.version == 4
    assert [record.type for record in commit.records] == ["ruled", "rewound"]


def test_players_cannot_vote_a_ruling_away(two):
    two.act(0, Gamble())
    two.do(1, dispute, 3, "Out of turn")
    two.do(REFEREE, rule, 4, "upheld", "Yes", to_version=2)
    two.act(1, Gamble())

    for version in (3, 4, 5):
        with refusal(Code.FORBIDDEN, "ruling"):
            two.undo(0, version)
    assert isinstance(two.undo(0, 2), UndoRequested)
    assert two.undo(REFEREE, 3).basis == "referee"


def test_a_finished_game_can_be_disputed_and_reopened(two):
    two.do(0, play.resign)
    two.do(0, dispute, 3, "My cat did that")
    assert two.table.status == "finished"

    rewound = two.do(REFEREE, rule, 4, "upheld", "Bad cat", to_version=2)

    assert (rewound.chance, two.table.status, two.view().exposed) == ("fresh", "playing", True)


def test_a_player_cannot_freeze_the_table_for_ever(two):
    two.do(REFEREE, rule, two.do(0, dispute, 2, "Right").version, "upheld", "Does not count")
    two.do(REFEREE, rule, two.do(0, dispute, 2, "One").version, "rejected", "No")
    for claim in ("Two", "Three"):
        two.do(0, withdraw, two.do(0, dispute, 2, claim).version)

    with refusal(Code.TOO_MANY_DISPUTES):
        two.do(0, dispute, 2, "Four")
    two.do(1, dispute, 2, "The other seat still may")


def test_each_step_needs_its_role_and_an_open_dispute(two):
    two.do(0, dispute, 2, "Bad deal")

    for code, who, *command in [
        (Code.FORBIDDEN, REFEREE, dispute, 2, "x"),
        (Code.UNKNOWN_VERSION, 1, dispute, 9, "x"),
        (Code.FORBIDDEN, 1, withdraw, 3),
        (Code.FORBIDDEN, 0, rule, 3, "upheld", "x"),
        (Code.UNKNOWN_DISPUTE, REFEREE, rule, 2, "upheld", "x"),
    ]:
        with refusal(code):
            two.do(who, *command)
    with refusal(Code.MALFORMED_REQUEST):
        two.do(REFEREE, rule, 3, "rejected", "x", to_version=2, chance="fresh")
    two.do(0, withdraw, 3)
    with refusal(Code.DISPUTE_CLOSED):
        two.do(REFEREE, rule, 3, "upheld", "x")


def test_there_is_nothing_to_dispute_before_the_start():
    waiting = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bob", True)))

    with refusal(Code.GAME_WAITING):
        waiting.do(0, dispute, 1, "Too soon")


def test_a_ruling_may_ask_for_fresh_dice_with_its_own_entropy(two):
    two.act(0, Gamble())
    two.do(1, dispute, 3, "Foreseen")

    rewound = two.do(REFEREE, rule, 4, "upheld", "Yes", to_version=2, chance="fresh", entropy="e")

    assert (rewound.basis, rewound.chance, rewound.entropy) == (
        "ruling",
        "fresh",
        (sha256(b"e").hexdigest(),),
    )


@pytest.mark.parametrize("dice", [{"chance": "fresh"}, {"entropy": ""}])
def test_a_ruling_that_rewinds_nothing_takes_no_terms_for_the_dice(two, dice):
    two.do(1, dispute, 2, "Bad deal")

    with refusal(Code.MALFORMED_REQUEST, "Add `to_version`"):
        two.do(REFEREE, rule, 3, "upheld", "Yes", **dice)


def test_players_cannot_undo_what_a_ruling_let_stand(two):
    two.act(0, Cheer())
    two.do(1, dispute, 3, "Out of turn")
    two.do(REFEREE, rule, 4, "rejected", "It stands")

    for seat in (0, 1):
        with refusal(Code.FORBIDDEN, "ruling"):
            two.undo(seat, 2)


def test_a_ruling_lapses_a_vote():
    sitting = Sitting(RULESET, referee=None)
    sitting.act(0, Gamble())
    opened = sitting.do(1, dispute, 3, "Loaded die")
    request = sitting.undo(0, 2)

    sitting.do(OPERATOR, rule, opened.version, "rejected", "It stands")

    with refusal(Code.UNDO_CLOSED, "lapsed when the game moved on, at version 6"):
        sitting.vote(1, request)
