"""How much a server keeps in memory, and how much it stores."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.commit import ALWAYS_ALLOWED, Commit
from dungeonlog.core.table.log.indexes import undo_text_length

MIB = 2**20


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The server's `Settings` take these in, so each is a flag, and its text is the flag's help."""

    cache_events: Annotated[int, Meta(ge=1)] = 200_000
    """How many events stay in memory."""
    cache_mib: Annotated[int, Meta(ge=1)] = 400
    """About how much memory cached games may take."""
    # At most 120, so that with its last resignations a replay is within what `verify` reads.
    max_game_mib: Annotated[int, Meta(ge=1, le=120)] = 120
    """How large one game's events may grow."""
    max_undo_text: int = 200_000
    """Characters that a seat may send with its undos in one game."""
    max_reports: int = 100
    """Bug reports that a seat or referee may file in one game."""
    anonymous_mib_per_day: int = 1024
    """What games created with no key may add to the store in 24 hours, for each process."""

    def check(self, commit: Commit) -> None:
        history = commit.history
        size = history.indexes.size + sum(record.size for record in commit.records)
        for event in commit.events:
            if size > self.max_game_mib * MIB and not isinstance(event, ALWAYS_ALLOWED):
                raise Refusal(
                    Code.GAME_TOO_LONG,
                    tr(
                        "A game holds {limit} MiB of events at most. It can still be resigned, "
                        "aborted and exported.",
                        limit=self.max_game_mib,
                    ),
                )
            written = undo_text_length(event)
            if written and written + history.indexes.undo_text[event.actor] > self.max_undo_text:
                raise Refusal(
                    Code.TOO_MANY_UNDOS,
                    tr(
                        "A seat may send {limit} characters with its undos in one game. Ask for "
                        "this one without a reason or entropy.",
                        limit=self.max_undo_text,
                    ),
                )
