"""Read models in a SQLite file of their own."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from pathlib import Path

from dungeonlog.core.store.backends.sqlite_lock import WriteLock
from dungeonlog.projections.store.entries import Changes
from dungeonlog.projections.store.interface import unavailable

FILE = "read-models.sqlite"

# A power cut may lose the last writes, and their offset with them, so they need no sync.
_NO_SYNC = "PRAGMA synchronous = NORMAL"
_IS_SET_UP = "SELECT 1 FROM sqlite_master WHERE name = 'counts'"
_SET_UP = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS labels (projection TEXT PRIMARY KEY, label BLOB) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS entries (
    build TEXT, game TEXT, entry BLOB, PRIMARY KEY (build, game));
CREATE TABLE IF NOT EXISTS listings (
    build TEXT, listing TEXT, member TEXT, PRIMARY KEY (build, listing, member)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS counts (
    build TEXT, tally TEXT, field TEXT, n INTEGER, PRIMARY KEY (build, tally, field)) WITHOUT ROWID;
"""
_KEYS = {
    "entries": "build, game",
    "listings": "build, listing, member",
    "counts": "build, tally, field",
}
_DROP_AT_ONCE = 5_000


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._lock = threading.Lock()
        self._write_lock = WriteLock(self._path)
        self._idle: list[sqlite3.Connection] = []

    def build_state(self, projection: str) -> bytes | None:
        with self._database() as database:
            return _build_state(database, projection)

    def write(
        self, projection: str, expected: bytes | None, state: bytes, build: str, changes: Changes
    ) -> bool:
        with self._database() as database, self._write_lock.held(), database:
            database.execute("BEGIN IMMEDIATE")
            if _build_state(database, projection) != expected:
                return False
            database.execute("REPLACE INTO labels VALUES (?, ?)", (projection, state))
            for statement, rows in (
                ("REPLACE INTO entries VALUES (?, ?, ?)", changes.entries.items()),
                (
                    "DELETE FROM listings WHERE (build, listing, member) = (?, ?, ?)",
                    changes.unlisted,
                ),
                ("REPLACE INTO listings VALUES (?, ?, ?)", changes.listed),
            ):
                database.executemany(statement, ((build, *row) for row in rows))
            database.executemany(
                "INSERT INTO counts VALUES (?, ?, ?, ?) "
                "ON CONFLICT (build, tally, field) DO UPDATE SET n = n + excluded.n",
                ((build, *place, n) for place, n in changes.counts.items() if n),
            )
            database.executemany(
                "DELETE FROM counts WHERE (build, tally, field, n) = (?, ?, ?, 0)",
                ((build, *place) for place, n in changes.counts.items() if n),
            )
            return True

    def entries(self, build: str, games: Sequence[str]) -> list[bytes | None]:
        query = (
            "SELECT game, entry FROM entries "
            "WHERE build = ? AND game IN (SELECT value FROM json_each(?))"
        )
        with self._database() as database:
            found = dict(database.execute(query, (build, json.dumps(games))))
        return [found.get(game) for game in games]

    def listed(
        self, build: str, listings: Set[str], after: str | None, limit: int, *, descending: bool
    ) -> set[str]:
        beyond, order, start = ("<", "DESC", "~") if descending else (">", "ASC", "")
        query = (
            f"SELECT member FROM listings WHERE build = ? AND listing = ? AND member {beyond} ? "
            f"ORDER BY member {order} LIMIT ?"
        )
        with self._database() as database, database:
            database.execute("BEGIN")
            return {
                member
                for listing in listings
                for (member,) in database.execute(query, (build, listing, after or start, limit))
            }

    def counts(self, build: str, tally: str) -> dict[str, int]:
        return self.tallies(build, [tally])[0]

    def tallies(self, build: str, names: Sequence[str]) -> list[dict[str, int]]:
        query = "SELECT field, n FROM counts WHERE build = ? AND tally = ? AND n != 0"
        with self._database() as database, database:
            database.execute("BEGIN")
            return [dict(database.execute(query, (build, name))) for name in names]

    def drop(self, build: str) -> None:
        """A little at a time, so that other workers are not locked out."""
        with self._database() as database:
            for table, columns in _KEYS.items():
                some = f"SELECT {columns} FROM {table} WHERE build = ? LIMIT {_DROP_AT_ONCE}"
                sql, deleted = f"DELETE FROM {table} WHERE ({columns}) IN ({some})", True
                while deleted:
                    with self._write_lock.held():
                        deleted = database.execute(sql, (build,)).rowcount > 0

    def purge(self) -> None:
        """SQLite leaves copies of rows wherever it has moved them, so the file is written anew."""
        with self._database() as database, self._write_lock.held():
            database.execute("VACUUM")
            is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_busy:
            raise unavailable(f"{FILE} is being read")

    def close(self) -> None:
        with self._lock:
            while self._idle:
                self._idle.pop().close()
        self._write_lock.close()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            database = self._idle.pop() if self._idle else None
        try:
            if database is None:
                # It names unlisted and private games.
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not self._path.exists():
                    self._path.touch(mode=0o600)
                database = sqlite3.connect(
                    self._path, isolation_level=None, check_same_thread=False
                )
                database.execute(_NO_SYNC)
                # A reader does not wait for the lock, which a purge holds for long.
                if not database.execute(_IS_SET_UP).fetchone():
                    with self._write_lock.held():
                        database.executescript(_SET_UP)
            yield database
        except (sqlite3.Error, OSError) as error:
            if database:
                database.close()
            raise unavailable(f"{FILE}: {getattr(error, 'strerror', error)}") from error
        with self._lock:
            self._idle.append(database)


def _build_state(database: sqlite3.Connection, projection: str) -> bytes | None:
    row = database.execute(
        "SELECT label FROM labels WHERE projection = ?", (projection,)
    ).fetchone()
    return bytes(row[0]) if row else None
