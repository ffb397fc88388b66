"""Putting a game right by hand."""

from functools import partial

from msgspec import UNSET

from dungeonlog.core.engine.corrections import AnyCorrection
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import N_
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.play import require_recorder
from dungeonlog.core.table.commands.staleness import require_current
from dungeonlog.core.table.commands.validation import Draws, Reason, Version
from dungeonlog.core.table.model.events import Corrected


class Correct(Command, frozen=True):
    """The answers to one of the view's `corrections`, with that view's version, and why."""

    expected_version: Version
    correction: AnyCorrection
    reason: Reason
    draws: Draws = UNSET

    def decide(self, commit: Commit) -> Events:
        """An official may do so in a frozen game, where it can be a dispute's remedy."""
        table, role, correction = commit.table, commit.role, self.correction
        if table.is_reported and role.seat is not None:
            require_recorder(commit)
            table.require_playing()
        else:
            role.require_official(N_("Only an official can correct this game."))
            table.require_unfinished()
            table.require_started()
        require_current(commit.history, self.expected_version)
        rules = partial(runner.correct, table.ruleset, table.undoable.state, correction)
        outcome = commit.decided(rules, table.undoable.dice, (None, correction), self.draws)
        yield Corrected(**commit.stamp(), **outcome, correction=correction, reason=self.reason)
