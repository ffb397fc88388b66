"""The real clock and real randomness."""

import secrets
import time

from dungeonlog.core.table.model.timestamps import format_timestamp


class SystemEnvironment:
    def now(self) -> str:
        return format_timestamp(time.time_ns() // 1_000_000)

    def random_hex(self, size: int) -> str:
        return secrets.token_hex(size)
