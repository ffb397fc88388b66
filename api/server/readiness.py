"""Whether the log can be written to, as `/readyz` reports it."""

import asyncio
import time

from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import Database

TIMEOUT_SECONDS = 3
GAP_SECONDS = 0.25


class Readiness:
    """Callers share a check, so however many there are, the log gets few extra writes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._check: asyncio.Task[None] | None = None
        self._not_before = 0.0

    async def require(self) -> None:
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self._write())
        try:
            await asyncio.wait_for(asyncio.shield(self._check), TIMEOUT_SECONDS)
        except (PersistenceError, TimeoutError) as error:
            why = str(error) or f"no answer within {TIMEOUT_SECONDS} seconds"
            detail = f"The log cannot be written to ({why}). Try again shortly."
            raise Refusal(Code.STORE_UNAVAILABLE, detail) from error

    async def _write(self) -> None:
        await asyncio.sleep(max(0, self._not_before - time.monotonic()))
        self._not_before = time.monotonic() + GAP_SECONDS
        await asyncio.to_thread(self._database.check_writable)
