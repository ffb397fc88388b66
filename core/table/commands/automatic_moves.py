"""What happens without a request: a bot's move, or a time-out."""

from random import Random

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.commands import play
from dungeonlog.core.table.commands.commit import MAX_EVENTS, Commit
from dungeonlog.core.table.commands.schedule import (
    expires_at,
    extension_after_outage,
    freeze_ends_at,
    overdue_seats,
    role_after_time_out,
    seats_for_bots,
)
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    DeadlineExtended,
    Expired,
    FreezeEnded,
    Rewound,
    TimedOut,
)
from dungeonlog.core.table.model.roles import bot_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.core.table.views.game import show_state

PAUSES_FOR_A_VOTE = 6
"""A bot's move would make a request for an undo lapse, so it waits this many times longer."""


def earliest_due(table: Table) -> int | None:
    """A time before which the table surely needs nothing. None if it will not at all."""
    status = table.status
    if status == "waiting":
        return expires_at(table)
    if table.version >= MAX_EVENTS - 1:
        return None
    if status == "frozen":
        return freeze_ends_at(table)
    if seats_for_bots(table):
        return 0
    return parse_timestamp(table.deadline) if table.deadline else None


def next_due(history: History, pause: int) -> int | None:
    """When the next automatic move is due. Bots wait `pause` milliseconds after an undo."""
    table, due = history.table, earliest_due(history.table)
    if due != 0:
        return due
    moves_at = _bots_move_at(history, pause)
    return min(moves_at, parse_timestamp(table.deadline)) if table.deadline else moves_at


def run_due(commit: Commit, pause: int, serving_since: int = 0) -> None:
    """Do the one thing that is due now, if any is.

    The caller has been able to take moves since `serving_since`. A deadline from before that passed
    in an outage, or a server would have seen to it.
    """
    table, now, due = commit.table, commit.environment.now(), next_due(commit.history, pause)
    if due is None or due > parse_timestamp(now):
        return
    if table.status == "waiting":
        commit.add(Expired(**commit.stamp()))
    elif freeze := table.freeze:
        commit.add(FreezeEnded(**commit.stamp(), dispute=freeze.dispute))
    elif missed := overdue_seats(table, min(now, format_timestamp(serving_since))):
        for seat in missed:
            seconds = extension_after_outage(table)
            commit.add(DeadlineExtended(**commit.stamp(), seat=seat, seconds=seconds))
    elif overdue := overdue_seats(table, now):
        _time_out(commit, overdue[0])
    elif bots := seats_for_bots(table):
        commit.role = bot_role(bots[0])
        _play_for(commit, bots[0], table.seats[bots[0]].bot)


def _bots_move_at(history: History, pause: int) -> int:
    table, rewound = history.table, history.branches.last_rewind
    # Only for a seat's first request since the game moved on, or it could keep them waiting.
    if table.undo and table.undo_askers.count(table.undo.seat) == 1:
        return parse_timestamp(history.event(table.undo.version).at) + PAUSES_FOR_A_VOTE * pause
    if rewound >= history.branches.step_at(table.version) and history.holds(rewound, Rewound):
        return parse_timestamp(history.event(rewound).at) + pause
    return 0


def _time_out(commit: Commit, seat: int) -> None:
    commit.add(TimedOut(**commit.stamp(), seat=seat))
    if (stand_in := role_after_time_out(commit.table, seat)) is None:
        return
    commit.role = stand_in
    if commit.role == bot_role(seat):
        _play_for(commit, seat, None)
    else:
        play.resign(commit)


def _play_for(commit: Commit, seat: int, bot: str | None) -> None:
    play.act(commit, commit.history.table.version, bot_action(commit.table, seat, bot))


def bot_action(table: Table, seat: int, bot: str | None) -> Action:
    """Chosen from the same view and actions as a person gets. With no name, by the best bot."""
    ruleset = table.ruleset
    choose = ruleset.bot(ruleset.bot_names[-1] if bot is None else bot)
    # From the secret, so that nobody can predict its choices and yet a seeded game repeats.
    rng = Random(f"{table.undoable.dice.secret} {table.version}")
    actions = runner.legal_actions(ruleset, table.undoable.state, seat)
    action: Action = runner.guarded(choose, show_state(table, Viewer(seat)), actions, rng)
    return action
