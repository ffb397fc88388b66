"""Apps and their players' tokens. Keys and tokens are stored only as digests."""

import secrets
import time

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import Database, Executor, reading, select, writing
from dungeonlog.core.store.side.answers import FirstAnswer, key_reused
from dungeonlog.core.store.side.players import bucket_of, index_if_rewritten
from dungeonlog.core.store.side.tables import change_side_store, last_changed, note_change
from dungeonlog.core.store.side.webhooks import delete_webhooks
from dungeonlog.core.table.log.credentials import TOKEN_BYTES, digest
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.model.events import App

APP_KEY, PLAYER_TOKEN = "dla_", "dlp_"
"""How each begins, so that it is known for what it is wherever it is sent or leaked."""


# The row is emptied and kept, for the same reason as an erased text's.
_REVOKE = "UPDATE player_tokens SET bucket = NULL, player = NULL"
_PLAYER = """
SELECT app, name, player, expires FROM player_tokens JOIN apps ON apps.id = app
WHERE digest = ? AND player IS NOT NULL AND key_digest IS NOT NULL
"""


class KeyedApp(Struct, frozen=True):
    """An app with its key, which is shown this once."""

    id: str
    name: str
    key: str


class PlayerGrant(Struct, frozen=True):
    app: App
    player: str
    expires: int


class Apps:
    """Its calls block."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, key: IdempotencyKey | None = None) -> KeyedApp:
        app = KeyedApp(secrets.token_hex(8), name, _new(APP_KEY))
        row = app.id, name.encode(), digest(app.key), time.time_ns() // 1_000

        def insert(transaction: Executor) -> KeyedApp:
            transaction.execute("INSERT INTO apps VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", row)
            note_change(transaction)
            return app

        return FirstAnswer(self._database, key, KeyedApp).or_write(insert)

    def all(self, *, even_if_removed: bool = False) -> list[App]:
        """The oldest first."""
        return self._apps(
            f"{'true' if even_if_removed else 'key_digest IS NOT NULL'} ORDER BY created"
        )

    def find(self, app: str, *, even_if_removed: bool = False) -> App:
        live = "" if even_if_removed else " AND key_digest IS NOT NULL"
        for found in self._apps(f"id = ?{live}", app) if app.isascii() and app.isalnum() else ():
            return found
        detail = "No app has that id. `dungeonlog apps list` and /v1/apps give the ids."
        raise Refusal(Code.UNKNOWN_APP, detail)

    def with_key(self, key_digest: str) -> App | None:
        return next(iter(self._apps("key_digest = ?", key_digest)), None)

    def rotate(self, app: str, key: IdempotencyKey | None = None) -> KeyedApp:
        answer = FirstAnswer(self._database, key, KeyedApp)
        if first := answer.find():
            return first
        keyed = KeyedApp(app, self.find(app).name, _new(APP_KEY))

        def update(transaction: Executor) -> KeyedApp:
            sql = "UPDATE apps SET key_digest = ? WHERE id = ? AND key_digest IS NOT NULL"
            transaction.execute(sql, [digest(keyed.key), app])
            note_change(transaction)
            return keyed

        return answer.or_write(update)

    def remove(self, app: str) -> App:
        """Its row stays, as its games do."""
        found = self.find(app)
        self._revoke("app = ?", app)
        with writing():
            self._database.write(lambda transaction: delete_webhooks(transaction, "app", app))
        change_side_store(self._database, "UPDATE apps SET key_digest = NULL WHERE id = ?", app)
        return found

    def issue_token(
        self, app: str, player: str, expires: int, key: IdempotencyKey | None = None
    ) -> str:
        """What the key `asked` must leave out the label, so that only the token's row has it."""
        token = _new(PLAYER_TOKEN)
        row = token_id(token), app, bucket_of(app, player), player.encode(), expires

        def store(transaction: Executor) -> str:
            sql = "INSERT INTO player_tokens VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
            transaction.execute(sql, row)
            index_if_rewritten(transaction, row[0], app, player)
            note_change(transaction)
            return token

        issued = FirstAnswer(self._database, key, str).or_write(store)
        first = self.player_grant(token_id(issued)) if issued != token else None
        if first and first.player != player:
            raise key_reused()
        return issued

    def expiry_of(self, token: str) -> int:
        """Of one that was issued, even if it has been revoked."""
        sql = "SELECT expires FROM player_tokens WHERE digest = ?"
        with reading():
            return select(self._database, tuple[int], sql, token_id(token))[0][0]

    def player_grant(self, token: str) -> PlayerGrant | None:
        """Of the player token with that id, unless it is revoked. It may have expired."""
        with reading():
            rows = select(self._database, tuple[str, bytes, bytes, int], _PLAYER, token)
        grants = (
            PlayerGrant(App(app, name.decode()), who.decode(), end) for app, name, who, end in rows
        )
        return next(grants, None)

    def revoke_tokens(self, app: str, player: str) -> None:
        theirs = "bucket = ? AND app = ? AND player = ?"
        self._revoke(theirs, bucket_of(app, player), app, player.encode())

    def _revoke(self, condition: str, *values: object) -> None:
        def revoke(transaction: Executor) -> None:
            tokens = f"SELECT digest FROM player_tokens WHERE {condition}"
            transaction.execute(f"DELETE FROM rewritten_labels WHERE id IN ({tokens})", values)
            transaction.execute(f"{_REVOKE} WHERE {condition}", values)
            note_change(transaction)

        with writing():
            self._database.write(revoke)

    def last_changed(self) -> int:
        """It differs after any revocation."""
        with reading():
            return last_changed(self._database)

    def _apps(self, condition: str, *values: object) -> list[App]:
        if self._database.format < 2:
            return []
        with reading():
            rows = select(
                self._database,
                tuple[str, bytes],
                f"SELECT id, name FROM apps WHERE {condition}",
                *values,
            )
        return [App(app, name.decode()) for app, name in rows]


def token_id(token: str) -> str:
    return digest(token)[:32]


def _new(prefix: str) -> str:
    return prefix + secrets.token_hex(TOKEN_BYTES)
