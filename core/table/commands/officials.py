"""What only an official does: forfeits, endings, pauses, time and notes."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.play import without_seat
from dungeonlog.core.table.commands.seats import leaving
from dungeonlog.core.table.commands.validation import Draws, Reason, SeatNumber, Tags, Version
from dungeonlog.core.table.model.events import (
    Aborted,
    Adjudicated,
    CalledOff,
    Forfeited,
    Left,
    Noted,
    Paused,
    Resumed,
    Retagged,
    Seconds,
    TimeGiven,
)
from dungeonlog.core.table.model.roles import ANONYMOUS

MAX_GIVEN_SECONDS = 3_650 * 86_400
Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Forfeit(Command, frozen=True):
    """The seat to remove, and why. Everyone who may see the game can read the `reason`."""

    seat: SeatNumber
    reason: Reason
    draws: Draws = UNSET

    def decide(self, commit: Commit) -> Events:
        """Also in a frozen game, which is when one is most likely called for."""
        table, seat = commit.table, self.seat
        commit.role.require_official(N_("Only an official can remove a seat."))
        table.require_seat(seat)
        table.require_unfinished()
        if seat in table.undoable.resigned or table.seats[seat].open:
            detail = tr("Nobody plays at that seat any more. Name another.")
            raise Refusal(Code.ILLEGAL_ACTION, detail)
        yield removal(commit, seat, self.reason, self.draws)


class Abort(Command, frozen=True):
    """Why the game is left or ended. Everyone who may see the game can read it."""

    reason: Reason | None = None

    def decide(self, commit: Commit) -> Events:
        if commit.role == ANONYMOUS and commit.table.status == "waiting":
            yield CalledOff(**commit.stamp(), reason=self.reason)
            return
        commit.role.require_official(N_("Only an official can abort a game."))
        commit.table.require_unfinished()
        yield Aborted(**commit.stamp(), reason=self.reason)


class Adjudicate(Command, frozen=True):
    """The seats that win, which may be none, and why. `scores` has one for each seat."""

    winners: Annotated[tuple[SeatNumber, ...], Meta(max_length=64)]
    reason: Reason
    scores: Annotated[tuple[Score, ...], Meta(max_length=64)] | UnsetType = UNSET

    def decide(self, commit: Commit) -> Events:
        commit.role.require_official(N_("Only an official can adjudicate a game."))
        commit.table.require_unfinished()
        for seat in self.winners:
            commit.table.require_seat(seat)
        if len(set(self.winners)) < len(self.winners):
            detail = tr("A winner is named twice. Name each seat once.")
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        if commit.purpose == "play" and (
            gone := set(self.winners) & {*commit.table.undoable.resigned}
        ):
            detail = tr(
                "{name} has left the game, and cannot win it. Undo that first, or name another.",
                name=commit.table.names[min(gone)],
            )
            raise Refusal(Code.ILLEGAL_ACTION, detail)
        scores = None if self.scores is UNSET else self.scores
        if scores is not None and len(scores) != len(commit.table.seats):
            detail = tr("Give one score for each seat, in the seats' order, or none.")
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        winners = tuple(sorted(self.winners))
        yield Adjudicated(**commit.stamp(), winners=winners, reason=self.reason, scores=scores)


class Retag(Command, frozen=True):
    """The game's `tags` from now on."""

    tags: Tags

    def decide(self, commit: Commit) -> Events:
        commit.role.require_official(N_("Only an official can change a game's tags."))
        yield Retagged(**commit.stamp(), tags=tuple(dict.fromkeys(self.tags)))


class Pause(Command, frozen=True):
    """Why play stops. Everyone who may see the game can read it."""

    reason: Reason | None = None

    def decide(self, commit: Commit) -> Events:
        commit.role.require_official(N_("Only an official can pause a game."))
        commit.table.require_unfinished()
        commit.table.require_started()
        if commit.table.paused:
            raise Refusal(Code.GAME_FROZEN, tr("The game is paused already. Resume it to play on."))
        yield Paused(**commit.stamp(), reason=self.reason)


class Resume(Command, frozen=True):
    def decide(self, commit: Commit) -> Events:
        commit.role.require_official(N_("Only an official can resume a game."))
        if commit.purpose == "play":
            commit.table.require_unfinished()
        if not commit.table.paused:
            detail = tr("The game is not paused. If a dispute has frozen it, rule on that.")
            raise Refusal(Code.NOT_PAUSED, detail)
        yield Resumed(**commit.stamp())


class GiveTime(Command, frozen=True):
    """The `seconds` to give to a seat, or to take if they are below zero."""

    seat: SeatNumber
    seconds: Seconds

    def decide(self, commit: Commit) -> Events:
        table = commit.table
        commit.role.require_official(N_("Only an official can give time."))
        table.require_seat(self.seat)
        table.require_unfinished()
        table.require_started()
        if table.timing is None:
            detail = tr("This game has no clock, so every seat has all the time.")
            raise Refusal(Code.NO_CLOCK, detail)
        if commit.purpose == "play" and not self.seconds:
            detail = tr("That gives no time. Name some seconds, or a negative number to take them.")
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        if abs(table.timing.given[self.seat] // 1000 + self.seconds) > MAX_GIVEN_SECONDS:
            detail = "A seat can be given ten years in all, or lose as much. Name fewer seconds."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        yield TimeGiven(**commit.stamp(), seat=self.seat, seconds=self.seconds)


class LeaveNote(Command, frozen=True):
    """A remark that all can read, on the game or on the event at `version`."""

    text: Reason
    version: Version | None = None

    def decide(self, commit: Commit) -> Events:
        commit.role.require_official(N_("Only an official can leave a note."))
        if self.version is not None:
            commit.history.require(self.version)
        yield Noted(**commit.stamp(), note=self.text, about=self.version)


def removal(
    commit: Commit, seat: int, reason: str | None, draws: Draws = UNSET
) -> Left | Forfeited:
    if commit.table.status == "waiting":
        return leaving(commit, seat, reason)
    return Forfeited(
        **commit.stamp(), **without_seat(commit, seat, draws), seat=seat, reason=reason
    )
