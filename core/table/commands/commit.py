"""The events of one request: hashed, and waiting to be stored together or not at all."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal, TypeAlias, TypedDict

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Chance, Draw, Play
from dungeonlog.core.engine.reporting import ReportedDraws, UnansweredDraw, Value
from dungeonlog.core.engine.ruleset import AnyFact, GameState
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.clocks import with_clocks
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.validation import Draws, require_words
from dungeonlog.core.table.log.chain import E, link, link_json
from dungeonlog.core.table.log.credentials import TOKEN_BYTES
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey, salted
from dungeonlog.core.table.log.identity import NOBODY, Identity
from dungeonlog.core.table.log.records import NOTHING_PRIVATE, EventRecord, Private, RequestDigest
from dungeonlog.core.table.log.script import Move
from dungeonlog.core.table.log.sealing import may_name, seal, texts_of, with_hashed_entropy
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import (
    Aborted,
    Adjudicated,
    CalledOff,
    Claimed,
    Erased,
    Event,
    Expired,
    Played,
    RematchEnded,
    Resigned,
    Resumed,
    Rewound,
)
from dungeonlog.core.table.model.reducer import fold
from dungeonlog.core.table.model.roles import Role, holder_of
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.draw_questions import refusal_for

MAX_EVENTS = 100_000
ALWAYS_ALLOWED = (Resigned, Aborted, Adjudicated, Resumed, Erased, Expired, CalledOff, RematchEnded)
"""The events that a game takes past its limits."""

Rules: TypeAlias = Callable[[Chance], Play[GameState]]
Purpose: TypeAlias = Literal["play", "rehearse", "verify"]
"""A rehearsal may replay, and `verify` must pass, what an older release allowed. So a limit that
came later names the purposes for which it holds. To `verify` is to decide the first event alone.
"""


class Stamp(TypedDict):
    version: int
    at: str
    actor: str
    salt: str


class DecidedFields(TypedDict):
    rules_version: int
    facts: tuple[AnyFact, ...]
    draws: tuple[Draw, ...]
    attested: bool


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
        self,
        history: History,
        role: Role,
        environment: Environment,
        script: Chance | None = None,
        caller: Identity = NOBODY,
        key: IdempotencyKey | None = None,
        purpose: Purpose = "play",
    ) -> None:
        self.history = history
        self.role = role
        self.environment = environment
        self.caller = caller
        self.purpose = purpose
        self.table = history.table
        self.events: list[Event] = []
        self.records: list[EventRecord] = []
        self.private = NOTHING_PRIVATE
        """What is to be stored beside the next event."""
        self.is_repeat = False
        """If so it has no records, and `table` is as the first request left it."""
        self._tables: list[Table] = []
        self._script, self._key = script, key

    @cached_property
    def token(self) -> str:
        """The one that this request issues, if it issues any. A repeat gets the same."""
        if key := self._key:
            return self.history.indexes.credentials.derive_token(key.token or "", key.key)
        return self.environment.random_hex(TOKEN_BYTES)

    def stamp(self) -> Stamp:
        return stamp(self.table.version + 1, self.role, self.environment)

    def decided(
        self, rules: Rules, dice: Dice, move: Move | None, draws: Draws = UNSET
    ) -> DecidedFields:
        """`verify` runs the rules by itself, as it must tell a corrected rule from a fault."""
        table = self.table
        outcome: DecidedFields = {
            "rules_version": table.ruleset.rules_version,
            "facts": (),
            "draws": (),
            "attested": table.is_reported,
        }
        if self.purpose != "verify":
            play = self._played(rules, dice, move, draws)
            outcome["facts"], outcome["draws"] = tuple(play.facts), tuple(play.draws)
        return outcome

    def _played(self, rules: Rules, dice: Dice, move: Move | None, draws: Draws) -> Play[GameState]:
        if self.table.is_reported and self._script is None:
            return _as_reported(self.table, rules, draws or ())
        if draws:
            detail = tr("The server draws in this game. Leave `draws` out.")
            raise Refusal(Code.IMPOSSIBLE_DRAW, detail)
        followed = self.history.indexes.script
        return rules(self._script or (followed.chance(move, dice) if followed else dice.chance()))

    def add(self, event: Event) -> None:
        if event.version > MAX_EVENTS and not isinstance(event, ALWAYS_ALLOWED):
            raise Refusal(
                Code.GAME_TOO_LONG,
                tr(
                    "A game holds {limit} events at most. It can still be resigned, aborted and "
                    "exported.",
                    limit=MAX_EVENTS,
                ),
            )
        if not isinstance(event, Erased):
            self.table.require_own()
        _require_words(event)
        before, private = self.table, self.private
        is_sealed = self.history.erasable and not isinstance(event, Played)
        event = with_hashed_entropy(event) if is_sealed else event
        after = fold(before, event, self.history.at)
        if before.created.clock:
            event, after = with_clocks(self.history, before, event, after)
        if is_sealed:
            event, record = sealed_record(
                event, before.head, private, self.environment, self._copied(event)
            )
        else:
            event, json = link(event, before.head)
            record = EventRecord(event.version, type_of(event), json, private)
        self.table, self.private = replace(after, head=event.hash), NOTHING_PRIVATE
        self.events.append(event)
        self.records.append(record)
        self._tables.append(self.table)

    def remember(self, request: RequestDigest) -> None:
        """Store the request with the last event, so that a repeat finds its first answer."""
        if named := [digest for record in self.records for digest in may_name(record.json)]:
            known = ChainMap(texts_of(self.records), self.history.indexes.texts.known)
            request = salted(request, {one: known[one] for one in named if one in known})
        last = self.records[-1]
        self.records[-1] = replace(last, private=replace(last.private, request=request))

    def accept(self) -> None:
        """Make it part of the history, once it is stored, unless a reader has done so first."""
        for record, event, table in zip(self.records, self.events, self._tables, strict=True):
            if record.version > self.history.table.version:
                self.history.add(record, event, table)

    def _copied(self, event: Event) -> str | None:
        """The digest of the event's text, if it repeats an earlier event's."""
        table, texts = self.table, self.history.indexes.texts
        match event:
            case Rewound(basis="consent") if table.undo:
                return next(iter(texts.named_at(table.undo.version)), None)
            case Rewound(basis="ruling"):
                return next(iter(self.records[-1].texts), None)
            case Claimed(seat=int(seat)) if table.seats[seat].open or event.player:
                return None
            case Claimed() if (holder := table.holder(event.seat)) and holder.name == event.name:
                return texts.name_of(holder_of(event.seat))
        return None


def _as_reported(table: Table, rules: Rules, entered: Sequence[Value]) -> Play[GameState]:
    try:
        play = rules(chance := ReportedDraws(entered))
    except UnansweredDraw as draw:
        raise refusal_for(table, draw) from None
    if chance.left:
        detail = tr(
            "That is more than the rules draw here. Leave out the last {n}.", n=len(chance.left)
        )
        raise Refusal(Code.IMPOSSIBLE_DRAW, detail)
    return play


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
