"""What a table does unasked: a bot's move, or a time-out."""

from random import Random

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.commands import play
from dungeonlog.core.table.commands.clocks import awaited
from dungeonlog.core.table.commands.commit import MAX_EVENTS, Commit
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Rewound, TimedOut
from dungeonlog.core.table.model.roles import CLOCK, Role, bot_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import parse_timestamp
from dungeonlog.core.table.views.game import show_state

PAUSES_FOR_A_VOTE = 6
"""A bot's move would make a request for an undo lapse, so it waits this many times longer."""


def earliest_due(table: Table) -> int | None:
    """A time before which the table surely needs nothing. None if it will not at all."""
    if table.version >= MAX_EVENTS - 1:
        return None
    for seat in table.seats:
        if seat.bot and seat.seat in awaited(table, bots=True):
            return 0
    return parse_timestamp(table.deadline) if table.deadline else None


def next_due(history: History, pause: int) -> int | None:
    """When the next duty falls. `pause` is how many milliseconds bots wait after an undo."""
    table, due = history.table, earliest_due(history.table)
    if due != 0:
        return due
    moves_at = _bots_move_at(history, pause)
    return min(moves_at, parse_timestamp(table.deadline)) if table.deadline else moves_at


def run_due(commit: Commit, pause: int) -> None:
    """Do the one thing that is due now, if any is."""
    table, now, due = (
        commit.table,
        parse_timestamp(commit.environment.now()),
        next_due(commit.history, pause),
    )
    if due is None or due > now:
        return
    if table.deadline and parse_timestamp(table.deadline) <= now:
        for seat in awaited(table, bots=False)[:1]:
            _time_out(commit, seat)
    else:
        seat = awaited(table, bots=True)[0]
        _move_for(commit, seat, table.seats[seat].bot)


def _bots_move_at(history: History, pause: int) -> int:
    table, rewound = history.table, history.branches.last_rewind
    if table.undo:
        return parse_timestamp(history.event(table.undo.version).at) + PAUSES_FOR_A_VOTE * pause
    if rewound >= history.branches.step_at(table.version) and history.holds(rewound, Rewound):
        return parse_timestamp(history.event(rewound).at) + pause
    return 0


def _time_out(commit: Commit, seat: int) -> None:
    clock = commit.table.created.clock
    commit.add(TimedOut(**commit.stamp(), seat=seat))
    if clock and clock.on_expiry == "resign":
        commit.role = Role(CLOCK.name, seat)
        play.resign(commit)
    else:
        _move_for(commit, seat, None)


def _move_for(commit: Commit, seat: int, bot: str | None) -> None:
    """Through the same view and gate as a person. With no name, the game's best bot moves."""
    table, ruleset = commit.table, commit.table.ruleset
    choose = ruleset.bot(bot or ruleset.bot_names[-1])
    # From the secret, so that nobody foresees its picks and yet a seeded game repeats.
    rng = Random(f"{table.position.dice.secret} {table.version}")
    actions = runner.legal_actions(ruleset, table.position.state, seat)
    action = runner.guarded(choose, show_state(table, Viewer(seat)), actions, rng)
    commit.role = bot_role(seat)
    play.act(commit, commit.history.table.version, action)
