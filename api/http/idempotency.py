"""The `Idempotency-Key` header."""

import re

from litestar.types import HTTPScope
from msgspec import Struct

from dungeonlog.api.http.requests import header
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import RequestDigest
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_KEY_LENGTH = 255
MIN_ANONYMOUS_KEY_LENGTH = 32
ANONYMOUS_KEY_HOURS = 24
_QUOTED = re.compile(r'"(?:[^"\\]|\\["\\])+"')


def idempotency_key(scope: HTTPScope, token: str | None, history: History | None) -> str | None:
    if (sent := header(scope, b"idempotency-key")) is None:
        return None
    # The header's specification puts the key in quotes, and most clients do not. Release 0.1.0
    # took the quotes for part of the key.
    quoted = _QUOTED.fullmatch(sent) and not (
        history and _key_digest(token, sent) in history.requests
    )
    key = re.sub(r"\\(.)", r"\1", sent[1:-1]) if quoted else sent
    if not 0 < len(key) <= MAX_KEY_LENGTH:
        detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    return key


def request_digest(
    scope: HTTPScope, token: str | None, body: Struct, history: History | None
) -> RequestDigest | None:
    if (key := idempotency_key(scope, token, history)) is None:
        return None
    asked = canonical([scope["path"], body]).decode()
    return RequestDigest(_key_digest(token, key), digest(asked)[:16])


def require_unguessable_key(scope: HTTPScope) -> None:
    """With no credential, the key alone is enough to be given the same tokens again."""
    if (key := idempotency_key(scope, None, None)) and len(key) < MIN_ANONYMOUS_KEY_LENGTH:
        raise Refusal(
            Code.MALFORMED_REQUEST,
            "With no token, an Idempotency-Key must be random, and have at least "
            f"{MIN_ANONYMOUS_KEY_LENGTH} characters. A UUID will do.",
        )


def require_recent(first_sent: str, now: str) -> None:
    if parse_timestamp(now) - parse_timestamp(first_sent) > ANONYMOUS_KEY_HOURS * 3_600_000:
        detail = f"With no token, an Idempotency-Key is good for {ANONYMOUS_KEY_HOURS} hours."
        raise Refusal(Code.KEY_REUSED, f"{detail} Take a new one.")


def _key_digest(token: str | None, key: str) -> str:
    """Part of a digest is ample to tell requests apart, and is stored with every action."""
    return digest(f"{token}\n{key}")[:32]
