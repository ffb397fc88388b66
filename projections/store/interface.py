"""The interface of a read-model store. Everything in one can be built again from the log."""

from collections.abc import Sequence, Set
from typing import Protocol

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.projections.store.entries import Changes


class ReadModelStore(Protocol):
    """A projection has one build state. Every call may raise `unavailable`."""

    def build_state(self, projection: str) -> bytes | None: ...

    def write(
        self, projection: str, expected: bytes | None, state: bytes, build: str, changes: Changes
    ) -> bool:
        """Store the new state and the changes together, unless the state is not as expected."""

    def entries(self, build: str, games: Sequence[str]) -> list[bytes | None]: ...

    def listed(
        self, build: str, listings: Set[str], after: str | None, limit: int, *, descending: bool
    ) -> set[str]:
        """The next `limit` members of each, at one moment, so that none is missed as it moves."""

    def counts(self, build: str, tally: str) -> dict[str, int]:
        """The fields that are not 0."""

    def tallies(self, build: str, names: Sequence[str]) -> list[dict[str, int]]:
        """The `counts` of each."""

    def drop(self, build: str) -> None: ...

    def purge(self) -> None:
        """Leave no copy of replaced entries in its files, as far as it can see to that."""

    def close(self) -> None: ...


def unavailable(why: object) -> Refusal:
    return Refusal(
        Code.PROJECTION_UNAVAILABLE,
        f"The read models are not available ({why}). Games play on; try this again shortly.",
    )
