"""The events of one request: sealed, and waiting to be stored together or not at all."""

from typing import Protocol, TypedDict

from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.chance import Chance, Draw
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyFact, GameState, S
from dungeonlog.core.table.chain import seal
from dungeonlog.core.table.clocks import deadline_after
from dungeonlog.core.table.dice import Dice
from dungeonlog.core.table.events import Aborted, Event, Resigned
from dungeonlog.core.table.history import History
from dungeonlog.core.table.records import NOTHING_PRIVATE, Private, Record, Request
from dungeonlog.core.table.reducer import fold
from dungeonlog.core.table.roles import Role
from dungeonlog.core.table.table import Table

MAX_EVENTS = 100_000


class Clerk(Protocol):
    """All that a table needs from the world outside."""

    def now(self) -> str:
        """The time in UTC, as `2026-12-25T10:00:00.123Z`."""

    def random_hex(self, size: int) -> str:
        """So many bytes that nobody can guess."""


class Stamp(TypedDict):
    version: int
    at: str
    actor: str
    salt: str


class Decision(TypedDict):
    rules_version: int
    facts: tuple[AnyFact, ...]
    draws: tuple[Draw, ...]


def stamp(version: int, role: Role, clerk: Clerk) -> Stamp:
    return {"version": version, "at": clerk.now(), "actor": role.name, "salt": clerk.random_hex(16)}


class Commit:
    """`table` is how things will stand if it is stored. `script` replaces the committed dice."""

    def __init__(
        self, history: History, role: Role, clerk: Clerk, script: Chance | None = None
    ) -> None:
        self.history = history
        self.role = role
        self.clerk = clerk
        self.table = history.table
        self.records: list[Record] = []
        self._folded: list[tuple[Event, Table]] = []
        self._script = script

    def stamp(self) -> Stamp:
        return stamp(self.table.version + 1, self.role, self.clerk)

    def chance(self, dice: Dice) -> Chance:
        return self._script or dice.chance()

    def decision(self, play: Play[S]) -> Decision:
        return Decision(
            rules_version=self.table.ruleset.rules_version,
            facts=tuple(play.facts),
            draws=tuple(play.draws),
        )

    def add(
        self, event: Event, private: Private = NOTHING_PRIVATE, reduced: GameState | None = None
    ) -> None:
        if event.version > MAX_EVENTS and not isinstance(event, Resigned | Aborted):
            raise Refusal(
                Code.GAME_TOO_LONG,
                f"A game holds {MAX_EVENTS:,} events at most. It can still be resigned, "
                "aborted and exported.",
            )
        if self.table.created.clock:
            after = fold(self.table, event, self.history.at, reduced)
            event = replace(event, deadline=deadline_after(self.history, self.table, event, after))
        event, sealed = seal(event, self.table.head)
        self.table = fold(self.table, event, self.history.at, reduced)
        self.records.append(Record(event.version, type_of(event), sealed, private))
        self._folded.append((event, self.table))

    def remember(self, request: Request) -> None:
        """Store the request with the last event, so that a repeat finds its first answer."""
        last = self.records[-1]
        self.records[-1] = replace(last, private=replace(last.private, request=request))

    def accept(self) -> None:
        """Make it part of the history, once it is stored."""
        for record, (event, table) in zip(self.records, self._folded, strict=True):
            self.history.add(record, event, table)
