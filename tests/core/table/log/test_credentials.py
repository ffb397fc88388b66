import pytest
from showdown import RULESET, Cheer

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.chance import commitment_to
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.rematch import rematch_plan
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.log.identity import NOBODY
from dungeonlog.core.table.model.events import Referee, Seat
from dungeonlog.core.table.model.roles import REFEREE, SPECTATOR, seat_role
from tests.support.sitting import Sitting, refusal


def derived(history):
    return history.indexes.credentials.derive_token("an invite's digest", "a key")


def test_a_derived_token_depends_on_a_private_value_of_its_game():
    one, other = Sitting(RULESET, seed="one"), Sitting(RULESET, seed="other")

    assert derived(one.history) != derived(other.history)


def test_a_derived_token_is_the_same_after_more_play_and_a_reload(two):
    first = derived(two.history)

    two.act(0, Cheer())
    two.undo(0, 2)

    assert derived(History.load(two.records, find_ruleset)) == first


def test_a_derived_token_depends_on_who_asks_and_under_which_key(two):
    derive = two.history.indexes.credentials.derive_token

    assert len({derive("Ann", "a key"), derive("Bob", "a key"), derive("Ann", "another")}) == 3


@pytest.fixture
def waiting():
    return Sitting(RULESET, (Seat(0, "Ann", False), Seat(1, "Bob", True)))


def test_an_invite_is_a_spectators_token_until_it_is_claimed(waiting):
    credentials, invite = waiting.history.indexes.credentials, digest(waiting.creation.invites[1])
    assert credentials.role_of(invite) == SPECTATOR
    assert invite in credentials.digests()

    waiting.do(1, Claim("an invite"))

    assert credentials.role_of(digest(waiting.last_commit.token)) == seat_role(1)
    with refusal(Code.BAD_TOKEN):
        credentials.role_of(invite)


def test_a_token_is_no_invite(waiting):
    with refusal(Code.BAD_TOKEN):
        Claim(waiting.creation.tokens[0]).role_of(NOBODY, waiting.history)


def test_replacing_a_token_revokes_the_invite_that_it_was_claimed_with(waiting):
    credentials, invite = waiting.history.indexes.credentials, waiting.creation.invites[1]
    waiting.do(1, Claim("an invite"))
    assert credentials.invited_role(invite) == seat_role(1)

    waiting.do(REFEREE, ReplaceToken(1))

    with refusal(Code.BAD_TOKEN):
        Claim(invite).role_of(NOBODY, waiting.history)


def test_an_idempotency_key_answers_only_the_request_that_it_came_with(two):
    key = IdempotencyKey("a token", "a key", b"cheer")
    two.do(0, Act(2, Cheer()), key=key)
    again = two.decide(0, Act(2, Cheer()), key=key)

    assert (again.is_repeat, again.records, again.table.version) == (True, [], 3)
    with refusal(Code.KEY_REUSED):
        two.do(0, Resign(), key=IdempotencyKey("a token", "a key", b"resign"))


def test_the_promised_secret_outlasts_the_replacement_of_a_token(two):
    promised = two.view().next_commitment
    two.do(REFEREE, ReplaceToken(0))

    assert commitment_to(two.undo(REFEREE, 2, chance="fresh").secret) == promised


def test_a_rematch_has_the_referees_token_and_not_the_invite_that_it_was_claimed_with():
    table = Sitting(RULESET, referee=Referee("Ref", invited=True))
    table.do(REFEREE, Claim("an invite"))
    token = table.last_commit.token
    table.do(0, Resign())

    (grant,) = rematch_plan(table.history, seat_role(0)).referee_grants
    assert grant.digest == digest(token)


def test_a_stored_request_gives_no_way_to_guess_its_text():
    table = Sitting(RULESET)
    key = IdempotencyKey("a token", "a key", b"Call 555")
    table.do(0, Resign("Call 555"), key=key)
    request = key.stored

    assert table.records[-1].private.request.body != request.body
    assert table.history.indexes.answered_at(request) == 3
