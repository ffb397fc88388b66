"""Read models in Redis. Emptying it loses nothing; evicting single keys would corrupt them."""

import time
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager

import msgspec
from redis import Redis, RedisError, WatchError, exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

from dungeonlog.core.store.log.redis_url import KEY_PREFIX, client_url
from dungeonlog.projections.store.entries import Changes
from dungeonlog.projections.store.interface import unavailable

TIMEOUT_SECONDS = 3
PAUSE_SECONDS = 1
RECONNECT_SECONDS = 30


def _key(*parts: str) -> str:
    return ":".join((KEY_PREFIX, *parts))


def connect(url: str) -> Redis:
    return Redis.from_url(
        client_url(url),
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 1, (exceptions.ConnectionError,)),
    )


class RedisStore:
    def __init__(self, url: str) -> None:
        self._redis = connect(url)
        self._paused_until = 0.0
        self._reconnect_at = 0.0

    def build_state(self, projection: str) -> bytes | None:
        with self._reachable():
            return msgspec.convert(self._redis.get(_key("label", projection)), bytes | None)

    def write(
        self, projection: str, expected: bytes | None, state: bytes, build: str, changes: Changes
    ) -> bool:
        # A count of 0 is deleted, as its key may hold an erased player's label.
        names = list({tally for (tally, _), n in changes.counts.items() if n})
        stored = zip(names, self.tallies(build, names) if names else [], strict=True)
        emptied = {
            (tally, field)
            for tally, counts in stored
            for field, n in counts.items()
            if changes.counts[tally, field] == -n
        }
        where = _key("label", projection)
        with self._reachable(), self._redis.pipeline() as batch:
            try:
                batch.watch(where)
                if batch.get(where) != expected:
                    return False
                batch.multi()
                batch.set(where, state)
                if changes.entries:
                    batch.hset(_key(build, "entries"), mapping=dict(changes.entries.items()))
                for listing, member in changes.unlisted:
                    batch.zrem(_key(build, "listing", listing), member)
                for listing, member in changes.listed:
                    batch.zadd(_key(build, "listing", listing), {member: 0})
                for (tally, field), n in changes.counts.items():
                    if (tally, field) in emptied:
                        batch.hdel(_key(build, "tally", tally), field)
                    elif n:
                        batch.hincrby(_key(build, "tally", tally), field, n)
                batch.execute()
            except WatchError:
                return False
        return True

    def entries(self, build: str, games: Sequence[str]) -> list[bytes | None]:
        with self._reachable():
            found = self._redis.hmget(_key(build, "entries"), list(games)) if games else []
        return msgspec.convert(found, list[bytes | None])

    def listed(
        self, build: str, listings: Set[str], after: str | None, limit: int, *, descending: bool
    ) -> set[str]:
        with self._reachable(), self._redis.pipeline() as batch:
            for listing in listings:
                where = _key(build, "listing", listing)
                if descending:
                    batch.zrevrangebylex(where, f"({after}" if after else "+", "-", 0, limit)
                else:
                    batch.zrangebylex(where, f"({after}" if after else "-", "+", 0, limit)
            found = msgspec.convert(batch.execute(), list[list[bytes]])
        return {member.decode() for members in found for member in members}

    def counts(self, build: str, tally: str) -> dict[str, int]:
        return self.tallies(build, [tally])[0]

    def tallies(self, build: str, names: Sequence[str]) -> list[dict[str, int]]:
        with self._reachable(), self._redis.pipeline() as batch:
            for name in names:
                batch.hgetall(_key(build, "tally", name))
            found = msgspec.convert(batch.execute(), list[dict[bytes, bytes]])
        return [{field.decode(): int(n) for field, n in one.items() if int(n)} for one in found]

    def drop(self, build: str) -> None:
        with self._reachable():
            for where in self._redis.scan_iter(match=_key(build, "*"), count=1_000):
                self._redis.unlink(where)

    def purge(self) -> None:
        """Redis rewrites its own files."""

    def close(self) -> None:
        self._redis.close()

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        """A circuit breaker: after a time-out, calls fail at once while one at a time tries."""
        now = time.monotonic()
        if now < self._paused_until:
            raise unavailable("Redis: TimeoutError")
        if self._paused_until:
            self._paused_until = now + TIMEOUT_SECONDS
        if now >= self._reconnect_at:
            # A primary that was demoted keeps its connections, and tells a reader nothing.
            self._reconnect_at = now + RECONNECT_SECONDS
            self._redis.connection_pool.disconnect(inuse_connections=False)
        try:
            yield
        except RedisError as error:
            timed_out = isinstance(error, exceptions.TimeoutError)
            self._paused_until = time.monotonic() + PAUSE_SECONDS if timed_out else 0
            # After READONLY or MOVED, only a new connection can reach the new primary.
            self._reconnect_at = 0
            raise unavailable(f"Redis: {type(error).__name__}") from error
        self._paused_until = 0
