"""Setting a game up, once everyone is there."""

from functools import partial

from msgspec import UNSET

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import N_
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.validation import Draws
from dungeonlog.core.table.model.events import (
    Started,
)
from dungeonlog.core.table.model.reducer import starting_dice
from dungeonlog.core.table.model.table import Table


class Start(Command, frozen=True):
    """What came up as the real table was set up. Send none at first, and the rules will ask."""

    draws: Draws = UNSET

    def decide(self, commit: Commit) -> Events:
        table = commit.table
        if table.is_reported:
            if not commit.role.officiates:
                commit.role.require_seat(N_("Only a player or an official can start the game."))
            table.require_unfinished()
            if table.open_seats or table.absent:
                table.require_started()
        if not is_ready_to_start(table):
            raise Refusal(Code.FORBIDDEN, "A game starts once, when every seat is claimed.")
        set_up = partial(runner.start, table.ruleset, table.undoable.state)
        outcome = commit.decided(set_up, starting_dice(table), None, self.draws)
        yield Started(**commit.stamp(), **outcome)


def start_if_seated(commit: Commit) -> Events:
    if starts_by_itself(commit.table):
        yield from Start().decide(commit)


def starts_by_itself(table: Table) -> bool:
    return is_ready_to_start(table) and not table.is_reported


def is_ready_to_start(table: Table) -> bool:
    return table.status == "waiting" and not (table.open_seats or table.absent)
