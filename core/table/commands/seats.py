"""Taking a seat, checking in, giving it up, and replacing a token."""

from dungeonlog.core.table.commands.authorisation import (
    allow_check_in,
    allow_claim,
    allow_leaving,
    allow_token_replacement,
    seat_to_join,
)
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import start_if_seated
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.records import Grant, Private
from dungeonlog.core.table.model.events import Claimed, Left, TokenReplaced
from dungeonlog.core.table.model.roles import seat_role


def claim(commit: Commit, token: str, name: str | None = None, entropy: str = "") -> None:
    table, seat = commit.table, allow_claim(commit.table, commit.role)
    holder = table.holder(seat)
    name = name or (holder.name if holder else "")
    claimed = Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy)
    commit.add(claimed, Private(grants=(Grant(digest(token), seat),)))
    if seat is not None:
        start_if_seated(commit)


def check_in(commit: Commit, entropy: str = "", named: int | None = None) -> None:
    seat = allow_check_in(commit.table, commit.role, named)
    name = commit.table.seats[seat].name
    commit.add(Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy))
    start_if_seated(commit)


def join(commit: Commit, token: str, name: str, player: str | None, entropy: str) -> None:
    seat = seat_to_join(commit.table, player)
    commit.role = seat_role(seat)
    joined = Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy, player=player)
    commit.add(joined, Private(grants=(Grant(digest(token), seat),)))
    start_if_seated(commit)


def leave(commit: Commit, reason: str | None = None, named: int | None = None) -> None:
    seat, cancels = allow_leaving(commit.table, commit.role, named)
    commit.add(Left(**commit.stamp(), seat=seat, cancels=cancels, reason=reason))


def replace_token(commit: Commit, seat: int | None, token: str, reason: str | None = None) -> None:
    """For a seat, or else the referee. A place that is still unclaimed gets a new invite."""
    table = commit.table
    allow_token_replacement(table, commit.role, seat)
    grant = Grant(digest(token), seat, invite=seat in table.unclaimed)
    commit.add(TokenReplaced(**commit.stamp(), seat=seat, reason=reason), Private(grants=(grant,)))
