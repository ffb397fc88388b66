from hashlib import sha256

import pytest
from showdown import RULESET, Cheer, Gamble, Report

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.chance import commitment_to, dice_key
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.model.events import Rewound, Seat, UndoRequested
from dungeonlog.core.table.model.roles import REFEREE, SPECTATOR
from tests.support.forgery import sealed_anew, verdict_on
from tests.support.sitting import Sitting, refusal


def test_a_player_takes_back_a_harmless_action_alone(two):
    before = two.view(0)
    two.act(0, Cheer())

    rewound = two.undo(0, 2)

    assert (rewound.version, rewound.basis, rewound.chance) == (4, "own", "keep")
    assert (two.view(0).state, two.actions(0)) == (before.state, before.actions)
    assert two.shown(3)["undone_by"] == 4


@pytest.mark.parametrize("kind", ["roll", "report", "secret pick", "another's", "fresh dice"])
def test_anything_else_waits_for_consent(two, kind):
    action = {"roll": Gamble(), "report": Report(1), "secret pick": two.actions(0)[0]}
    two.act(1 if kind == "another's" else 0, action.get(kind, Cheer()))
    state = two.state

    request = two.undo(0, 2, chance="fresh" if kind == "fresh dice" else None)

    assert isinstance(request, UndoRequested)
    assert (two.state, two.view().undo.awaiting) == (state, (1,))


def test_what_the_referee_did_for_a_seat_is_not_its_own(two):
    played = two.do(REFEREE, Act(2, Cheer(), 0))

    assert (played.actor, played.seat) == ("referee", 0)
    assert isinstance(two.undo(0, 2), UndoRequested)


def test_the_last_approval_rewinds(three):
    three.act(0, Gamble())
    request = three.undo(0, 2, reason="Misclick")

    three.vote(2, request)
    assert three.view().undo.awaiting == (1,)
    rewound = three.vote(1, request)

    assert (rewound.basis, rewound.reason, three.view().undo) == ("consent", "Misclick", None)
    assert three.state == three.history.at(2).undoable.state


def test_nobody_approves_their_own_request_or_twice(three):
    three.act(0, Gamble())
    request = three.undo(0, 2)
    three.vote(1, request)

    for seat in (0, 1):
        with refusal(Code.FORBIDDEN, "waits for Cat to vote"):
            three.vote(seat, request)


def test_a_late_consent_undoes_nothing_and_says_why(two):
    two.act(0, Gamble())
    first = two.undo(0, 2)
    two.act(0, Cheer())
    second = two.undo(0, 2)

    with refusal(Code.UNDO_CLOSED, "lapsed when the game moved on, in line 5"):
        two.vote(1, first)
    two.vote(1, second, approve=False)
    with refusal(Code.UNDO_CLOSED, "Bob turned the request down in line 7"):
        two.vote(1, second)

    assert two.state.players[0].used == ("cheer", "gamble")


def test_one_request_waits_at_a_time(two):
    two.act(0, Gamble())
    two.undo(0, 2)

    with refusal(Code.UNDO_PENDING):
        two.undo(1, 2)


def test_a_refused_undo_does_not_make_an_action_stale_but_a_rewind_does(two):
    two.act(0, Gamble())
    two.vote(1, two.undo(0, 2), approve=False)

    two.do(1, Act(3, Cheer()))
    two.undo(1, 5)

    with refusal(Code.STALE_VERSION):
        two.do(1, Act(5, Cheer()))
    with refusal(Code.STALE_VERSION):
        two.do(REFEREE, Undo(6, 2))


def test_redo_and_the_undo_of_an_undo(two):
    two.act(0, Gamble())
    rolled = two.state
    two.undo(REFEREE, 2)
    two.act(1, Cheer())
    cheered = two.state

    two.undo(REFEREE, 3)
    assert two.state == rolled
    assert [two.shown(version).get("undone_by") for version in (3, 5)] == [None, 6]

    two.undo(REFEREE, 5)
    assert two.state == cheered
    assert [two.shown(version).get("undone_by") for version in (3, 5)] == [7, None]


def test_with_keep_the_same_dice_fall_again():
    for seed in map(str, range(20)):
        sitting = Sitting(RULESET, seed=seed)
        first = sitting.act(0, Gamble())
        sitting.undo(REFEREE, 2)
        sitting.act(1, Cheer())

        assert sitting.act(0, Gamble()).draws == first.draws


def test_with_fresh_the_old_secret_predicts_no_better_than_chance():
    repeats = 0
    for seed in map(str, range(300)):
        sitting = Sitting(RULESET, seed=seed)
        first = sitting.act(0, Gamble())
        sitting.undo(REFEREE, 2, chance="fresh")
        repeats += sitting.act(0, Gamble()).draws == first.draws

    # One in six is 50, with a standard deviation of 6.5.
    assert 25 <= repeats <= 75


@pytest.mark.parametrize("field", ["entropy", "next_commitment"])
def test_a_fresh_rewind_that_lacks_a_part_of_its_dice_does_not_load(two, field):
    two.act(0, Gamble())
    two.undo(REFEREE, 2, chance="fresh")
    replay = two.document()
    del replay["events"][3][field]

    verdict = verdict_on(sealed_anew(replay))

    assert (verdict.ok, verdict.version) == (False, 4)
    assert "needs its entropy and a new commitment" in verdict.detail


