"""How much a server keeps in memory, and how much it stores of one game."""

from dataclasses import dataclass

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.log.history import undo_text_length
from dungeonlog.core.table.model.events import Aborted, Resigned

MIB = 2**20


@dataclass(frozen=True, kw_only=True)
class Limits:
    cache_events: int
    cache_mib: int
    max_game_mib: int
    """At most 120, so that with its last resignations a replay is within what `verify` reads."""
    max_undo_text: int
    max_reports: int

    def check(self, commit: Commit) -> None:
        history = commit.history
        size = history.size + sum(len(record.json) for record in commit.records)
        for event in commit.events:
            if size > self.max_game_mib * MIB and not isinstance(event, Resigned | Aborted):
                raise Refusal(
                    Code.GAME_TOO_LONG,
                    f"A game holds {self.max_game_mib} MiB of events at most. It can still be "
                    "resigned, aborted and exported.",
                )
            written = undo_text_length(event)
            if written and written + history.undo_text[event.actor] > self.max_undo_text:
                raise Refusal(
                    Code.TOO_MANY_UNDOS,
                    f"A seat may send {self.max_undo_text:,} characters with its undos in one "
                    "game. Send this one without `reason` and `entropy`.",
                )
