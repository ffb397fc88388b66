"""What only an official does: forfeits, adjudication, pauses, time and notes."""

from collections.abc import Sequence

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands import authorisation, seats
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.play import without_seat
from dungeonlog.core.table.model.events import (
    Adjudicated,
    Forfeited,
    Noted,
    Paused,
    Resumed,
    TimeGiven,
)

MAX_GIVEN_SECONDS = 3_650 * 86_400


def forfeit(commit: Commit, seat: int, reason: str) -> None:
    if commit.table.status == "waiting":
        seats.leave(commit, reason, seat)
        return
    authorisation.allow_forfeit(commit.table, commit.role, seat)
    commit.add(Forfeited(**commit.stamp(), **without_seat(commit, seat), seat=seat, reason=reason))


def adjudicate(commit: Commit, winners: Sequence[int], reason: str) -> None:
    in_order = tuple(sorted(winners))
    authorisation.allow_adjudication(commit.table, commit.role, in_order)
    commit.add(Adjudicated(**commit.stamp(), winners=in_order, reason=reason))


def pause(commit: Commit, reason: str | None = None) -> None:
    authorisation.allow_pause(commit.table, commit.role)
    commit.add(Paused(**commit.stamp(), reason=reason))


def resume(commit: Commit) -> None:
    authorisation.allow_resumption(commit.table, commit.role)
    commit.add(Resumed(**commit.stamp()))


def give_time(commit: Commit, seat: int, seconds: int) -> None:
    authorisation.allow_giving_time(commit.table, commit.role, seat)
    given = commit.table.timing.given[seat] if commit.table.timing else 0
    if abs(given // 1000 + seconds) > MAX_GIVEN_SECONDS:
        detail = "A seat can be given ten years in all, or lose as much. Name fewer seconds."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    commit.add(TimeGiven(**commit.stamp(), seat=seat, seconds=seconds))


def note(commit: Commit, text: str, about: int | None = None) -> None:
    authorisation.allow_note(commit.history, commit.role, about)
    commit.add(Noted(**commit.stamp(), note=text, about=about))
