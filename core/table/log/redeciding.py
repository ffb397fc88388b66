"""Decides a recorded event again, under today's rules."""

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Corrected, Decided, Played, Resigned
from dungeonlog.core.table.model.table import Table

LOOKED_AHEAD = 8
"""Events. Enough for a fight or a purchase that is under way to be settled."""


def decide_again(table: Table, event: Decided) -> Play[GameState]:
    ruleset, state, draws = table.ruleset, table.undoable.state, RecordedDraws(event.draws)
    if isinstance(event, Played):
        return runner.act(ruleset, state, event.seat, event.action, draws)
    if isinstance(event, Resigned):
        return runner.resign(ruleset, state, event.seat, draws)
    if isinstance(event, Corrected):
        return runner.correct(ruleset, state, event.correction, draws)
    return runner.start(ruleset, state, draws)


def goes_otherwise_today(history: History, version: int) -> bool:
    """Whether today's rules decide one of the events just after this version differently."""
    last = min(version + LOOKED_AHEAD, history.table.version)
    for event in map(history.event, range(version + 1, last + 1)):
        if isinstance(event, Decided):
            try:
                if tuple(decide_again(history.at(event.version - 1), event).facts) != event.facts:
                    return True
            except (Refusal, DrawMismatch):
                return True
    return False
