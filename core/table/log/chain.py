"""The hash chain, which makes any change to a stored event show."""

import hashlib
from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.model.events import Event

E = TypeVar("E", bound=Event)


class Receipt(Struct, frozen=True):
    """What the server signs: that a game's chain has this hash at this version."""

    game: str
    ruleset: str
    version: int
    hash: str


def link(event: E, previous: str) -> tuple[E, bytes]:
    """The event with its hash, and its JSON as it is stored."""
    secret = getattr(event, "secret", None)
    hashed, json = _linked(replace(event, secret=None) if secret else event, secret, previous)
    return replace(event, hash=hashed), json


def link_json(stored: Mapping[str, object], previous: str) -> tuple[str, bytes]:
    """What the hash of this stored JSON must be, and the JSON with that hash."""
    hashed = dict(stored)
    hashed.pop("hash", None)
    return _linked(hashed, hashed.pop("secret", None), previous)


def _linked(hashed: object, secret: object, previous: str) -> tuple[str, bytes]:
    """The secret stands outside the hash, so that a live game can be exported without it."""
    body = canonical(hashed)
    head = hashlib.sha256(previous.encode() + body).hexdigest()
    unhashed = b"" if secret is None else b',"secret":' + canonical(secret)
    return head, b'%s,"hash":"%s"%s}' % (body[:-1], head.encode(), unhashed)
