"""The real clock and real randomness."""

import secrets
from datetime import UTC, datetime


class SystemClerk:
    def now(self) -> str:
        return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def random_hex(self, size: int) -> str:
        return secrets.token_hex(size)
