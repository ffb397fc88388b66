"""The first answer to each request that has an idempotency key, and no event to keep it with.

An answer may hold a key or token, so it is encrypted under the caller's credential and idempotency
key, neither of which is stored. What was asked is not stored either: it is the associated data.
"""

import hmac
import secrets
import time
from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import Database, Executor, reading, select, writing
from dungeonlog.core.table.log.idempotency import IdempotencyKey

T = TypeVar("T")

IN_GAME_SECONDS = 3_600
"""Anyone can come by a game's token, so what it adds here must not stay."""
_NONCE_BYTES = 12


class FirstAnswer(Generic[T]):
    """With no key, every request is a first one. Its calls block."""

    def __init__(
        self, database: Database, key: IdempotencyKey | None, shape: type[T], game: str = ""
    ) -> None:
        self._database, self._key, self._shape, self._game = database, key, shape, game

    def find(self) -> T | None:
        with reading():
            return self._stored(self._database, self._key) if self._key else None

    def or_write(self, work: Callable[[Executor], T]) -> T:
        """The work and its answer are stored together, or neither is."""

        def write(transaction: Executor) -> T:
            if self._key is None:
                return work(transaction)
            if (first := self._stored(transaction, self._key)) is None:
                self._store(transaction, self._key, first := work(transaction))
            return first

        with writing():
            return self._database.write(write)

    def or_make(self, make: Callable[[], T]) -> T:
        """For work that does no harm if it is done twice, before its answer is stored."""
        if (first := self.find()) is not None:
            return first
        made = make()
        return self.or_write(lambda _: made) if self._key else made

    def _stored(self, source: Executor, key: IdempotencyKey) -> T | None:
        # The library is slow to import, and most runs do without it.
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        sql = "SELECT answer FROM first_answers WHERE id = ?"
        for (stored,) in select(source, tuple[bytes], sql, self._derived(key, "id").hex()):
            cipher = AESGCM(self._derived(key, "cipher"))
            try:
                answer = cipher.decrypt(stored[:_NONCE_BYTES], stored[_NONCE_BYTES:], key.asked)
            except InvalidTag:
                raise key_reused() from None
            return msgspec.json.decode(answer, type=self._shape)
        return None

    def _store(self, transaction: Executor, key: IdempotencyKey, answer: T) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        cipher, nonce = AESGCM(self._derived(key, "cipher")), secrets.token_bytes(_NONCE_BYTES)
        stored = nonce + cipher.encrypt(nonce, msgspec.json.encode(answer), key.asked)
        now = time.time_ns() // 1_000_000
        expires = now + IN_GAME_SECONDS * 1000 if self._game else None
        transaction.execute("DELETE FROM first_answers WHERE expires < ?", [now])
        row = self._derived(key, "id").hex(), stored, expires
        transaction.execute("INSERT INTO first_answers VALUES (?, ?, ?)", row)

    def _derived(self, key: IdempotencyKey, purpose: str) -> bytes:
        return hmac.digest(key.secret.encode(), f"{purpose} {self._game}".encode(), "sha256")


def key_reused() -> Refusal:
    detail = "This Idempotency-Key was used for another request. Take a new key for each."
    return Refusal(Code.KEY_REUSED, detail)
