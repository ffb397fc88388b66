"""The events of one request: hashed, and waiting to be stored together or not at all."""

from collections import ChainMap
from typing import TypedDict

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Chance, Draw, Play
from dungeonlog.core.engine.ruleset import AnyFact, S
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.clocks import with_clocks
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.words import require_words
from dungeonlog.core.table.log.chain import E, link, link_json
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import salted
from dungeonlog.core.table.log.records import NOTHING_PRIVATE, EventRecord, Private, RequestDigest
from dungeonlog.core.table.log.sealing import may_name, seal, texts_of, with_hashed_entropy
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import (
    Aborted,
    Adjudicated,
    Claimed,
    Erased,
    Event,
    Expired,
    Played,
    Resigned,
    Resumed,
    Rewound,
)
from dungeonlog.core.table.model.reducer import fold
from dungeonlog.core.table.model.roles import Role, holder_of
from dungeonlog.core.table.model.table import Table

MAX_EVENTS = 100_000
ALWAYS_ALLOWED = (Resigned, Aborted, Adjudicated, Resumed, Erased, Expired)
"""The events that a game takes past its limits."""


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
        self.is_repeat = False
        """If so it has no records, and `table` is as the first request left it."""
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
        if event.version > MAX_EVENTS and not isinstance(event, ALWAYS_ALLOWED):
            raise Refusal(
                Code.GAME_TOO_LONG,
                tr(
                    "A game holds {limit} events at most. It can still be resigned, aborted and "
                    "exported.",
                    limit=MAX_EVENTS,
                ),
            )
        _require_words(event)
        if self.table.created.clock:
            event = with_clocks(self.history, self.table, event)
        if self.history.erasable and not isinstance(event, Played):
            event = with_hashed_entropy(event)
            event, record = sealed_record(
                event, self.table.head, private, self.environment, self._copied(event)
            )
        else:
            event, json = link(event, self.table.head)
            record = EventRecord(event.version, type_of(event), json, private)
        self.table = fold(self.table, event, self.history.at)
        self.records.append(record)
        self._folded.append((event, self.table))

    @property
    def events(self) -> list[Event]:
        return [event for event, _ in self._folded]

    def remember(self, request: RequestDigest) -> None:
        """Store the request with the last event, so that a repeat finds its first answer."""
        if named := [digest for record in self.records for digest in may_name(record.json)]:
            known = ChainMap(texts_of(self.records), self.history.texts.known)
            request = salted(request, {one: known[one] for one in named if one in known})
        last = self.records[-1]
        self.records[-1] = replace(last, private=replace(last.private, request=request))

    def accept(self) -> None:
        """Make it part of the history, once it is stored, unless a reader has done so first."""
        for record, (event, table) in zip(self.records, self._folded, strict=True):
            if record.version > self.history.table.version:
                self.history.add(record, event, table)

    def _copied(self, event: Event) -> str | None:
        """The digest of the event's text, if it repeats an earlier event's."""
        table, texts = self.table, self.history.texts
        match event:
            case Rewound(basis="consent") if table.undo:
                return next(iter(texts.named_at(table.undo.version)), None)
            case Rewound(basis="ruling"):
                return next(iter(self.records[-1].texts), None)
            case Claimed(seat=int(seat)) if table.seats[seat].open:
                return None
            case Claimed() if (holder := table.holder(event.seat)) and holder.name == event.name:
                return texts.name_of(holder_of(event.seat))
        return None


def _require_words(event: Event) -> None:
    # An agreed rewind only repeats its request's reason.
    if not (isinstance(event, Played) or (isinstance(event, Rewound) and event.basis == "consent")):
        for field in ("reason", "claim", "note"):
            require_words(field, getattr(event, field, None))


def sealed_record(
    event: E, previous: str, private: Private, environment: Environment, copied: str | None = None
) -> tuple[E, EventRecord]:
    """The event with its hash, and its record in an erasable game."""
    stored = msgspec.to_builtins(event)
    texts = seal(stored, lambda: environment.random_hex(16), copied)
    head, json = link_json(stored, previous)
    return replace(event, hash=head), EventRecord(
        event.version, type_of(event), json, private, texts
    )
