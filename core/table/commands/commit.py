"""The events of one request: hashed, and waiting to be stored together or not at all."""

from typing import TypedDict

from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.chance import Chance, Draw
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyFact, S
from dungeonlog.core.table.commands.clocks import deadline_after
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.chain import link
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import NOTHING_PRIVATE, EventRecord, Private, RequestDigest
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import Aborted, Event, Resigned
from dungeonlog.core.table.model.reducer import fold
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.model.table import Table

MAX_EVENTS = 100_000


class Stamp(TypedDict):
    version: int
    at: str
    actor: str
    salt: str


class DecidedFields(TypedDict):
    rules_version: int
    facts: tuple[AnyFact, ...]
    draws: tuple[Draw, ...]


def stamp(version: int, role: Role, environment: Environment) -> Stamp:
    return {
        "version": version,
        "at": environment.now(),
        "actor": role.name,
        "salt": environment.random_hex(16),
    }


class Commit:
    """`table` is how things will stand if it is stored. `script` replaces the committed dice."""

    def __init__(
        self, history: History, role: Role, environment: Environment, script: Chance | None = None
    ) -> None:
        self.history = history
        self.role = role
        self.environment = environment
        self.table = history.table
        self.records: list[EventRecord] = []
        self._folded: list[tuple[Event, Table]] = []
        self._script = script

    def stamp(self) -> Stamp:
        return stamp(self.table.version + 1, self.role, self.environment)

    def chance(self, dice: Dice) -> Chance:
        return self._script or dice.chance()

    def decided(self, play: Play[S]) -> DecidedFields:
        return DecidedFields(
            rules_version=self.table.ruleset.rules_version,
            facts=tuple(play.facts),
            draws=tuple(play.draws),
        )

    def add(self, event: Event, private: Private = NOTHING_PRIVATE) -> None:
        if event.version > MAX_EVENTS and not isinstance(event, Resigned | Aborted):
            raise Refusal(
                Code.GAME_TOO_LONG,
                f"A game holds {MAX_EVENTS:,} events at most. It can still be resigned, "
                "aborted and exported.",
            )
        if self.table.created.clock:
            after = fold(self.table, event, self.history.at)
            event = replace(event, deadline=deadline_after(self.history, self.table, event, after))
        event, sealed = link(event, self.table.head)
        self.table = fold(self.table, event, self.history.at)
        self.records.append(EventRecord(event.version, type_of(event), sealed, private))
        self._folded.append((event, self.table))

    @property
    def events(self) -> list[Event]:
        return [event for event, _ in self._folded]

    def remember(self, request: RequestDigest) -> None:
        """Store the request with the last event, so that a repeat finds its first answer."""
        last = self.records[-1]
        self.records[-1] = replace(last, private=replace(last.private, request=request))

    def accept(self) -> None:
        """Make it part of the history, once it is stored, unless a reader has done so first."""
        for record, (event, table) in zip(self.records, self._folded, strict=True):
            if record.version > self.history.table.version:
                self.history.add(record, event, table)
