"""The process's log: one JSON object to a line, on standard error."""

import logging
import re
import traceback
from collections.abc import Iterator
from contextvars import ContextVar

import msgspec

from dungeonlog.api.server.log_writer import ATOMIC_BYTES, LogWriter
from dungeonlog.core.table.model.timestamps import format_timestamp

MAX_MESSAGE = 500

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonLines(logging.Formatter):
    """A record's `fields`, given as `extra`, join its line."""

    def format(self, record: logging.LogRecord) -> str:
        # asyncio's further lines print the values that a task held.
        message = record.getMessage().partition("\n")[0][:MAX_MESSAGE]
        line: dict[str, object] = {
            "at": format_timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": message.encode(errors="replace").decode(),
        }
        if request := request_id.get():
            line["request_id"] = request
        line |= getattr(record, "fields", {})
        if record.exc_info and (error := record.exc_info[1]):
            return _with_traceback(line, "".join(_traceback(error, set()))).decode()
        return msgspec.json.encode(line).decode()


def _with_traceback(line: dict[str, object], text: str) -> bytes:
    """Short enough to pass through a pipe whole: without its source lines, then its middle."""
    encoded = msgspec.json.encode(line | {"traceback": text})
    if len(encoded) >= ATOMIC_BYTES:
        text = re.sub(r"(?m)^    .*\n", "", text)
        encoded = msgspec.json.encode(line | {"traceback": text})
    keep = ATOMIC_BYTES // 2
    while len(encoded) >= ATOMIC_BYTES and keep > 1:
        keep = keep * 7 // 8
        encoded = msgspec.json.encode(line | {"traceback": f"{text[:keep]}\n...\n{text[-keep:]}"})
    return encoded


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


def start_logging(level: str) -> None:
    handler = LogWriter()
    handler.setFormatter(JsonLines())
    threshold = logging.getLevelNamesMapping()[level.upper()]
    # What libraries say below a warning is not vetted for secrets.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    logging.getLogger("dungeonlog").setLevel(threshold)
    # uvicorn warns only of bad requests, which have their own lines.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)
    logging.captureWarnings(True)
    # No line shows these, so no time is spent on finding them.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
