"""Acting, resigning and aborting."""

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.model.events import Aborted, HandedOver, Played, Resigned
from dungeonlog.core.table.model.roles import REFEREE, Role
from dungeonlog.core.table.model.table import Table


def act(commit: Commit, expected_version: int, action: Action, seat: int | None = None) -> None:
    table, position = commit.table, commit.table.position
    seat = acting_seat(commit.role, seat)
    table.require_seat(seat)
    require_current(commit.history, expected_version, seat)
    table.require_playing()
    try:
        play = runner.act(table.ruleset, position.state, seat, action, commit.chance(position.dice))
        runner.look_ahead(table.ruleset, play)
    except RuleCrash as crash:
        crash.attempt = seat, action
        raise
    decided = commit.decided(play)
    commit.add(
        Played(**commit.stamp(), **decided, seat=seat, action=action, attested=action.attested)
    )


def acting_seat(role: Role, named: int | None) -> int:
    """A seat plays for itself, and the referee for the seat that it names."""
    if role == REFEREE:
        if named is None:
            raise Refusal(Code.FORBIDDEN, "The referee has no seat. Add `seat` to act for one.")
        return named
    own = role.require_seat("play")
    if named not in (None, own):
        raise role.may_not(f"act for seat {named}", "that seat's or the referee's token")
    return own


def resign(commit: Commit, reason: str | None = None) -> None:
    table, position = commit.table, commit.table.position
    seat = commit.role.require_seat("resign")
    table.require_playing()
    _require_still_in(table, seat)
    try:
        play = runner.resign(table.ruleset, position.state, seat, commit.chance(position.dice))
    except RuleCrash as crash:
        crash.attempt = seat, None
        raise
    commit.add(Resigned(**commit.stamp(), **commit.decided(play), seat=seat, reason=reason))


def hand_over(commit: Commit, bot: str, reason: str | None = None) -> None:
    table, seat = commit.table, commit.role.require_seat("hand a seat to a bot")
    table.require_playing()
    table.ruleset.bot(bot)
    _require_still_in(table, seat)
    commit.add(HandedOver(**commit.stamp(), seat=seat, bot=bot, reason=reason))


def _require_still_in(table: Table, seat: int) -> None:
    if seat in table.position.resigned:
        raise Refusal(Code.ILLEGAL_ACTION, "This seat has resigned already; it can only watch.")


def abort(commit: Commit, reason: str | None = None) -> None:
    commit.role.require_official("abort a game")
    commit.table.require_unfinished()
    commit.add(Aborted(**commit.stamp(), reason=reason))
