"""Wakes the readers whose key or token has ended, so that the others can sleep."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from dungeonlog.api.server.callers import RECHECK_SECONDS
from dungeonlog.api.server.streams import Subscription
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.database.interface import Database, reading
from dungeonlog.core.store.side.revocations import expiries
from dungeonlog.core.store.side.tables import last_changed


class RevocationWatch:
    """It refuses nobody: a reader that is woken asks the `Authenticator`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bases: dict[Subscription, str] = {}
        self._expiries: dict[str, float] = {}
        self._last_changed = 0

    @contextmanager
    def watching(self, subscription: Subscription, basis: str | None) -> Iterator[None]:
        if basis:
            self._bases[subscription] = basis
        try:
            yield
        finally:
            self._bases.pop(subscription, None)

    async def work(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            if not (watched := self._bases.copy()):
                continue
            try:
                await asyncio.to_thread(self._refresh, set(watched.values()))
            except Refusal:
                self._expiries = {}
            now = time.time() * 1000
            for subscription, basis in watched.items():
                if self._expiries.get(basis, 0) <= now:
                    subscription.woken.set()

    def _refresh(self, bases: set[str]) -> None:
        with reading():
            changed = last_changed(self._database)
            known = self._expiries if changed == self._last_changed else {}
            kept = {basis: known[basis] for basis in bases & known.keys()}
            self._expiries = kept | expiries(self._database, bases - kept.keys())
            self._last_changed = changed
