"""Actions that were listed a moment ago."""

from collections.abc import Sequence
from typing import Generic, TypeVar

A = TypeVar("A")

KEPT = 512


class Listings(Generic[A]):
    """A state is listed when it is reached, when it is shown, and when it is played on.

    States are frozen and slow to hash, so they are known by identity, and kept alive for that.
    """

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], tuple[object, object, Sequence[A]]] = {}

    def find(self, lister: object, state: object, seat: int) -> Sequence[A] | None:
        kept = self._kept.get((id(state), seat))
        return kept[2] if kept and kept[0] is lister else None

    def take(self, lister: object, state: object, seat: int) -> Sequence[A] | None:
        """For the last time. Memory that is freed at once is used again while it is warm."""
        kept = self._kept.pop((id(state), seat), None)
        return kept[2] if kept and kept[0] is lister else None

    def keep(self, lister: object, state: object, seat: int, actions: Sequence[A]) -> Sequence[A]:
        if len(self._kept) >= KEPT:
            self._kept.clear()
        self._kept[id(state), seat] = lister, state, actions
        return actions
