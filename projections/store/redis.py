"""Read models in Redis. Emptying it loses nothing; evicting single keys would corrupt them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from redis import Redis, RedisError, WatchError
from redis.backoff import NoBackoff
from redis.retry import Retry

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.projections.store.entries import Changes
from dungeonlog.projections.store.interface import unavailable

TIMEOUT_SECONDS = 3


def _key(*parts: str) -> str:
    return ":".join(("dungeonlog", *parts))


class RedisStore:
    def __init__(self, url: str) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),
            )
        except ValueError as error:
            # Its text could quote the URL's password.
            raise UnusableInput("--redis takes a URL such as redis://HOST:6379/0.") from error

    def build_state(self, projection: str) -> bytes | None:
        with _reachable():
            return msgspec.convert(self._redis.get(_key("label", projection)), bytes | None)

    def write(
        self, projection: str, expected: bytes | None, state: bytes, build: str, changes: Changes
    ) -> bool:
        where = _key("label", projection)
        with _reachable(), self._redis.pipeline() as batch:
            try:
                batch.watch(where)
                if batch.get(where) != expected:
                    return False
                batch.multi()
                batch.set(where, state)
                for game, entry in changes.entries.items():
                    batch.hset(_key(build, "entries"), game, entry)
                for listing, member in changes.unlisted:
                    batch.zrem(_key(build, "listing", listing), member)
                for listing, member in changes.listed:
                    batch.zadd(_key(build, "listing", listing), {member: 0})
                for (tally, field), n in changes.counts.items():
                    if n:
                        batch.hincrby(_key(build, "tally", tally), field, n)
                batch.execute()
            except WatchError:
                return False
        return True

    def entries(self, build: str, games: Sequence[str]) -> list[bytes | None]:
        with _reachable():
            found = self._redis.hmget(_key(build, "entries"), list(games)) if games else []
        return msgspec.convert(found, list[bytes | None])

    def listed(
        self, build: str, listing: str, after: str | None, limit: int, *, descending: bool
    ) -> list[str]:
        where = _key(build, "listing", listing)
        with _reachable():
            if descending:
                found = self._redis.zrevrangebylex(
                    where, f"({after}" if after else "+", "-", 0, limit
                )
            else:
                found = self._redis.zrangebylex(where, f"({after}" if after else "-", "+", 0, limit)
        return [member.decode() for member in msgspec.convert(found, list[bytes])]

    def counts(self, build: str, tally: str) -> dict[str, int]:
        with _reachable():
            found = msgspec.convert(
                self._redis.hgetall(_key(build, "tally", tally)), dict[bytes, bytes]
            )
        return {field.decode(): int(n) for field, n in found.items() if int(n)}

    def drop(self, build: str) -> None:
        with _reachable():
            for where in self._redis.scan_iter(match=_key(build, "*"), count=1_000):
                self._redis.unlink(where)

    def close(self) -> None:
        self._redis.close()


@contextmanager
def _reachable() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise unavailable(f"Redis: {type(error).__name__}") from error