def test_fresh_dice_come_from_the_promised_secret_and_everyones_entropy(three):
    promise = three.view().next_commitment
    three.act(0, Gamble())
    request = three.undo(0, 2, chance="fresh", entropy="asker")
    three.vote(2, request, entropy="voter")

    rewound = three.vote(1, request)

    assert commitment_to(rewound.secret) == promise == three.view().commitment
    assert three.view().next_commitment != promise
    recorded = [sha256(sent).hexdigest() for sent in (b"asker", b"voter")]
    assert three.table.undoable.dice.key == dice_key(rewound.secret, recorded)
    assert "secret" not in three.shown(rewound.version)
    assert not any("secret" in event for event in three.document()["events"])


def test_a_player_cannot_return_alone_to_the_dice_that_a_fresh_rewind_replaced(two):
    two.undo(REFEREE, 2, chance="fresh")

    assert isinstance(two.undo(0, 2), UndoRequested)


def test_resigning_first_does_not_let_a_player_reopen_a_game(two):
    two.act(0, Gamble())
    two.do(0, Resign())

    for seat in (0, 1):
        request = two.undo(seat, 3)
        assert (request.awaiting, two.table.status) == ((1 - seat,), "finished")
        two.vote(1 - seat, request, approve=False)


def test_no_chain_of_undos_returns_to_a_published_secret(two):
    two.act(0, Gamble())
    two.undo(REFEREE, 2, chance="fresh")
    two.do(0, Resign())
    published = {event.get("secret") for event in two.document()["events"]}

    for version in (2, 3, 4, 3):
        with refusal(Code.SECRET_PUBLISHED):
            two.undo(REFEREE, version, chance="keep")
        assert two.undo(REFEREE, version).chance == "fresh"
        assert two.table.undoable.dice.secret not in published
    assert two.view().exposed


def test_only_an_official_undoes_an_abort(two):
    two.do(REFEREE, Abort())

    with refusal(Code.FORBIDDEN):
        two.undo(0, 2)
    two.undo(REFEREE, 2)

    assert two.table.status == "playing"


def test_bots_agree_and_the_log_says_that_nobody_was_asked():
    sitting = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="random")))
    sitting.act(0, Gamble())

    assert sitting.undo(0, 2).basis == "unopposed"


def test_an_undo_needs_a_role_and_a_version_that_differs(two):
    two.act(0, Cheer())

    for who, version, code in [
        (SPECTATOR, 2, Code.FORBIDDEN),
        (REFEREE, 1, Code.CANNOT_UNDO),
        (REFEREE, 3, Code.CANNOT_UNDO),
        (REFEREE, 4, Code.UNKNOWN_VERSION),
    ]:
        with refusal(code):
            two.undo(who, version)


def test_a_player_cannot_repeat_undos_for_ever(two):
    for _ in range(10):
        two.act(0, Cheer())
        two.vote(1, two.undo(0, 2, chance="fresh"), approve=False)
        two.undo(0, 2)
    two.act(0, Cheer())

    with refusal(Code.TOO_MANY_UNDOS):
        two.undo(0, 2)

    two.act(1, Cheer())
    two.act(0, Gamble())
    assert isinstance(two.vote(1, two.undo(0, 2)), Rewound)


def test_a_player_with_only_bots_for_company_may_undo_without_limit():
    sitting = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="random")))

    for _ in range(21):
        sitting.act(0, Cheer())
        assert sitting.undo(0, 2).basis == "own"


@pytest.mark.parametrize(("who", "ending"), [(1, Resign()), (REFEREE, Abort())])
def test_a_request_lapses_when_the_game_is_ended(two, who, ending):
    two.act(0, Gamble())
    request = two.undo(0, 2)

    two.do(who, ending)

    with refusal(Code.UNDO_CLOSED, "lapsed"):
        two.vote(1, request)


def test_the_count_of_tries_starts_again_when_another_seat_resigns(two):
    for _ in range(20):
        two.act(0, Cheer())
        two.undo(0, 2)

    resigned = two.do(1, Resign())

    assert isinstance(two.undo(0, resigned.version - 1), UndoRequested)


def test_a_vote_must_name_a_request(two):
    played = two.act(0, Gamble())
    two.undo(0, 2)

    with refusal(Code.UNKNOWN_UNDO):
        two.vote(1, played)


def test_a_rewind_that_keeps_the_dice_holds_nothing_of_the_next_secret(two):
    two.act(0, Gamble())

    rewound = two.undo(REFEREE, 2, entropy="unused")

    assert (rewound.secret, rewound.next_commitment, rewound.entropy) == (None, None, None)


def test_each_fresh_rewind_promises_a_new_secret_of_32_bytes(two):
    first, second = (two.undo(REFEREE, 2, chance="fresh") for _ in range(2))

    assert commitment_to(second.secret) == first.next_commitment
    assert len(bytes.fromhex(second.secret)) == 32


def test_a_player_cannot_redo_alone_what_the_referee_undid(two):
    two.act(0, Gamble())
    two.undo(REFEREE, 2)

    assert isinstance(two.undo(0, 3), UndoRequested)


def test_fresh_dice_alone_are_not_for_a_game_that_is_waiting_or_over(two):
    waiting = Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bob", True)))
    with refusal(Code.GAME_WAITING):
        waiting.undo(REFEREE, 1, chance="fresh")

    resigned = two.do(0, Resign())
    with refusal(Code.CANNOT_UNDO):
        two.undo(REFEREE, resigned.version, chance="fresh")


def test_a_refused_undo_does_not_make_another_undo_stale(two):
    two.act(0, Gamble())
    two.vote(1, two.undo(0, 2), approve=False)

    assert two.do(REFEREE, Undo(3, 2)).basis == "referee"


def test_a_vote_after_the_last_is_told_that_the_undo_was_carried_out(two):
    two.act(0, Gamble())
    request = two.undo(0, 2)
    two.vote(1, request)

    with refusal(Code.UNDO_CLOSED, "already carried out in line 6"):
        two.vote(1, request, approve=False)
