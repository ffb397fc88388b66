"""Times as events spell them, and as milliseconds since 1970."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def milliseconds(at: str) -> int:
    return (datetime.fromisoformat(at) - _EPOCH) // _MILLISECOND


def spelt(moment: int) -> str:
    written = (_EPOCH + moment * _MILLISECOND).isoformat(timespec="milliseconds")
    return written.replace("+00:00", "Z")
