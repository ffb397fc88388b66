import time
from datetime import UTC, datetime

# A `Date` header is rounded down, and a server renews it once a second.
DATE_LAG_SECONDS = 2


class ServerClock:
    """Each time that the server states is already past, so the latest one is the best estimate."""

    def __init__(self) -> None:
        self._offset: float | None = None

    def now(self) -> datetime:
        if self._offset is None:
            return datetime.now(UTC)
        return datetime.fromtimestamp(time.monotonic() + self._offset, UTC)

    def has_passed(self, moment: datetime) -> None:
        offset = moment.timestamp() - time.monotonic()
        self._offset = offset if self._offset is None else max(offset, self._offset)

    def answered(self, date: datetime, round_trip: float) -> None:
        if (self.now() - date).total_seconds() > round_trip + DATE_LAG_SECONDS:
            self._offset = None  # The server's clock was set back, or another server answers.
        self.has_passed(date)
