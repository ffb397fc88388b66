"""The process's log: one JSON object to a line, on standard error."""

import asyncio
import logging
import os
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar

import msgspec

from dungeonlog.core.table.model.timestamps import format_timestamp

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# So that a write is one that a pipe keeps whole, among those of other processes.
_LINES_AT_ONCE = 14
_STANDARD_ERROR = 2

_logger = logging.getLogger("dungeonlog")
_unwritten: list[bytes] = []


class JsonLines(logging.Formatter):
    """A record's `fields`, given as `extra`, join its line."""

    def format(self, record: logging.LogRecord) -> str:
        # asyncio's further lines print the values that a task held.
        message = record.getMessage().partition("\n")[0]
        line: dict[str, object] = {
            "at": format_timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": message.encode(errors="replace").decode(),
        }
        if request := request_id.get():
            line["request_id"] = request
        line |= getattr(record, "fields", {})
        if record.exc_info and (error := record.exc_info[1]):
            line["traceback"] = "".join(_traceback(error, set()))
        return msgspec.json.encode(line).decode()


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Frames and kinds alone: an error's own text may quote a token, an id or a hidden card."""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (cause, *members):
        if earlier is not None and id(earlier) not in seen:
            yield from _traceback(earlier, seen)
            yield "\nwhich led to:\n"
    yield from traceback.format_tb(error.__traceback__)
    yield type(error).__name__


def log_request(name: str, method: str, route: str, status: int, milliseconds: float) -> None:
    """Not through `logging`, which takes longer over a line than the rules over an action."""
    if not _logger.isEnabledFor(logging.INFO):
        return
    if not _unwritten:
        asyncio.get_running_loop().call_soon(_write_requests)
    line = {
        "at": format_timestamp(time.time_ns() // 1_000_000),
        "level": "info",
        "message": "request",
        "request_id": name,
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": milliseconds,
    }
    _unwritten.append(msgspec.json.encode(line) + b"\n")


def _write_requests() -> None:
    # Games play on when the log's own disk is full, or its reader gone.
    with suppress(OSError):
        for start in range(0, len(_unwritten), _LINES_AT_ONCE):
            os.write(_STANDARD_ERROR, b"".join(_unwritten[start : start + _LINES_AT_ONCE]))
    _unwritten.clear()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    threshold = logging.getLevelNamesMapping()[level.upper()]
    # What libraries say below a warning is not vetted for secrets.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    _logger.setLevel(threshold)
    # uvicorn warns only of bad requests, which have their own lines.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
    logging.captureWarnings(True)
