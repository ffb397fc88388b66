"""An event as it is kept: its hashed JSON, and what is stored beside it but never leaves."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.ruleset import AnyRuleset, Result
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.table.log.script import Script
from dungeonlog.core.table.model.events import EVENT_TYPES, Erased, Event, Played
from dungeonlog.core.table.model.table import Status


class Grant(Struct, frozen=True, omit_defaults=True):
    """The hash of a token or invite for a seat, or else for the referee or the `creator`."""

    digest: str
    seat: int | None = None
    invite: bool = False
    creator: bool = False
    revocable: bool = False
    """A player token obtained it, and it ends with that."""


class RequestDigest(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Digests of an idempotency key with its credential, and of what was asked under it."""

    key: str
    body: str
    salted_by: tuple[str, ...] = ()
    """The personal texts whose salts are in `body`, so that it cannot help to guess them."""


ChangeType: TypeAlias = Literal[
    "created", "erased", "finished", "timed_out", "dispute", "undo", "turn", "changed"
]


class CommitSummary(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What a commit did, so that the feed need not load the game. It holds no personal text."""

    type: ChangeType
    status: Status
    to_act: tuple[int, ...]
    app: str | None = None
    deadline: str | None = None
    result: Result | None = None
    to_vote: tuple[int, ...] = ()


class Private(Struct, frozen=True, omit_defaults=True, gc=False):
    grants: tuple[Grant, ...] = ()
    request: RequestDigest | None = None
    next_secret: str | None = None
    due: int | None = None
    """From when the game may need a bot or its clock, so that a start need not load it."""
    pepper: str | None = None
    """What tokens are derived from, where a repeated request must get the same one."""
    change: CommitSummary | None = None
    """The last record of a commit has it, and the others are `continued`. Old ones have neither."""
    continued: bool = False
    script: Script | None = None
    """From this record on, draws follow another game's."""
    imported: bool = False
    """On the first record of a game that was played on another server."""


NOTHING_PRIVATE = Private()


class PersonalText(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The text behind a digest, which is the SHA-256 of `salt` and then `text`."""

    salt: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]
    text: str

    @property
    def digest(self) -> str:
        return hashlib.sha256((self.salt + self.text).encode()).hexdigest()


Texts: TypeAlias = Mapping[str, PersonalText]
"""By digest."""
NO_TEXTS: Texts = MappingProxyType({})

PLAYED = type_of(Played)
"""The type of nearly every record. Such a one names no personal text."""


class EventRecord(Struct, frozen=True, gc=False):
    version: int
    type: str
    json: bytes
    private: Private = NOTHING_PRIVATE
    texts: Texts = NO_TEXTS
    """Those that it brings, which are stored beside the log."""

    @property
    def erases(self) -> tuple[str, ...]:
        """The digests of the texts that it deletes."""
        if self.type == type_of(Erased):
            # Whoever loads a damaged event reports it.
            with suppress(ValueError):
                return msgspec.json.decode(self.json, type=Erased).digests
        return ()

    @property
    def size(self) -> int:
        """What it adds to a replay, in bytes."""
        return len(self.json) + (len(msgspec.json.encode(dict(self.texts))) if self.texts else 0)


class EventDecoders(NamedTuple):
    event: Callable[[bytes], Event]
    played: Callable[[bytes], Event]
    """Quicker, as it need not first search the JSON for its `type`, which stands near the end."""


@cache
def event_decoders(ruleset: AnyRuleset) -> EventDecoders:
    exact = ExactTypes(ruleset).of
    return EventDecoders(Decoder(exact(union(EVENT_TYPES))).decode, Decoder(exact(Played)).decode)
