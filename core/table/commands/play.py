"""Acting, resigning and aborting."""

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.authorisation import (
    acting_seat,
    allow_abort,
    allow_action,
    allow_hand_over,
    allow_resignation,
)
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.model.events import Aborted, HandedOver, Played, Resigned


def act(commit: Commit, expected_version: int, action: Action, seat: int | None = None) -> None:
    table, position = commit.table, commit.table.position
    require_current(commit.history, expected_version, acting_seat(table, commit.role, seat))
    seat = allow_action(table, commit.role, seat)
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


def resign(commit: Commit, reason: str | None = None) -> None:
    table, position = commit.table, commit.table.position
    seat = allow_resignation(table, commit.role)
    try:
        play = runner.resign(table.ruleset, position.state, seat, commit.chance(position.dice))
    except RuleCrash as crash:
        crash.attempt = seat, None
        raise
    commit.add(Resigned(**commit.stamp(), **commit.decided(play), seat=seat, reason=reason))


def hand_over(commit: Commit, bot: str, reason: str | None = None) -> None:
    seat = allow_hand_over(commit.table, commit.role, bot)
    commit.add(HandedOver(**commit.stamp(), seat=seat, bot=bot, reason=reason))


def abort(commit: Commit, reason: str | None = None) -> None:
    allow_abort(commit.table, commit.role)
    commit.add(Aborted(**commit.stamp(), reason=reason))
