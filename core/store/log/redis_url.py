"""The URLs that `--redis` takes. No error quotes one, as it may hold a password."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis import ConnectionPool, RedisError

from dungeonlog.core.engine.errors import UnusableInput

KEY_PREFIX = "dungeonlog:{models}"
"""The braces are a hash tag: in cluster mode, a transaction's keys must share one."""

_SCHEMES = {
    "redis": "redis",
    "valkey": "redis",
    "rediss": "rediss",
    "valkeys": "rediss",
    "unix": "unix",
    "redis+unix": "unix",
    "redis+socket": "unix",
}
# A URL is often shared with other programs, and its options would override ours.
_IGNORED_OPTIONS = re.compile(
    r"decode_responses|encoding.*|protocol|legacy_responses|retry.*|(socket_.*)?timeout"
    r"|max_connections|health_check_interval"
)
_FILE_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_MALFORMED = (
    "--redis takes a URL such as redis://:PASSWORD@HOST:6379/0, rediss://HOST or unix:///PATH. "
    "Percent-encode any of / ? # [ ] in the password."
)
SENTINEL = (
    "--redis names a Sentinel, which is not supported. "
    "Give an address that always leads to the primary."
)


def client_url(url: str) -> str:
    """The same address as redis-py spells it."""
    try:
        parts = urlsplit(url.strip())
        _ = parts.port
    except ValueError:
        raise UnusableInput(SENTINEL if "sentinel://" in url else _MALFORMED) from None
    if "sentinel" in parts.scheme:
        raise UnusableInput(SENTINEL)
    scheme = _SCHEMES.get(parts.scheme)
    # redis-py would take database 0 for any path that is no number.
    if (
        not scheme
        or parts.fragment
        or not (scheme == "unix" or re.fullmatch(r"/?\d*/?", parts.path))
    ):
        raise UnusableInput(_MALFORMED)
    options = {k: v for k, v in parse_qsl(parts.query) if not _IGNORED_OPTIONS.fullmatch(k)}
    for name in _FILE_OPTIONS:
        if name in options and not Path(options[name]).is_file():
            raise UnusableInput(f"{name} in --redis names no file. Correct its path.")
    if "ssl_cert_reqs" in options:
        # Celery's spelling is CERT_NONE.
        options["ssl_cert_reqs"] = options["ssl_cert_reqs"].lower().removeprefix("cert_")
    # Every Redis, and every proxy for one, speaks protocol 2.
    spelled = f"{scheme}://{parts.netloc}{parts.path}?{urlencode(options | {'protocol': 2})}"
    try:
        ConnectionPool.from_url(spelled).make_connection()
    except (TypeError, ValueError, RedisError):
        raise UnusableInput(
            "--redis has an option, after its ?, that redis-py does not take. Remove or correct "
            "it. For TLS, begin the URL with rediss://."
        ) from None
    return spelled
