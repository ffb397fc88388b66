"""The hash chain, which makes any change to a stored event show."""

import hashlib
from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.table.events import Event

E = TypeVar("E", bound=Event)

# The secret stands outside the hash, so that a live game can be exported without it.
UNHASHED = ("hash", "secret")


def _link(previous: str, body: bytes) -> str:
    return hashlib.sha256(previous.encode() + body).hexdigest()


def seal(event: E, previous: str) -> tuple[E, bytes]:
    """The event with its hash, and its JSON as it is stored."""
    secret = getattr(event, "secret", None)
    body = canonical(replace(event, secret=None) if secret else event)
    link = _link(previous, body)
    unhashed = canonical({"hash": link, "secret": secret} if secret else {"hash": link})
    return replace(event, hash=link), body[:-1] + b"," + unhashed[1:]


def hash_of(stored: Mapping[str, object], previous: str) -> str:
    """What the hash of this stored JSON must be."""
    hashed = dict(stored)
    for name in UNHASHED:
        hashed.pop(name, None)
    return _link(previous, canonical(hashed))
