"""A projection's build state: which build answers, which is being made, and how far each is."""

import secrets

import msgspec
from msgspec import Struct

from dungeonlog.core.store.log.event_log import CommitNotice, Cursor
from dungeonlog.projections.store.entries import Projection


class Build(Struct, frozen=True):
    id: str
    code_version: int
    position: int = 0
    last: CommitNotice | None = None
    """The event at `position`, by which another log would be noticed."""
    stopped: str | None = None
    must_purge: bool = False
    """It has read an erasure, and the store's files may still hold the old entry."""

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.position, self.last)


class BuildState(Struct, frozen=True):
    live: Build | None = None
    next: Build | None = None
    retired: tuple[str, ...] = ()

    def starting_over(self, projection: Projection) -> "BuildState":
        abandoned = (self.next.id,) if self.next else ()
        fresh = Build(secrets.token_hex(4), projection.version)
        return BuildState(self.live, fresh, self.retired + abandoned)

    def with_build(self, build: Build) -> "BuildState":
        if self.live and self.live.id == build.id:
            return BuildState(build, self.next, self.retired)
        return BuildState(self.live, build, self.retired)

    def promoting(self, build: Build) -> "BuildState":
        return BuildState(build, None, self.retired + ((self.live.id,) if self.live else ()))


def decode_build_state(stored: bytes | None) -> BuildState:
    return msgspec.json.decode(stored, type=BuildState) if stored else BuildState()
