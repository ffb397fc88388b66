"""Asking a read model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from dungeonlog.projections.builds import Build, read_label
from dungeonlog.projections.entries import Projection, decode_entry, game_in
from dungeonlog.projections.shelf import Shelf, unavailable

T = TypeVar("T")


class Progress(Struct, frozen=True):
    """How far an answer has read the log, and by about how many events it is behind."""

    position: int
    behind: int
    stopped: bool


@dataclass(frozen=True)
class Model:
    shelf: Shelf
    build: Build

    def page(
        self, listing: str, row: type[T], cursor: str | None, limit: int, *, descending: bool = True
    ) -> tuple[list[T], str | None]:
        """Some rows of a listing, and the cursor for those after them, if there are any."""
        members = self.shelf.listed(
            self.build.id, listing, cursor, limit + 1, descending=descending
        )
        stored = self.shelf.entries(self.build.id, [game_in(member) for member in members[:limit]])
        # A game may have left the listing between the two reads.
        entries = [decode_entry(entry) for entry in stored if entry]
        rows = [msgspec.json.decode(e.row, type=row) for e in entries if listing in e.listings]
        return rows, members[limit - 1] if len(members) > limit else None

    def counts(self, tally: str) -> dict[str, int]:
        return self.shelf.counts(self.build.id, tally)


def live_build(shelf: Shelf, projection: Projection) -> Build | None:
    return read_label(shelf.label(projection.name)).live


def ask(
    shelf: Shelf, projection: Projection, end: int, question: Callable[[Model, Progress], T]
) -> T:
    """`end` is the log's own position."""
    build = live_build(shelf, projection)
    while build:
        progress = Progress(build.position, max(0, end - build.position), build.stopped is not None)
        try:
            answer = question(Model(shelf, build), progress)
        except msgspec.ValidationError as error:
            raise unavailable(f"{projection.name} is being built for this version") from error
        # A rebuild may have replaced the build, and begun to delete it, while it was being read.
        asked, build = build, live_build(shelf, projection)
        if build and build.id == asked.id:
            return answer
    raise unavailable(f"{projection.name} is being built, or no worker is running")
