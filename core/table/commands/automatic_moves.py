"""What happens without a request: a bot's move, or what the clock does."""

from random import Random

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit, Stamp
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.schedule import (
    expires_at,
    extension_after_outage,
    freeze_ends_at,
    next_due,
    overdue_seats,
    role_after_time_out,
    seats_for_bots,
)
from dungeonlog.core.table.model.events import (
    DeadlineExtended,
    Expired,
    FreezeEnded,
    TimedOut,
)
from dungeonlog.core.table.model.roles import (
    BOT,
    CLOCK,
    bot_role,
)
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.core.table.views.game import show_state


class RunDue(Command, frozen=True):
    """Do the one thing that is due now, if any is. Bots wait `pause` milliseconds after an undo.

    The caller has been able to take moves since `serving_since`. A deadline from before that passed
    in an outage, or a server would have seen to it.
    """

    pause: int
    serving_since: int = 0

    def decide(self, commit: Commit) -> Events:
        table, now = commit.table, commit.environment.now()
        if (due := next_due(commit.history, self.pause)) is None or due > parse_timestamp(now):
            return
        if table.status == "waiting":
            yield from Expire().decide(commit)
        elif table.freeze:
            yield from EndFreeze().decide(commit)
        elif missed := overdue_seats(table, min(now, format_timestamp(self.serving_since))):
            for seat in missed:
                yield from ExtendDeadline(seat).decide(commit)
        elif overdue := overdue_seats(table, now):
            yield from TimeOut(seat := overdue[0]).decide(commit)
            if stand_in := role_after_time_out(commit.table, seat):
                commit.role = stand_in
                move = _bots_move(commit, seat, None) if stand_in.name == BOT else Resign()
                yield from move.decide(commit)
        elif bots := seats_for_bots(table):
            commit.role = bot_role(bots[0])
            yield from _bots_move(commit, bots[0], table.seats[bots[0]].bot).decide(commit)


class Expire(Command, frozen=True):
    def decide(self, commit: Commit) -> Events:
        stamp = _by_the_clock(commit)
        _require_waited(commit, expires_at(commit.table), stamp["at"])
        yield Expired(**stamp)


class EndFreeze(Command, frozen=True):
    def decide(self, commit: Commit) -> Events:
        stamp, freeze = _by_the_clock(commit), commit.table.freeze
        if freeze is None:
            raise Refusal(Code.UNKNOWN_DISPUTE, "No dispute has frozen the game. Open one first.")
        if commit.purpose != "rehearse":
            _require_waited(commit, freeze_ends_at(commit.table), stamp["at"])
        yield FreezeEnded(**stamp, dispute=freeze.dispute)


class TimeOut(Command, frozen=True):
    seat: int

    def decide(self, commit: Commit) -> Events:
        yield TimedOut(**_once_overdue(commit, self.seat), seat=self.seat)


class ExtendDeadline(Command, frozen=True):
    seat: int

    def decide(self, commit: Commit) -> Events:
        stamp, seconds = _once_overdue(commit, self.seat), extension_after_outage(commit.table)
        yield DeadlineExtended(**stamp, seat=self.seat, seconds=seconds)


def bot_action(table: Table, seat: int, bot: str | None) -> Action:
    """Chosen from the same view and actions as a person gets. With no name, by the best bot."""
    ruleset = table.ruleset
    choose = ruleset.bot(ruleset.bot_names[-1] if bot is None else bot)
    # From the secret, so that nobody can predict its choices and yet a seeded game repeats.
    rng = Random(f"{table.undoable.dice.secret} {table.version}")
    actions = runner.legal_actions(ruleset, table.undoable.state, seat)
    action: Action = runner.guarded(choose, show_state(table, Viewer(seat)), actions, rng)
    return action


def _bots_move(commit: Commit, seat: int, bot: str | None) -> Act:
    table, action = commit.table, None
    if script := commit.history.indexes.script:
        legal = runner.legal_actions(table.ruleset, table.undoable.state, seat)
        action = script.recorded_action(seat, legal)
    return Act(commit.history.table.version, action or bot_action(table, seat, bot))


def _by_the_clock(commit: Commit) -> Stamp:
    if commit.role != CLOCK:
        raise Refusal(Code.FORBIDDEN, 'Only the clock does that. Make the request as "clock".')
    return commit.stamp()


def _once_overdue(commit: Commit, seat: int) -> Stamp:
    stamp = _by_the_clock(commit)
    if seat not in overdue_seats(commit.table, stamp["at"]):
        raise Refusal(Code.FORBIDDEN, "That seat's time has not run out. `wait` for its deadline.")
    return stamp


def _require_waited(commit: Commit, due: int | None, now: str) -> None:
    """An anonymised game keeps only the order of its times."""
    if due is None or not (commit.table.created.derived_from or due <= parse_timestamp(now)):
        raise Refusal(Code.FORBIDDEN, "The game has not waited so long.")
