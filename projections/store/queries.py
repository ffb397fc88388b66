"""Querying a read model."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from dungeonlog.projections.store.builds import Build, decode_build_state
from dungeonlog.projections.store.entries import Projection, decode_entry, game_in
from dungeonlog.projections.store.interface import ReadModelStore, unavailable

T = TypeVar("T")

MOST_SCANNED = 1_000
"""How many more rows are read to fill a page, if some of the first were not wanted."""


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
        self,
        listings: Set[str],
        row: type[T],
        cursor: str | None,
        limit: int,
        *,
        descending: bool = True,
        wanted: Callable[[T], bool] = lambda row: True,
    ) -> tuple[list[T], str | None]:
        """Some rows of the listings, merged, and the cursor to go on from, if there are more."""
        rows: list[T] = []
        for size in (limit + 1, MOST_SCANNED):
            found = self.store.listed(self.build.id, listings, cursor, size, descending=descending)
            members = sorted(found, reverse=descending)[:size]
            stored = self.store.entries(self.build.id, [game_in(member) for member in members])
            for member, encoded in zip(members, stored, strict=True):
                entry = decode_entry(encoded or b"{}")
                # A game may have left the listings, or moved in them, between the two reads.
                is_listed = member.startswith(entry.rank) and not listings.isdisjoint(
                    entry.listings
                )
                if is_listed and wanted(one := msgspec.json.decode(entry.row, type=row)):
                    if len(rows) == limit:
                        return rows, cursor
                    rows.append(one)
                cursor = member
            if len(members) < size:
                return rows, None
        return rows, cursor

    def counts(self, tally: str) -> dict[str, int]:
        return self.store.counts(self.build.id, tally)


def live_build(store: ReadModelStore, projection: Projection) -> Build | None:
    """One that older code built has other listings, and would answer that they are empty."""
    build = decode_build_state(store.build_state(projection.name)).live
    return build if build and build.code_version >= projection.version else None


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
