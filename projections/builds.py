"""A projection's label: which build answers, which is being made, and how far each has read."""

import secrets

import msgspec
from msgspec import Struct

from dungeonlog.core.store.log import News
from dungeonlog.projections.entries import Projection


class Build(Struct, frozen=True):
    id: str
    code_version: int
    position: int = 0
    last: News | None = None
    """The event at `position`, by which another log would be noticed."""
    stopped: str | None = None


class Label(Struct, frozen=True):
    live: Build | None = None
    next: Build | None = None
    retired: tuple[str, ...] = ()

    def starting_over(self, projection: Projection) -> "Label":
        abandoned = (self.next.id,) if self.next else ()
        fresh = Build(secrets.token_hex(4), projection.version)
        return Label(self.live, fresh, self.retired + abandoned)

    def with_build(self, build: Build) -> "Label":
        if self.live and self.live.id == build.id:
            return Label(build, self.next, self.retired)
        return Label(self.live, build, self.retired)

    def promoting(self, build: Build) -> "Label":
        return Label(build, None, self.retired + ((self.live.id,) if self.live else ()))


def read_label(stored: bytes | None) -> Label:
    return msgspec.json.decode(stored, type=Label) if stored else Label()
