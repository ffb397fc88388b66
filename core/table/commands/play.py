"""Acting and resigning."""

from functools import partial

from msgspec import UNSET

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.play import Chance, Play
from dungeonlog.core.engine.ruleset import GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit, DecidedFields
from dungeonlog.core.table.commands.seats import acting_seat, leaving
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.validation import Draws, Name, Reason, SeatNumber, Version
from dungeonlog.core.table.model.events import (
    HandedOver,
    Played,
    Resigned,
)
from dungeonlog.core.table.model.roles import (
    BOT,
    seat_role,
)
from dungeonlog.core.table.model.table import Table

MAX_REPORTS_IN_A_ROW = 1_000


class Act(Command, frozen=True):
    expected_version: Version
    action: Action
    seat: SeatNumber | None = None
    draws: Draws = UNSET

    def decide(self, commit: Commit) -> Events:
        table, action = commit.table, self.action
        role = commit.role
        if table.is_reported and role.seat is not None and self.seat is not None:
            require_recorder(commit)
            role = seat_role(self.seat)
        seat = acting_seat(table, role, self.seat)
        require_current(commit.history, self.expected_version, seat)
        table.require_playing()
        if action.attested and commit.purpose != "verify":
            _require_room_for_a_report(commit, seat)
        rules = partial(_play, table, seat, action)
        outcome = commit.decided(rules, table.undoable.dice, (seat, action), self.draws)
        # A bot throws no real die, so it vouches for nothing.
        outcome["attested"] |= action.attested and commit.role.name != BOT
        yield Played(**commit.stamp(), **outcome, seat=seat, action=action)


class Resign(Command, frozen=True):
    """With `bot`, the seat plays on in that bot's hands, and your token can only watch."""

    reason: Reason | None = None
    bot: Name | None = None
    draws: Draws = UNSET

    def decide(self, commit: Commit) -> Events:
        if self.bot:
            yield self._hand_over(commit, self.bot)
        elif commit.table.status == "waiting":
            seat = commit.role.require_seat(N_("Only a player can give up a seat."))
            yield leaving(commit, seat, self.reason)
        else:
            seat = commit.role.require_seat(N_("Only a player can resign."))
            _require_in_play(commit.table, seat)
            stamp, outcome = commit.stamp(), without_seat(commit, seat, self.draws)
            yield Resigned(**stamp, **outcome, seat=seat, reason=self.reason)

    def _hand_over(self, commit: Commit, bot: str) -> HandedOver:
        table = commit.table
        seat = commit.role.require_seat(N_("Only a player can hand a seat to a bot."))
        table.require_playing()
        table.ruleset.bot(bot)
        if table.is_reported or not table.policy.hand_over:
            detail = tr("This game's policy lets nobody hand a seat to a bot. Play on, or resign.")
            raise Refusal(Code.FORBIDDEN, detail)
        _require_in_play(table, seat)
        return HandedOver(**commit.stamp(), seat=seat, bot=bot, reason=self.reason)


def require_recorder(commit: Commit) -> None:
    """One phone may record a whole real table, even once its own seat has resigned."""
    if commit.role.seat in commit.history.removed_seats():
        raise commit.role.forbidden(N_("You have left this game already, and can only watch."))


def without_seat(commit: Commit, seat: int, draws: Draws) -> DecidedFields:
    """What the rules make of a seat's leaving."""
    rules = partial(_play, commit.table, seat, None)
    return commit.decided(rules, commit.table.undoable.dice, (seat, None), draws)


def _play(table: Table, seat: int, action: Action | None, chance: Chance) -> Play[GameState]:
    ruleset, state = table.ruleset, table.undoable.state
    try:
        if action is None:
            return runner.resign(ruleset, state, seat, chance)
        runner.look_ahead(ruleset, play := runner.act(ruleset, state, seat, action, chance))
    except RuleCrash as crash:
        crash.attempt = seat, action
        raise
    return play


def _require_in_play(table: Table, seat: int) -> None:
    table.require_playing()
    if seat in table.undoable.resigned:
        raise Refusal(
            Code.ILLEGAL_ACTION, tr("You have left this game already, and can only watch.")
        )


def _require_room_for_a_report(commit: Commit, seat: int) -> None:
    """Or one seat could fill the log, and nobody could play on."""
    is_full = commit.history.indexes.reports_in_a_row[seat] >= MAX_REPORTS_IN_A_ROW
    if is_full and commit.role == seat_role(seat) and commit.table.has_company(seat):
        detail = tr(
            "You have made {limit} reports in a row. Ask an official to act.",
            limit=MAX_REPORTS_IN_A_ROW,
        )
        raise Refusal(Code.GAME_TOO_LONG, detail)
