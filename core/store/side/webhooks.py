"""Webhooks, and how far each has got. Times are in milliseconds since 1970."""

import base64
import secrets
import time
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import (
    Database,
    Executor,
    placeholders,
    reading,
    select,
    writing,
)
from dungeonlog.core.store.side.tables import change_side_store, note_change

MAX_WEBHOOKS = 10
"""For each app, and for the operator."""
SECRET_PREFIX = "whsec_"

_FIELDS = """
id, app, url, types, secret, reached, failures, failing_since, failed_at, failure, retry_at
"""
_DUE = f"""
SELECT {_FIELDS} FROM webhooks WHERE retry_at <= ? AND (sender = ? OR leased_until < ?)
AND (app = '' OR app IN (SELECT id FROM apps WHERE key_digest IS NOT NULL))
"""
_LATEST = """
SELECT app, coalesce((SELECT max(place) FROM feed_index WHERE audience = app), 0) FROM webhooks
"""


class Webhook(Struct, frozen=True, array_like=True):
    id: str
    app: str
    """Empty for the operator's."""
    url: str
    types: str
    """With spaces between them, or empty for all."""
    secret: str
    reached: str
    """The feed's cursor, up to which all is delivered."""
    failures: int = 0
    """Since the last delivery."""
    failing_since: int | None = None
    failed_at: int | None = None
    failure: str | None = None
    retry_at: int | None = 0
    """None once it is suspended."""


class Webhooks:
    """Its calls block. Progress is no change of the side store, so it never stops a restore."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, app: str | None, url: str, types: Sequence[str], cursor: str) -> Webhook:
        secret = SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
        new = Webhook(secrets.token_hex(8), app or "", url, " ".join(types), secret, cursor)

        def insert(transaction: Executor) -> bool:
            sql = "SELECT id FROM webhooks WHERE app = ? AND id <> ?"
            if len(transaction.execute(sql, [new.app, new.id])) >= MAX_WEBHOOKS:
                return False
            transaction.execute(
                f"INSERT INTO webhooks ({_FIELDS}, created, sender, leased_until) "
                f"VALUES {placeholders(1, 14)} ON CONFLICT DO NOTHING",
                [*msgspec.structs.astuple(new), time.time_ns() // 1_000, "", 0],
            )
            note_change(transaction)
            return True

        with writing():
            if self._database.write(insert):
                return new
        detail = f"You have your limit of {MAX_WEBHOOKS} webhooks. Delete one first."
        raise Refusal(Code.TOO_MANY_WEBHOOKS, detail)

    def of(self, app: str | None) -> list[Webhook]:
        """The oldest first."""
        sql = f"SELECT {_FIELDS} FROM webhooks WHERE app = ? ORDER BY created"
        with reading():
            return select(self._database, Webhook, sql, app or "")

    def all(self) -> list[Webhook]:
        with reading():
            return select(self._database, Webhook, f"SELECT {_FIELDS} FROM webhooks")

    def remove(self, app: str | None, webhook: str) -> None:
        if all(one.id != webhook for one in self.of(app)):
            detail = "You have no webhook with that id. /v1/webhooks lists yours."
            raise Refusal(Code.UNKNOWN_WEBHOOK, detail)
        change_side_store(self._database, "DELETE FROM webhooks WHERE id = ?", webhook)

    def suspend_all(self, cause: str) -> None:
        """Until each is resumed. A sender that is at work loses its lease."""
        sql = "UPDATE webhooks SET retry_at = NULL, failed_at = ?, failure = ?, sender = ''"
        values = time.time_ns() // 1_000_000, cause
        with writing():
            self._database.write(lambda transaction: transaction.execute(sql, values))

    def move(self, webhook: Webhook, cursor: str) -> None:
        self._update(webhook, "reached = ?", [cursor], "reached = ?", [webhook.reached])

    def due(self, sender: str, now: int) -> list[Webhook]:
        """Those that wait neither for a retry nor for another sender."""
        with reading():
            return select(self._database, Webhook, _DUE, now, sender, now)

    def latest_offsets(self) -> dict[str, int]:
        """For each app with a webhook, where in the log its last change is."""
        with reading():
            return dict(select(self._database, tuple[str, int], _LATEST))

    def lease(self, webhook: Webhook, sender: str, now: int, until: int) -> bool:
        """Take or renew it. False if another sender has it or has moved it, or it is gone."""
        return self._update(
            webhook,
            "sender = ?, leased_until = ?",
            [sender, until],
            "reached = ? AND failures = ? AND retry_at IS NOT NULL "
            "AND (sender = ? OR leased_until < ?)",
            [webhook.reached, webhook.failures, sender, now],
        )

    def save(self, webhook: Webhook, sender: str, until: int) -> bool:
        """Store its progress and renew the lease. False if another has taken it, or it is gone."""
        progress = Webhook.__struct_fields__[Webhook.__struct_fields__.index("reached") :]
        changes = "".join(f"{name} = ?, " for name in progress) + "leased_until = ?"
        values = [*(getattr(webhook, name) for name in progress), until]
        return self._update(webhook, changes, values, "sender = ?", [sender])

    def _update(
        self,
        webhook: Webhook,
        changes: str,
        values: Sequence[object],
        condition: str,
        expected: Sequence[object],
    ) -> bool:
        def update(transaction: Executor) -> bool:
            sql = f"SELECT id FROM webhooks WHERE id = ? AND {condition}"
            if found := transaction.execute(sql, [webhook.id, *expected]):
                sql = f"UPDATE webhooks SET {changes} WHERE id = ?"
                transaction.execute(sql, [*values, webhook.id])
            return bool(found)

        with writing():
            return self._database.write(update)
