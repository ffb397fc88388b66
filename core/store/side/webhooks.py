"""Webhooks, and how far each has got. Times are in milliseconds since 1970."""

import base64
import secrets
import time
from collections.abc import Sequence
from typing import Literal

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
from dungeonlog.core.store.side.answers import FirstAnswer
from dungeonlog.core.store.side.tables import note_change
from dungeonlog.core.table.log.idempotency import IdempotencyKey

MAX_WEBHOOKS = 10
"""For each app, and for the operator."""
SECRET_PREFIX = "whsec_"
OVERLAP_SECONDS = 86_400
"""For so long a replaced secret still signs."""
MAX_SIGNATURES = 5
KEPT_CURSORS = 16

_FIELDS = """
id, app, url, types, secret, reached, failures, failing_since, failed_at, failure, retry_at
"""
_DUE = f"""
SELECT {_FIELDS} FROM webhooks WHERE retry_at <= ? AND (sender = ? OR leased_until < ?)
AND (app = '' OR app IN (SELECT id FROM apps WHERE key_digest IS NOT NULL))
"""
_SECRETS = f"""
SELECT secret, {2**62} AS expires FROM webhooks WHERE id = ?
UNION ALL SELECT secret, expires FROM replaced_secrets WHERE webhook = ? AND expires > ?
ORDER BY expires DESC LIMIT {MAX_SIGNATURES}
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


class AddedWebhook(Struct, frozen=True):
    """A webhook, and the secret that signs its deliveries, which is shown this once."""

    id: str
    secret: str


class ResumedWebhook(Struct, frozen=True):
    """The webhook, which now gets the entries after `cursor`."""

    id: str
    cursor: str


class Webhooks:
    """Its calls block. Progress is no change of the side store, so it never stops a restore."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        app: str | None,
        url: str,
        types: Sequence[str],
        cursor: str,
        key: IdempotencyKey | None = None,
    ) -> AddedWebhook:
        new = Webhook(secrets.token_hex(8), app or "", url, " ".join(types), _new_secret(), cursor)

        def insert(transaction: Executor) -> AddedWebhook:
            sql = "SELECT id FROM webhooks WHERE app = ? AND id <> ?"
            if len(transaction.execute(sql, [new.app, new.id])) >= MAX_WEBHOOKS:
                detail = f"You have your limit of {MAX_WEBHOOKS} webhooks. Delete one first."
                raise Refusal(Code.TOO_MANY_WEBHOOKS, detail)
            transaction.execute(
                f"INSERT INTO webhooks ({_FIELDS}, created, sender, leased_until) "
                f"VALUES {placeholders(1, 14)} ON CONFLICT DO NOTHING",
                [*msgspec.structs.astuple(new), time.time_ns() // 1_000, "", 0],
            )
            _keep_cursor(transaction, new.id, cursor)
            note_change(transaction)
            return AddedWebhook(new.id, new.secret)

        return FirstAnswer(self._database, key, AddedWebhook).or_write(insert)

    def of(self, app: str | None) -> list[Webhook]:
        """The oldest first."""
        sql = f"SELECT {_FIELDS} FROM webhooks WHERE app = ? ORDER BY created"
        with reading():
            return select(self._database, Webhook, sql, app or "")

    def all(self) -> list[Webhook]:
        with reading():
            return select(self._database, Webhook, f"SELECT {_FIELDS} FROM webhooks")

    def remove(self, app: str | None, webhook: str) -> None:
        with reading():
            _owned(self._database, app, webhook)
        with writing():
            self._database.write(lambda transaction: delete_webhooks(transaction, "id", webhook))

    def replace_secret(
        self, app: str | None, webhook: str, key: IdempotencyKey | None = None
    ) -> AddedWebhook:
        secret, now = _new_secret(), now_ms()

        def replace(transaction: Executor) -> AddedWebhook:
            if (old := _owned(transaction, app, webhook).secret) != secret:
                transaction.execute("DELETE FROM replaced_secrets WHERE expires <= ?", [now])
                row = old, webhook, now + OVERLAP_SECONDS * 1000
                transaction.execute("INSERT INTO replaced_secrets VALUES (?, ?, ?)", row)
                sql = "UPDATE webhooks SET secret = ? WHERE id = ?"
                transaction.execute(sql, [secret, webhook])
                note_change(transaction)
            return AddedWebhook(webhook, secret)

        return FirstAnswer(self._database, key, AddedWebhook).or_write(replace)

    def signing_secrets(self, webhook: str, now: int) -> list[str]:
        """The newest first."""
        with reading():
            rows = select(self._database, tuple[str, int], _SECRETS, webhook, webhook, now)
        return [secret for secret, _ in rows]

    def resume(
        self, app: str | None, webhook: str, key: IdempotencyKey | None = None
    ) -> ResumedWebhook:
        def resume(transaction: Executor) -> ResumedWebhook:
            cursor = _owned(transaction, app, webhook).reached
            transaction.execute(
                "UPDATE webhooks SET failures = 0, failing_since = NULL, retry_at = ? WHERE id = ?",
                [now_ms(), webhook],
            )
            return ResumedWebhook(webhook, cursor)

        return FirstAnswer(self._database, key, ResumedWebhook).or_write(resume)

    def move(self, webhook: Webhook, cursor: str) -> None:
        self._update(webhook, "reached = ?", [cursor], "reached = ?", [webhook.reached])

    def cursors(self, webhook: Webhook) -> list[str]:
        """Its own and some earlier ones, newest first, in case the log has lost their entries."""
        with reading():
            return [webhook.reached, *reversed(_earlier_cursors(self._database, webhook.id))]

    def leased_until(self, webhook: Webhook) -> int:
        sql = "SELECT leased_until FROM webhooks WHERE id = ?"
        with reading():
            rows = select(self._database, tuple[int], sql, webhook.id)
        return rows[0][0] if rows else 0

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

        def save(transaction: Executor) -> bool:
            sql = "SELECT reached FROM webhooks WHERE id = ? AND sender = ?"
            for (stored,) in select(transaction, tuple[str], sql, webhook.id, sender):
                # A fail-over may have lost the new cursor's entry, but not the stored one's.
                _keep_cursor(transaction, webhook.id, stored)
                sql = f"UPDATE webhooks SET {changes} WHERE id = ?"
                transaction.execute(sql, [*values, webhook.id])
                return True
            return False

        with writing():
            return self._database.write(save)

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


def delete_webhooks(transaction: Executor, column: Literal["id", "app"], value: str) -> None:
    chosen = f"FROM webhooks WHERE {column} = ?"
    for table in ("webhook_cursors", "replaced_secrets"):
        transaction.execute(f"DELETE FROM {table} WHERE webhook IN (SELECT id {chosen})", [value])
    transaction.execute(f"DELETE {chosen}", [value])
    note_change(transaction)


def suspend_webhooks(transaction: Executor, cause: str) -> None:
    """Until each is resumed. A sender that is at work loses its lease."""
    sql = "UPDATE webhooks SET retry_at = NULL, failed_at = ?, failure = ?, sender = ''"
    transaction.execute(sql, [now_ms(), cause])


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def _owned(source: Executor, app: str | None, webhook: str) -> Webhook:
    for one in select(source, Webhook, f"SELECT {_FIELDS} FROM webhooks WHERE app = ?", app or ""):
        if one.id == webhook:
            return one
    detail = "You have no webhook with that id. /v1/webhooks lists yours."
    raise Refusal(Code.UNKNOWN_WEBHOOK, detail)


def _earlier_cursors(source: Executor, webhook: str) -> list[str]:
    sql = "SELECT earlier FROM webhook_cursors WHERE webhook = ?"
    return [one for (row,) in select(source, tuple[str], sql, webhook) for one in row.split()]


def _keep_cursor(transaction: Executor, webhook: str, cursor: str) -> None:
    """The first is kept for good, so that it never goes back beyond where it began."""
    first, *later = dict.fromkeys([*_earlier_cursors(transaction, webhook), cursor])
    transaction.execute(
        "INSERT INTO webhook_cursors VALUES (?, ?) "
        "ON CONFLICT (webhook) DO UPDATE SET earlier = excluded.earlier",
        [webhook, " ".join([first, *later[-KEPT_CURSORS:]])],
    )


def _new_secret() -> str:
    return SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
