from hashlib import sha256

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.events import Seat, UndoRequested
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE
from tests.support.sitting import Sitting, refusal


def test_a_dispute_freezes_a_refereed_game_and_lapses_a_vote(two):
    two.act(0, Gamble())
    request = two.undo(0, 2)

    opened = two.do(1, OpenDispute(3, "Loaded die"))

    view = two.view(0)
    assert (view.status, view.actions, view.to_act, view.undo) == ("frozen", (), (), None)
    for blocked in (lambda: two.act(0, Cheer()), lambda: two.undo(0, 2)):
        with refusal(Code.GAME_FROZEN):
            blocked()
    with refusal(Code.UNDO_CLOSED, "lapsed when the game moved on, in line 5"):
        two.vote(1, request)
    two.do(1, Withdraw(opened.version))
    two.act(0, Cheer())


def test_with_no_referee_play_goes_on_and_the_operator_may_rule():
    sitting = Sitting(RULESET, referee=None)
    opened = sitting.do(1, OpenDispute(2, "Bad deal"))

    sitting.act(0, Cheer())
    sitting.do(OPERATOR, Rule("upheld", "It was", version=opened.version, to_version=2))

    assert (sitting.view().dispute, sitting.state.players[0].score) == (None, 0)


def test_each_seat_has_one_dispute_and_play_resumes_after_the_last(two):
    first, second = two.do(0, OpenDispute(2, "Mine")), two.do(1, OpenDispute(2, "And mine"))

    with refusal(Code.DISPUTE_PENDING):
        two.do(0, OpenDispute(2, "Again"))
    two.do(REFEREE, Rule("rejected", "No", version=first.version))
    assert (two.table.status, two.view().dispute.version) == ("frozen", second.version)
    two.do(REFEREE, Rule("upheld", "Yes, but no harm done", version=second.version))
    assert two.table.status == "playing"


def test_a_ruling_and_its_rewind_are_one_commit_or_nothing(two):
    two.act(0, Gamble())
    two.do(1, OpenDispute(3, "Out of turn"))

    with refusal(Code.CANNOT_UNDO):
        two.do(REFEREE, Rule("upheld", "Yes", version=4, to_version=1))
    commit = two.decide(REFEREE, Rule("upheld", "Yes", version=4, to_version=2))

    assert two.version == 4
    assert [record.type for record in commit.records] == ["ruled", "rewound"]


def test_players_cannot_vote_a_ruling_away(two):
    two.act(0, Gamble())
    two.do(1, OpenDispute(3, "Out of turn"))
    two.do(REFEREE, Rule("upheld", "Yes", version=4, to_version=2))
    two.act(1, Gamble())

    for version in (3, 4, 5):
        with refusal(Code.FORBIDDEN, "ruling"):
            two.undo(0, version)
    assert isinstance(two.undo(0, 2), UndoRequested)
    assert two.undo(REFEREE, 3).basis == "referee"


def test_a_finished_game_can_be_disputed_and_reopened(two):
    two.do(0, Resign())
    two.do(0, OpenDispute(3, "My cat did that"))
    assert two.table.status == "finished"

    rewound = two.do(REFEREE, Rule("upheld", "Bad cat", version=4, to_version=2))

    assert (rewound.chance, two.table.status, two.view().exposed) == ("fresh", "playing", True)


def test_a_player_cannot_freeze_the_table_for_ever(two):
    two.do(
        REFEREE,
        Rule("upheld", "Does not count", version=two.do(0, OpenDispute(2, "Right")).version),
    )
    two.do(REFEREE, Rule("rejected", "No", version=two.do(0, OpenDispute(2, "One")).version))
    for claim in ("Two", "Three"):
        two.do(0, Withdraw(two.do(0, OpenDispute(2, claim)).version))

    with refusal(Code.TOO_MANY_DISPUTES):
        two.do(0, OpenDispute(2, "Four"))
    two.do(1, OpenDispute(2, "The other seat still may"))


def test_each_step_needs_its_role_and_an_open_dispute(two):
    two.do(0, OpenDispute(2, "Bad deal"))

    for code, who, command in [
        (Code.FORBIDDEN, REFEREE, OpenDispute(2, "x")),
        (Code.UNKNOWN_VERSION, 1, OpenDispute(9, "x")),
        (Code.FORBIDDEN, 1, Withdraw(3)),
        (Code.FORBIDDEN, 0, Rule("upheld", "x", version=3)),
        (Code.UNKNOWN_DISPUTE, REFEREE, Rule("upheld", "x", version=2)),
    ]:
        with refusal(code):
            two.do(who, command)
    with refusal(Code.MALFORMED_REQUEST):
        two.do(REFEREE, Rule("rejected", "x", version=3, to_version=2, chance="fresh"))
    two.do(0, Withdraw(3))
    with refusal(Code.DISPUTE_CLOSED):
        two.do(REFEREE, Rule("upheld", "x", version=3))


def test_there_is_nothing_to_dispute_before_the_start():
    waiting = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bob", True)))

    with refusal(Code.GAME_WAITING):
        waiting.do(0, OpenDispute(1, "Too soon"))


def test_a_ruling_may_ask_for_fresh_dice_with_its_own_entropy(two):
    two.act(0, Gamble())
    two.do(1, OpenDispute(3, "Foreseen"))

    rewound = two.do(
        REFEREE, Rule("upheld", "Yes", version=4, to_version=2, chance="fresh", entropy="e")
    )

    assert (rewound.basis, rewound.chance, rewound.entropy) == (
        "ruling",
        "fresh",
        (sha256(b"e").hexdigest(),),
    )


@pytest.mark.parametrize("dice", [{"chance": "fresh"}, {"entropy": ""}])
def test_a_ruling_that_rewinds_nothing_takes_no_terms_for_the_dice(two, dice):
    two.do(1, OpenDispute(2, "Bad deal"))

    with refusal(Code.MALFORMED_REQUEST, "Add `to_version`"):
        two.do(REFEREE, Rule("upheld", "Yes", version=3, **dice))


def test_players_cannot_undo_what_a_ruling_let_stand(two):
    two.act(0, Cheer())
    two.do(1, OpenDispute(3, "Out of turn"))
    two.do(REFEREE, Rule("rejected", "It stands", version=4))

    for seat in (0, 1):
        with refusal(Code.FORBIDDEN, "ruling"):
            two.undo(seat, 2)


def test_a_ruling_lapses_a_vote():
    sitting = Sitting(RULESET, referee=None)
    sitting.act(0, Gamble())
    opened = sitting.do(1, OpenDispute(3, "Loaded die"))
    request = sitting.undo(0, 2)

    sitting.do(OPERATOR, Rule("rejected", "It stands", version=opened.version))

    with refusal(Code.UNDO_CLOSED, "lapsed when the game moved on, in line 6"):
        sitting.vote(1, request)
