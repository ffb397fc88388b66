"""What the store needs of a database. Each call may raise eventsourcing's `PersistenceError`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, TypeVar

import msgspec
from eventsourcing.persistence import ApplicationRecorder, PersistenceError, StoredEvent

from dungeonlog.core.engine.errors import Code, Refusal, UnusableInput

T = TypeVar("T")

FORMAT = 3
"""Of the store. It rises with any change that an earlier dungeonlog would misread."""
APPEND_ONLY = "the log is append-only: a stored event is never changed or removed"
# Older SQLites take 999 parameters.
ROWS_AT_ONCE = 200


class Executor(Protocol):
    def execute(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[object, ...]]:
        """SQL that both databases understand, with `?` for each parameter."""


class Transaction(Executor, Protocol):
    offset_column: str

    def insert_events(self, events: Sequence[StoredEvent]) -> None: ...


class Database(Executor, Protocol):
    """Its own `execute` only reads."""

    format: int
    """Below `FORMAT` only for a command that does not write, and so migrates nothing."""
    offset_column: str
    """The column of `stored_events` that orders the whole log."""

    @property
    def recorder(self) -> ApplicationRecorder: ...

    def write(self, work: Callable[[Transaction], T]) -> T:
        """Do the work in one transaction, while no other writer runs.

        If the connection is lost it is done again, and may then meet its own commit.
        """

    def long_write(self) -> AbstractContextManager[Transaction]:
        """One transaction that may take any time, while no other writer runs."""

    def snapshot(self) -> AbstractContextManager[Executor]:
        """Reads that all see one moment. Writers go on, but `purge` may have to wait for it."""

    def has_other_clients(self) -> bool:
        """Whether the database server knows of another dungeonlog that is using it."""

    def check_writable(self) -> None:
        """Commit something that is no event, and that fails whenever an append would."""

    def purge(self) -> None:
        """Leave no copy of deleted text in its files, as far as it can see to that."""

    def instance(self) -> object:
        """A value that changes when the database server is restarted or replaced."""

    def close(self) -> None: ...


def select(source: Executor, row: type[T], sql: str, *parameters: object) -> list[T]:
    return [msgspec.convert(found, row) for found in source.execute(sql, parameters)]


def placeholders(rows: int, columns: int) -> str:
    return ",".join(["(" + ",".join("?" * columns) + ")"] * rows)


def in_batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return (rows[start : start + ROWS_AT_ONCE] for start in range(0, len(rows), ROWS_AT_ONCE))


def require_known_format(found: int) -> None:
    if found > FORMAT:
        raise UnusableInput(
            f"The log is in store format {found}, and this dungeonlog reads up to {FORMAT}. "
            "Nothing was changed. Upgrade dungeonlog."
        )


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except PersistenceError as error:
        detail = f"The log cannot be read ({error}). Try again shortly."
        raise Refusal(Code.STORE_UNAVAILABLE, detail) from error


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except PersistenceError as error:
        raise Refusal(
            Code.STORE_UNAVAILABLE,
            f"The log did not confirm the write ({error}). Send the request again with the same "
            "Idempotency-Key, which settles whether it was stored.",
        ) from error
