"""Setting a game up, once everyone is there."""

from functools import partial

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.model.events import (
    Started,
)
from dungeonlog.core.table.model.reducer import starting_dice
from dungeonlog.core.table.model.table import Table


class Start(Command, frozen=True):
    def decide(self, commit: Commit) -> Events:
        table = commit.table
        if not is_ready_to_start(table):
            raise Refusal(Code.FORBIDDEN, "A game starts once, when every seat is claimed.")
        set_up = partial(runner.start, table.ruleset, table.undoable.state)
        outcome = commit.decided(set_up, starting_dice(table))
        yield Started(**commit.stamp(), **outcome)


def start_if_seated(commit: Commit) -> Events:
    if is_ready_to_start(commit.table):
        yield from Start().decide(commit)


def is_ready_to_start(table: Table) -> bool:
    return table.status == "waiting" and not (table.open_seats or table.absent)
