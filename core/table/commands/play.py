"""Acting, resigning and aborting."""

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.authorisation import (
    acting_seat,
    allow_abort,
    allow_action,
    allow_hand_over,
    allow_resignation,
)
from dungeonlog.core.table.commands.commit import Commit, DecidedFields
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.model.events import Aborted, HandedOver, Played, Resigned
from dungeonlog.core.table.model.roles import BOT, seat_role

MAX_REPORTS_IN_A_ROW = 1_000


def act(commit: Commit, expected_version: int, action: Action, seat: int | None = None) -> None:
    table, undoable = commit.table, commit.table.undoable
    require_current(commit.history, expected_version, acting_seat(table, commit.role, seat))
    seat = allow_action(table, commit.role, seat)
    if action.attested:
        _require_room_for_a_report(commit, seat)
    try:
        play = runner.act(table.ruleset, undoable.state, seat, action, commit.chance(undoable.dice))
        runner.look_ahead(table.ruleset, play)
    except RuleCrash as crash:
        crash.attempt = seat, action
        raise
    decided = commit.decided(play)
    # A bot throws no real die, so it vouches for nothing.
    attested = action.attested and commit.role.name != BOT
    commit.add(Played(**commit.stamp(), **decided, seat=seat, action=action, attested=attested))


def _require_room_for_a_report(commit: Commit, seat: int) -> None:
    """Or one seat could fill the log, and nobody could play on."""
    is_full = commit.history.reports_in_a_row[seat] >= MAX_REPORTS_IN_A_ROW
    if is_full and commit.role == seat_role(seat) and commit.table.has_company(seat):
        detail = tr(
            "You have made {limit} reports in a row. Ask an official to act.",
            limit=MAX_REPORTS_IN_A_ROW,
        )
        raise Refusal(Code.GAME_TOO_LONG, detail)


def resign(commit: Commit, reason: str | None = None) -> None:
    seat = allow_resignation(commit.table, commit.role)
    commit.add(Resigned(**commit.stamp(), **without_seat(commit, seat), seat=seat, reason=reason))


def without_seat(commit: Commit, seat: int) -> DecidedFields:
    """What the rules make of a seat's leaving."""
    table, undoable = commit.table, commit.table.undoable
    try:
        play = runner.resign(table.ruleset, undoable.state, seat, commit.chance(undoable.dice))
    except RuleCrash as crash:
        crash.attempt = seat, None
        raise
    return commit.decided(play)


def hand_over(commit: Commit, bot: str, reason: str | None = None) -> None:
    seat = allow_hand_over(commit.table, commit.role, bot)
    commit.add(HandedOver(**commit.stamp(), seat=seat, bot=bot, reason=reason))


def abort(commit: Commit, reason: str | None = None) -> None:
    allow_abort(commit.table, commit.role)
    commit.add(Aborted(**commit.stamp(), reason=reason))
