"""Querying a read model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from dungeonlog.projections.store.builds import Build, decode_build_state
from dungeonlog.projections.store.entries import Projection, decode_entry, game_in
from dungeonlog.projections.store.interface import ReadModelStore, unavailable

T = TypeVar("T")


class Progress(Struct, frozen=True):
    """How far an answer has read the log, and by about how many events it is behind."""

    position: int
    behind: int
    stopped: bool


@dataclass(frozen=True)
class ReadModel:
    store: ReadModelStore
    build: Build

    def page(
        self, listing: str, row: type[T], cursor: str | None, limit: int, *, descending: bool = True
    ) -> tuple[list[T], str | None]:
        """Some rows of a listing, and the cursor for those after them, if there are any."""
        members = self.store.listed(
            self.build.id, listing, cursor, limit + 1, descending=descending
        )
        stored = self.store.entries(self.build.id, [game_in(member) for member in members[:limit]])
        # A game may have left the listing between the two reads.
        entries = [decode_entry(entry) for entry in stored if entry]
        rows = [msgspec.json.decode(e.row, type=row) for e in entries if listing in e.listings]
        return rows, members[limit - 1] if len(members) > limit else None

    def counts(self, tally: str) -> dict[str, int]:
        return self.store.counts(self.build.id, tally)


def live_build(store: ReadModelStore, projection: Projection) -> Build | None:
    return decode_build_state(store.build_state(projection.name)).live


def query_model(
    store: ReadModelStore,
    projection: Projection,
    end: int,
    query: Callable[[ReadModel, Progress], T],
) -> T:
    """`end` is the log's own position."""
    build = live_build(store, projection)
    while build:
        progress = Progress(build.position, max(0, end - build.position), build.stopped is not None)
        try:
            answer = query(ReadModel(store, build), progress)
        except msgspec.ValidationError as error:
            raise unavailable(f"{projection.name} is being built for this version") from error
        # A rebuild may have replaced the build, and begun to delete it, while it was being read.
        asked, build = build, live_build(store, projection)
        if build and build.id == asked.id:
            return answer
    raise unavailable(f"{projection.name} is being built, or no worker is running")
