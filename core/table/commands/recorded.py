"""The command behind a recorded event, for `verify` and `shrink` to execute again."""

from msgspec import UNSET

from dungeonlog.core.table.commands.automatic_moves import (
    EndFreeze,
    Expire,
    ExtendDeadline,
    TimeOut,
)
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.device_links import LinkDevice
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import (
    Abort,
    Adjudicate,
    Forfeit,
    GiveTime,
    LeaveNote,
    Pause,
    Resume,
    Retag,
)
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.rematch import EndOffer, OfferRematch
from dungeonlog.core.table.commands.seats import CheckIn, Claim, ReplaceToken
from dungeonlog.core.table.commands.start import Start
from dungeonlog.core.table.commands.undo import CastVote, Undo
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.table import Table

STAND_IN_TEXT = "Rehearsed."


def command_behind(event: events.Event, before: Table) -> Command | None:
    """With none of its personal text. None for an erasure, and for what another command brought."""
    seen, text = event.version - 1, STAND_IN_TEXT
    match event:
        case events.Played():
            return Act(seen, event.action, event.seat)
        case events.Corrected():
            return Correct(seen, event.correction, text)
        case events.Started():
            return Start()
        case events.Claimed():
            return CheckIn(seat=event.seat) if event.seat in before.absent else Claim("")
        case events.Forfeited():
            return Forfeit(event.seat, text)
        case events.Left() if not event.actor.startswith("seat:"):
            return Forfeit(event.seat, text)
        case events.Resigned() | events.Left():
            return Resign()
        case events.HandedOver():
            return Resign(bot=event.bot)
        case events.TokenReplaced():
            return ReplaceToken("referee" if event.seat is None else event.seat)
        case events.RematchOffered():
            return OfferRematch(event.rematch)
        case events.RematchEnded():
            return EndOffer(event.rematch)
        case events.DeviceLinked():
            return LinkDevice("")
        case events.UndoRequested() | events.Rewound(basis="own" | "unopposed" | "referee"):
            return Undo(
                seen, event.to_version, chance=event.chance, entropy=stand_in(event.entropy)
            )
        case events.Voted():
            return CastVote(event.approve, stand_in(event.entropy), version=event.request)
        case events.Disputed():
            return OpenDispute(event.disputed_version, text)
        case events.DisputeWithdrawn():
            return Withdraw(event.dispute)
        case events.Ruled():
            return Rule(event.verdict, text, event.to_version, version=event.dispute)
        case events.Aborted() | events.CalledOff():
            return Abort()
        case events.Adjudicated():
            return Adjudicate(event.winners, text, UNSET if event.scores is None else event.scores)
        case events.Retagged():
            return Retag(())
        case events.Paused():
            return Pause()
        case events.Resumed():
            return Resume()
        case events.DeadlineExtended():
            return ExtendDeadline(event.seat)
        case events.TimeGiven():
            return GiveTime(event.seat, event.seconds)
        case events.Noted():
            return LeaveNote(text, event.about)
        case events.TimedOut():
            return TimeOut(event.seat)
        case events.FreezeEnded():
            return EndFreeze()
        case events.Expired():
            return Expire()
    return None


def stand_in(entropy: str | tuple[str, ...] | None) -> str | None:
    """What a player sent is their own text."""
    return "entropy" if any(entropy or ()) else None
