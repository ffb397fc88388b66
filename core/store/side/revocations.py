"""Which of many keys and player tokens still hold, in a few reads."""

import math
from collections.abc import Collection, Iterator

from dungeonlog.core.store.database.interface import Executor, in_batches, placeholders, select
from dungeonlog.core.store.side.apps import APP_KEY, PLAYER_TOKEN

_KEYS = "SELECT key_digest FROM apps WHERE key_digest IN {}"
_TOKENS = """
SELECT digest, expires FROM player_tokens JOIN apps ON apps.id = app
WHERE player IS NOT NULL AND key_digest IS NOT NULL AND digest IN {}
"""


def expiries(database: Executor, bases: Collection[str]) -> dict[str, float]:
    """By a caller's `basis`, in milliseconds since 1970. One that is revoked has 0."""
    found = dict.fromkeys(bases, 0.0)
    for sql, names in _queries(_KEYS, APP_KEY, bases):
        found |= {APP_KEY + key: math.inf for (key,) in select(database, tuple[str], sql, *names)}
    for sql, names in _queries(_TOKENS, PLAYER_TOKEN, bases):
        rows = select(database, tuple[str, int], sql, *names)
        found |= {PLAYER_TOKEN + token: expires for token, expires in rows}
    return found


def _queries(sql: str, kind: str, bases: Collection[str]) -> Iterator[tuple[str, Collection[str]]]:
    names = [basis.removeprefix(kind) for basis in bases if basis.startswith(kind)]
    return ((sql.format(placeholders(1, len(some))), some) for some in in_batches(names))
