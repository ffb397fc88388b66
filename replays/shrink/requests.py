"""What can be asked of a table besides a move, and the request behind a recorded event."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands import (
    disputes,
    officials,
    play,
    schedule,
    seats,
    undo,
)
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.events import Event, Redraw, RulingVerdict, Seconds
from dungeonlog.core.table.model.roles import CLOCK

_TEXT = "Rehearsed."
_VERSIONS = ("to_version", "disputed_version", "request", "dispute")


class _Request(
    Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True
):
    pass


class Undo(_Request, frozen=True, tag="undo"):
    to_version: int
    chance: Redraw | None = None
    entropy: str | None = None


class Vote(_Request, frozen=True, tag="vote"):
    request: int
    approve: bool
    entropy: str | None = None


class Dispute(_Request, frozen=True, tag="dispute"):
    disputed_version: int


class Withdraw(_Request, frozen=True, tag="withdraw"):
    dispute: int


class Rule(_Request, frozen=True, tag="rule"):
    dispute: int
    verdict: RulingVerdict
    to_version: int | None = None
    chance: Redraw | None = None
    entropy: str | None = None


class EndFreeze(_Request, frozen=True, tag="end_freeze"):
    pass


class TimeOut(_Request, frozen=True, tag="time_out"):
    seat: int


class ExtendDeadline(_Request, frozen=True, tag="extend_deadline"):
    seat: int


class GiveTime(_Request, frozen=True, tag="give_time"):
    seat: int
    seconds: Seconds


class Pause(_Request, frozen=True, tag="pause"):
    pass


class Resume(_Request, frozen=True, tag="resume"):
    pass


class Forfeit(_Request, frozen=True, tag="forfeit"):
    seat: int


class Abort(_Request, frozen=True, tag="abort"):
    pass


class Adjudicate(_Request, frozen=True, tag="adjudicate"):
    winners: tuple[int, ...]


class HandOver(_Request, frozen=True, tag="hand_over"):
    bot: str


class ReplaceToken(_Request, frozen=True, tag="replace_token"):
    seat: int


Request: TypeAlias = (
    Undo
    | Vote
    | Dispute
    | Withdraw
    | Rule
    | EndFreeze
    | TimeOut
    | ExtendDeadline
    | GiveTime
    | Pause
    | Resume
    | Forfeit
    | Abort
    | Adjudicate
    | HandOver
    | ReplaceToken
)


def carry_out(commit: Commit, request: Request) -> None:
    match request:
        case Undo(to_version, chance, entropy):
            now = commit.table.version
            undo.undo(commit, now, to_version, chance=chance, entropy=entropy, exact=True)
        case Vote(version, approve, entropy):
            undo.vote(commit, version, approve=approve, entropy=entropy)
        case Dispute(version):
            disputes.dispute(commit, version, _TEXT)
        case Withdraw(version):
            disputes.withdraw(commit, version)
        case Rule(version, verdict, target, chance, entropy):
            disputes.rule(
                commit,
                version,
                verdict,
                _TEXT,
                to_version=target,
                chance=chance,
                entropy=entropy,
                exact=True,
            )
        case GiveTime(seat, seconds):
            officials.give_time(commit, seat, seconds)
        case Pause():
            officials.pause(commit)
        case Resume():
            officials.resume(commit)
        case Forfeit(seat):
            officials.forfeit(commit, seat, _TEXT)
        case Abort():
            play.abort(commit)
        case Adjudicate(winners):
            officials.adjudicate(commit, winners, _TEXT)
        case HandOver(bot):
            play.hand_over(commit, bot)
        case ReplaceToken(seat):
            seats.replace_token(commit, seat, commit.environment.random_hex(24))
        case _:
            commit.add(_by_the_clock(commit, request))


def _by_the_clock(commit: Commit, request: EndFreeze | TimeOut | ExtendDeadline) -> Event:
    """Not through `run_due`, where a bot would choose the move that follows."""
    table, stamp = commit.table, commit.stamp()
    if commit.role != CLOCK:
        raise Refusal(Code.FORBIDDEN, 'Only the clock does that. Make the request as "clock".')
    if isinstance(request, EndFreeze):
        if table.freeze is None:
            raise Refusal(Code.UNKNOWN_DISPUTE, "No dispute has frozen the game. Open one first.")
        return events.FreezeEnded(**stamp, dispute=table.freeze.dispute)
    if request.seat not in schedule.overdue_seats(table, stamp["at"]):
        raise Refusal(Code.FORBIDDEN, "That seat's time has not run out. `wait` for its deadline.")
    if isinstance(request, TimeOut):
        return events.TimedOut(**stamp, seat=request.seat)
    seconds = schedule.extension_after_outage(table)
    return events.DeadlineExtended(**stamp, seat=request.seat, seconds=seconds)


def request_behind(event: Event, following: Event | None) -> Request | None:
    """None for a move, for what does not bear on play, and for what another request brought."""
    match event:
        case events.UndoRequested():
            return Undo(event.to_version, event.chance, _stand_in(event.entropy))
        case events.Rewound(basis="own" | "unopposed" | "referee"):
            return Undo(event.to_version, event.chance, _stand_in("".join(event.entropy or ())))
        case events.Voted():
            return Vote(event.request, event.approve, _stand_in(event.entropy))
        case events.Disputed():
            return Dispute(event.disputed_version)
        case events.DisputeWithdrawn():
            return Withdraw(event.dispute)
        case events.Ruled() if event.to_version and isinstance(following, events.Rewound):
            entropy = _stand_in("".join(following.entropy or ()))
            return Rule(event.dispute, event.verdict, event.to_version, following.chance, entropy)
        case events.Ruled():
            return Rule(event.dispute, event.verdict, event.to_version)
        case events.FreezeEnded():
            return EndFreeze()
        case events.TimedOut():
            return TimeOut(event.seat)
        case events.DeadlineExtended():
            return ExtendDeadline(event.seat)
        case events.TimeGiven():
            return GiveTime(event.seat, event.seconds)
        case events.Paused():
            return Pause()
        case events.Resumed():
            return Resume()
        case events.Forfeited():
            return Forfeit(event.seat)
        case events.Aborted():
            return Abort()
        case events.Adjudicated():
            return Adjudicate(event.winners)
        case events.HandedOver():
            return HandOver(event.bot)
        case events.TokenReplaced(seat=int(seat)):
            return ReplaceToken(seat)
    return None


def _stand_in(entropy: str | None) -> str | None:
    """What a player sent is their own text."""
    return "entropy" if entropy else None


def versions_in(fields: dict[str, object], new: Callable[[int], int]) -> dict[str, int]:
    """Those fields of a request or event that name a version, as another game numbers them."""
    return {name: new(old) for name in _VERSIONS if isinstance(old := fields.get(name), int)}


def renumbered(request: Request, new: Callable[[int], int]) -> Request:
    return replace(request, **versions_in(asdict(request), new))
