"""The real clock and real randomness."""

import secrets
import time

from dungeonlog.core.table.moments import spelt


class SystemClerk:
    def now(self) -> str:
        return spelt(time.time_ns() // 1_000_000)

    def random_hex(self, size: int) -> str:
        return secrets.token_hex(size)
