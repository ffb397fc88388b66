"""Finds a version to undo to that leaves nobody knowing more than they should."""

from collections.abc import Iterator

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Played
from dungeonlog.core.table.model.table import Table


def suggested_version(history: History, target: int) -> int:
    return _before_the_picks(history, target) or _before_the_report(history, target) or target


def _before_the_picks(history: History, target: int) -> int | None:
    """A pick belongs to the open round if another seat has had its own to make ever since."""
    found, picking = None, _picking(history.at(target))
    for event in _moves_back_from(history, target):
        picking &= _picking(history.at(event.version - 1))
        picking -= {event.seat} if event.action.secret else set()
        if not picking:
            break
        found = event.version - 1 if event.action.secret else found
    return found


def _before_the_report(history: History, target: int) -> int | None:
    found, table = None, history.at(target)
    for event in _moves_back_from(history, target):
        if not any(action.settles_report for _, action in _offers(table)):
            break
        found = event.version - 1 if event.action.attested else found
        table = history.at(event.version - 1)
    return found


def _moves_back_from(history: History, version: int) -> Iterator[Played]:
    events = map(history.event, reversed(history.branches.line_to(version)))
    return (event for event in events if isinstance(event, Played))


def _picking(table: Table) -> set[int]:
    return {seat for seat, action in _offers(table) if action.secret}


def _offers(table: Table) -> Iterator[tuple[int, Action]]:
    ruleset, state = table.ruleset, table.position.state
    for seat in runner.awaited(ruleset, state):
        yield from ((seat, action) for action in runner.legal_actions(ruleset, state, seat))
