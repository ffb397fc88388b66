"""Refuses, at start, a Redis that could never serve. One that is only down may come back."""

import logging
import ssl
from contextlib import suppress

from redis import Redis, exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.log.redis_notifier import CHANNEL
from dungeonlog.core.store.log.redis_url import KEY_PREFIX, SENTINEL, client_url
from dungeonlog.projections.store.redis import TIMEOUT_SECONDS, connect

logger = logging.getLogger("dungeonlog")

_COMMANDS = (
    *("SET a", "GET", "UNLINK"),
    *("HSET a 0", "HINCRBY a 1", "HMGET a", "HGETALL", "UNLINK"),
    *("ZADD 0 a", "ZRANGEBYLEX - +", "ZREVRANGEBYLEX + -", "ZREM a"),
)
_PASSWORD = "Redis refuses the user or password in --redis, or wants one. Correct the URL."
_REPLICA = "--redis names a read-only replica. Give the primary's address."
_NOT_REDIS = "What answers at the address in --redis is not Redis. Check the host and port."
_BY_KIND = {
    exceptions.AuthenticationError: _PASSWORD,
    exceptions.AuthenticationWrongNumberOfArgsError: _PASSWORD,
    exceptions.NoPermissionError: "The ACL of the user in --redis forbids what dungeonlog needs. "
    "Grant it: ~dungeonlog:* &dungeonlog:* +@read +@write +@transaction +@pubsub +@connection",
    exceptions.ReadOnlyError: _REPLICA,
    exceptions.MovedError: "--redis names a cluster's replica, or one of several shards. "
    "Give the primary of a cluster with one shard.",
    exceptions.InvalidResponse: _NOT_REDIS,
}
# Redis's own words are never shown, as they may quote a command's arguments.
_BY_WORDS = {
    "without any password configured": "--redis has a password, but Redis has none. Remove it.",
    "DB index": "Redis has no database of the number in --redis. Choose a lower one, such as 0.",
    "SELECT is not allowed": "Redis in cluster mode has only database 0. End --redis with /0.",
    "protected mode": "Redis is in protected mode. Give it a password, and put that in --redis.",
    "unknown command": "Redis lacks a command that dungeonlog needs. Check that --redis names no "
    "Sentinel, and that no command for keys, transactions or pub/sub is disabled.",
}


def check_redis(url: str) -> None:
    with connect(url) as client:
        try:
            _check_setup(client)
            _try_commands(client)
        except exceptions.RedisError as error:
            if cause := _lasting_cause(error) or _tls_mismatch(client, url):
                raise UnusableInput(cause) from None
            logger.warning(
                "Redis is not available (%s). The read models will wait for it.",
                type(error).__name__,
            )


def _check_setup(client: Redis) -> None:
    """From INFO, as managed services disable CONFIG. An ACL may forbid INFO too."""
    client.ping()
    with suppress(exceptions.ResponseError):
        info = client.info()
        if "sentinel_masters" in info:
            raise UnusableInput(SENTINEL)
        if info.get("role") == "slave":
            raise UnusableInput(_REPLICA)
        # The volatile policies evict only keys that expire, and none of ours does.
        if info.get("maxmemory") and str(info.get("maxmemory_policy")).startswith("allkeys"):
            raise UnusableInput(
                f"Redis has maxmemory-policy {info['maxmemory_policy']}, and an evicted key would "
                "corrupt the read models. Set it to noeviction."
            )
        if info.get("cluster_enabled") and int(client.cluster("INFO")["cluster_size"]) > 1:
            raise UnusableInput(
                "--redis names a cluster of several shards. Use one shard, or no cluster mode."
            )


def _try_commands(client: Redis) -> None:
    """Each that the store and the notifier use. The transaction leaves nothing behind."""
    key = f"{KEY_PREFIX}:check"
    with client.pipeline() as batch:
        batch.watch(key)
        batch.multi()
        for command in _COMMANDS:
            name, *arguments = command.split()
            batch.execute_command(name, key, *arguments)
        # Another process may be making the same check.
        with suppress(exceptions.WatchError):
            batch.execute()
    client.scan(match=key)
    client.publish(CHANNEL, b"")
    with client.pubsub() as subscription:
        subscription.subscribe(CHANNEL)
        subscription.get_message(timeout=TIMEOUT_SECONDS)


def _lasting_cause(error: exceptions.RedisError) -> str | None:
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return (
            f"Redis's certificate is not trusted: {error.__context__.verify_message}. Use the host "
            "name that it bears, and for a private authority add ?ssl_ca_certs=FILE to --redis."
        )
    if "CERTIFICATE_REQUIRED" in str(error):
        return (
            "Redis wants a client certificate. Add ?ssl_certfile=FILE&ssl_keyfile=FILE to --redis."
        )
    if isinstance(error.__context__, PermissionError):
        return "This user may not open the socket or a file that --redis names. Allow it."
    by_words = (cause for words, cause in _BY_WORDS.items() if words in str(error))
    return next(by_words, None) or _BY_KIND.get(type(error))


def _tls_mismatch(client: Redis, url: str) -> str | None:
    """It looks like an outage, unless the port answers the other way. No password is sent."""
    address = client.get_connection_kwargs()
    if "host" not in address:
        return None
    with_tls = not client_url(url).startswith("rediss:")
    with Redis(
        address["host"],
        address.get("port", 6379),
        ssl=with_tls,
        ssl_cert_reqs="none",
        ssl_check_hostname=False,
        protocol=2,
        socket_timeout=1,
        socket_connect_timeout=1,
        retry=Retry(NoBackoff(), 0),
    ) as other:
        try:
            with suppress(exceptions.AuthenticationError, exceptions.ResponseError):
                other.ping()
        except exceptions.RedisError:
            return None
    if with_tls:
        return "Redis speaks TLS at that port. Begin --redis with rediss://."
    return "Redis speaks no TLS at that port. Begin --redis with redis://, or give its TLS port."
