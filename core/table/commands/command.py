"""A command is what someone asks of a table. It is data, and `execute` carries it out."""

from collections.abc import Iterator
from typing import ClassVar, TypeAlias

from dungeonlog.core.engine.packs import Data
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.model.events import Event
from dungeonlog.core.table.model.roles import Role

Events: TypeAlias = Iterator[Event]


class Command(Data, frozen=True):
    """Its fields are also its request's body, and its docstring describes that body."""

    slow: ClassVar[bool] = False
    """Deciding it may look at many versions."""

    def role_of(self, caller: Identity, history: History) -> Role:
        return caller.role_in(history)

    def decide(self, commit: Commit) -> Events:
        """Refuses, or yields its events. Each is part of the commit before the next is decided."""
        raise NotImplementedError
