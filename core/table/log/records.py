"""An event as it is kept: its hashed JSON, and what is stored beside it but never leaves."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct
from msgspec.json import Decoder

from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.shapes import Shapes, union
from dungeonlog.core.table.model.events import EVENT_TYPES, Event


class Grant(Struct, frozen=True, omit_defaults=True):
    """The hash of a token or invite for a seat, or else for the referee. It ends the last."""

    digest: str
    seat: int | None = None
    invite: bool = False


class RequestDigest(Struct, frozen=True, array_like=True, gc=False):
    """Digests of an idempotency key with its credential, and of what was asked under it."""

    key: str
    body: str


class Private(Struct, frozen=True, omit_defaults=True, gc=False):
    grants: tuple[Grant, ...] = ()
    request: RequestDigest | None = None
    next_secret: str | None = None
    due: int | None = None
    """From when the game may need a bot or its clock, so that a start need not load it."""
    pepper: str | None = None
    """What tokens are derived from, where a repeated request must get the same one."""


NOTHING_PRIVATE = Private()


class EventRecord(Struct, frozen=True, gc=False):
    version: int
    type: str
    json: bytes
    private: Private = NOTHING_PRIVATE


@cache
def event_decoder(ruleset: AnyRuleset) -> Callable[[bytes], Event]:
    return Decoder(Shapes(ruleset).of(union(EVENT_TYPES))).decode
