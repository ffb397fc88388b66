"""A failing game, which can be made smaller, saved, and written as a test."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.shrink.failures import Failure
from dungeonlog.replays.shrink.script import Script
from dungeonlog.replays.shrink.search import shrink
from dungeonlog.replays.shrink.table_failures import TableFailure
from dungeonlog.replays.shrink.table_search import shrink_table
from dungeonlog.replays.shrink.trace import Trace


@dataclass
class RulesCase:
    """Only the moves in force matter. `source` is the head of the game that it came from."""

    trace: Trace
    failure: Failure
    source: str

    @property
    def replay(self) -> Replay:
        return self.failure.replay(self.trace, self.source)

    def smaller(self, seconds: float) -> Iterator[Replay]:
        for trace in shrink(self.trace, self.failure, seconds):
            yield self.failure.replay(trace, self.source)


@dataclass
class TableCase:
    """The failure needs more than the moves. `replay` is the record, up to the failure."""

    script: Script
    failure: TableFailure
    source: str
    replay: Replay

    def smaller(self, seconds: float) -> Iterator[Replay]:
        return shrink_table(self.script, self.replay, self.failure, seconds, self.source)


Case: TypeAlias = RulesCase | TableCase


def actions_in(replay: Replay) -> int:
    kinds = ("played", "resigned", "forfeited", "corrected")
    moves = sum(event.get("type") in kinds for event in replay.events)
    return moves + bool(replay.pending)
