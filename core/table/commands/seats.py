"""Claiming an invite, and replacing a token."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import start_if_seated
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.records import Grant, Private
from dungeonlog.core.table.model.events import Claimed, TokenReplaced


def claim(commit: Commit, token: str, name: str | None = None, entropy: str = "") -> None:
    """The commit's role is the one that the invite is for."""
    table, seat = commit.table, commit.role.seat
    if seat not in table.unclaimed:
        raise Refusal(
            Code.INVITE_CLAIMED,
            "This invite has been claimed. If that was not you, ask the referee or operator to "
            "replace the token.",
        )
    if seat is not None:
        table.require_unfinished()
    holder = table.referee if seat is None else table.seats[seat]
    name = name or (holder.name if holder else "")
    claimed = Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy)
    commit.add(claimed, Private(grants=(Grant(digest(token), seat),)))
    if seat is not None:
        start_if_seated(commit)


def replace_token(commit: Commit, seat: int | None, token: str, reason: str | None = None) -> None:
    """For a seat, or else the referee. A place that is still unclaimed gets a new invite."""
    table = commit.table
    commit.role.require_official("replace a token")
    if seat is not None:
        table.require_seat(seat)
    if (table.referee is None) if seat is None else table.seats[seat].bot:
        raise Refusal(Code.UNKNOWN_SEAT, "Nobody holds a token for that place. Name another.")
    grant = Grant(digest(token), seat, invite=seat in table.unclaimed)
    commit.add(TokenReplaced(**commit.stamp(), seat=seat, reason=reason), Private(grants=(grant,)))
