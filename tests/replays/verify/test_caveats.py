import pytest
from showdown import RULESET, Gamble

from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE
from tests.support.forgery import verdict_on
from tests.support.sitting import Sitting


def by_invite(entropy="owl", seed=None, **plan):
    people = (Seat(0, "Ann", True), Seat(1, "Bob", True), Seat(2, "Bot", False, bot="random"))
    table = Sitting(RULESET, people, seed=seed, **plan)
    table.do(0, Claim("an invite", entropy=entropy))
    table.do(1, Claim("an invite"))
    table.act(0, Gamble())
    return table


def reopened(by=REFEREE, **how):
    table = by_invite()
    table.do(REFEREE, Abort())
    table.undo(by, 5, **how)
    return table


def with_a_new_token():
    table = by_invite()
    table.do(REFEREE, ReplaceToken(1))
    return table


@pytest.mark.parametrize(
    ("game", "codes"),
    [
        (by_invite, []),
        (lambda: by_invite(seed="known"), ["seeded"]),
        (lambda: by_invite(derived_from="0" * 64), ["derived"]),
        (lambda: by_invite(entropy=""), ["no_entropy"]),
        (lambda: reopened(entropy="owl"), ["reopened"]),
        (reopened, ["reopened", "no_entropy"]),
        (lambda: reopened(OPERATOR, entropy="owl"), ["reopened", "no_entropy"]),
        (with_a_new_token, ["shared_token"]),
        (lambda: Sitting(RULESET, seed=None), ["no_entropy", "shared_token"]),
    ],
)
def test_a_stranger_is_warned_of_what_the_replay_does_not_prove(game, codes):
    table = game()
    table.do(REFEREE, Abort())

    verdict = verdict_on(table.document())

    assert verdict.ok
    assert [warning.code for warning in verdict.warnings] == codes
    assert ("committed secret" in str(verdict)) == ("seeded" not in codes)
