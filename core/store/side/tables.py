"""The side store's tables, and when it last changed."""

import time
from typing import NamedTuple

from dungeonlog.core.store.database.interface import Database, Executor, select, writing


class SideTable(NamedTuple):
    """Its first column is its key, and is text."""

    name: str
    columns: dict[str, str]
    indexed: tuple[str, ...] = ()
    only_grows: bool = False
    """A restore then keeps the rows that the backup lacks."""
    since: int = 2
    """The store format that added it."""

    @property
    def key(self) -> str:
        return next(iter(self.columns))


TABLES = (
    # Erasing empties a row and keeps it: a deletion makes SQLite move other rows, and leave copies.
    SideTable("personal_texts", {"digest": "TEXT", "salt": "TEXT", "text": "BYTEA"}),
    SideTable("player_games", {"id": "TEXT", "bucket": "TEXT", "game": "TEXT"}, ("bucket", "game")),
    SideTable("rewritten_labels", {"id": "TEXT", "bucket": "TEXT"}, ("bucket",), since=3),
    SideTable(
        "apps",
        {"id": "TEXT", "name": "BYTEA", "key_digest": "TEXT", "created": "BIGINT"},
        ("key_digest",),
    ),
    SideTable(
        "player_tokens",
        {"digest": "TEXT", "app": "TEXT", "bucket": "TEXT", "player": "BYTEA", "expires": "BIGINT"},
        ("bucket",),
    ),
    SideTable(
        "webhooks",
        dict.fromkeys(("id", "app", "url", "types", "secret", "reached"), "TEXT")
        | dict.fromkeys(("failure", "sender"), "TEXT")
        | dict.fromkeys(("failures", "failing_since", "failed_at", "retry_at"), "BIGINT")
        | dict.fromkeys(("created", "leased_until"), "BIGINT"),
        ("app",),
    ),
    SideTable("webhook_cursors", {"webhook": "TEXT", "earlier": "TEXT"}, since=3),
    SideTable(
        "replaced_secrets",
        {"secret": "TEXT", "webhook": "TEXT", "expires": "BIGINT"},
        ("webhook",),
        since=3,
    ),
    SideTable(
        "first_answers",
        {"id": "TEXT", "answer": "BYTEA", "expires": "BIGINT"},
        ("expires",),
        since=3,
    ),
    SideTable("known_faults", {"game": "TEXT", "known": "BYTEA"}),
    SideTable("report_closings", {"report": "TEXT", "closing": "BYTEA"}),
    SideTable("stored_packs", {"id": "TEXT", "sha256": "TEXT", "pack": "BYTEA"}),
    SideTable(
        "signing_keys",
        {"kid": "TEXT", "created": "BIGINT", "public": "BYTEA", "private": "BYTEA"},
        only_grows=True,
    ),
)


def create_tables(transaction: Executor, found: int) -> None:
    """Those that a store of that format lacks."""
    for table in (one for one in TABLES if one.since > found):
        declared = ", ".join(f"{column} {kind}" for column, kind in table.columns.items())
        transaction.execute(f"CREATE TABLE {table.name} ({declared}, PRIMARY KEY ({table.key}))")
        for column in table.indexed:
            transaction.execute(f"CREATE INDEX {table.name}_{column} ON {table.name} ({column})")
    if found < 2:
        transaction.execute("CREATE TABLE side_store (id BIGINT PRIMARY KEY, changed BIGINT)")
        transaction.execute("INSERT INTO side_store VALUES (1, 0)")


def last_changed(database: Database) -> int:
    """In milliseconds since 1970. Rows that only came with an event do not count."""
    if database.format < 2:
        return 0
    return select(database, tuple[int], "SELECT changed FROM side_store")[0][0]


def note_change(transaction: Executor, at: int | None = None) -> None:
    ((last,),) = select(transaction, tuple[int], "SELECT changed FROM side_store")
    now = max(last + 1, time.time_ns() // 1_000_000)
    transaction.execute("UPDATE side_store SET changed = ?", [now if at is None else at])


def change_side_store(database: Database, sql: str, *values: object) -> None:
    """The statement must do no harm if it is run twice, as after a lost connection."""

    def change(transaction: Executor) -> None:
        transaction.execute(sql, values)
        note_change(transaction)

    with writing():
        database.write(change)
