"""Times as events write them, and as milliseconds since 1970."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def parse_timestamp(at: str) -> int:
    return (datetime.fromisoformat(at) - _EPOCH) // _MILLISECOND


def is_timestamp(text: str) -> bool:
    """With a zone, and far enough from the calendar's ends for any clock to be added."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return False
    return time.tzinfo is not None and 1970 <= time.year < 9000


def format_timestamp(milliseconds: int) -> str:
    seconds, fraction = divmod(milliseconds, 1000)
    return f"{_to_the_second(seconds)}.{fraction:03}Z"


@lru_cache(maxsize=256)
def _to_the_second(seconds: int) -> str:
    """Cached, as each request writes the time into its event and into the access log."""
    return (_EPOCH + timedelta(seconds=seconds)).replace(tzinfo=None).isoformat()
