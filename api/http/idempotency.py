"""The `Idempotency-Key` header."""

import re

from litestar.types import HTTPScope

from dungeonlog.api.http.requests import header
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_KEY_LENGTH = 255
MIN_ANONYMOUS_KEY_LENGTH = 32
ANONYMOUS_KEY_HOURS = 24
_QUOTED = re.compile(r'"(?:[^"\\]|\\["\\])+"')


def idempotency_key(scope: HTTPScope, token: str | None, body: object) -> IdempotencyKey | None:
    if (sent := header(scope, b"idempotency-key")) is None:
        return None
    # The header's specification puts the key in quotes, and most clients do not.
    key = re.sub(r"\\(.)", r"\1", sent[1:-1]) if _QUOTED.fullmatch(sent) else sent
    if not 0 < len(key) <= MAX_KEY_LENGTH:
        detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    return IdempotencyKey(token, key, canonical([scope["path"], body]))


def require_unguessable(key: IdempotencyKey | None) -> None:
    """With no credential, the key alone is enough to be given the same tokens again."""
    if key and key.token is None and len(key.key) < MIN_ANONYMOUS_KEY_LENGTH:
        raise Refusal(
            Code.MALFORMED_REQUEST,
            "With no token, an Idempotency-Key must be random, and have at least "
            f"{MIN_ANONYMOUS_KEY_LENGTH} characters. A UUID will do.",
        )


def require_recent(first_sent: str, now: str) -> None:
    if parse_timestamp(now) - parse_timestamp(first_sent) > ANONYMOUS_KEY_HOURS * 3_600_000:
        detail = f"With no token, an Idempotency-Key is good for {ANONYMOUS_KEY_HOURS} hours."
        raise Refusal(Code.KEY_REUSED, f"{detail} Take a new one.")
