"""Claiming an invite, and replacing a token."""

from dungeonlog.core.table.commands.authorisation import allow_claim, allow_token_replacement
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import start_if_seated
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.records import Grant, Private
from dungeonlog.core.table.model.events import Claimed, TokenReplaced


def claim(commit: Commit, token: str, name: str | None = None, entropy: str = "") -> None:
    table, seat = commit.table, allow_claim(commit.table, commit.role)
    holder = table.holder(seat)
    name = name or (holder.name if holder else "")
    claimed = Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy)
    commit.add(claimed, Private(grants=(Grant(digest(token), seat),)))
    if seat is not None:
        start_if_seated(commit)


def replace_token(commit: Commit, seat: int | None, token: str, reason: str | None = None) -> None:
    """For a seat, or else the referee. A place that is still unclaimed gets a new invite."""
    table = commit.table
    allow_token_replacement(table, commit.role, seat)
    grant = Grant(digest(token), seat, invite=seat in table.unclaimed)
    commit.add(TokenReplaced(**commit.stamp(), seat=seat, reason=reason), Private(grants=(grant,)))
