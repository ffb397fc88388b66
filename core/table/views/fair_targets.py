"""Finds a version to undo to that leaves nobody knowing more than they should."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from hashlib import sha256
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Played
from dungeonlog.core.table.model.table import Table

T = TypeVar("T")


def _by_event(find: Callable[[History, int], T]) -> Callable[[History, int], T]:
    """Every view asks again, and would have old tables rebuilt. An event's JSON fixes its past."""
    cache: LRUCache[Hashable, T] = LRUCache(8192)

    def key(history: History, version: int) -> Hashable:
        return history.ruleset, sha256(history.json[version - 1]).digest()

    return cached(cache, key, Lock())(find)


def undo_target(history: History, table: Table, seat: int) -> int | None:
    """What takes back the seat's last move at that table, if a player may go back so far."""
    move, undoable, policy = table.undoable.last_moves[seat], table.undoable, table.policy
    if move is None or table.imported or undoable.declared or policy.undo == "officials":
        return None
    if table.result and policy.reopen == "officials":
        return None
    if max(table.ruled_at, 0, *undoable.forfeits, *undoable.corrections) > move.version:
        return None
    is_secret = move.is_secret and not table.is_reported
    with suppress(RuleCrash):
        before = _before_the_picks(history, move.version - 1) if is_secret else None
        if before and (table.result or before != _before_the_picks(history, table.version)):
            return before
    return move.version - 1


def suggested_version(history: History, target: int) -> int:
    return _before_the_picks(history, target) or _before_the_report(history, target) or target


def splits_revealed_round(history: History, target: int) -> bool:
    """Whether it lies between secret picks, of a round that went on to be shown on any branch."""
    # A game whose rules crash must still be undone.
    with suppress(RuleCrash):
        if before := _before_the_picks(history, target):
            return _was_revealed(history, before)
    return False


def _was_revealed(history: History, before: int) -> bool:
    """The round's first pick is the event after that version."""
    branches, still_secret = history.indexes.branches, {before + 1}
    for version in range(before + 2, history.table.version + 1):
        if branches.step_at(version) == version and branches.parent_of(version) in still_secret:
            if _before_the_picks(history, version) != before or history.at(version).result:
                return True
            still_secret.add(version)
    return False


@_by_event
def _before_the_picks(history: History, target: int) -> int | None:
    """A pick belongs to the open round if another seat has had its own to make ever since."""
    found, picking = None, _picking(history, target)
    for event in _moves_back_from(history, target) if picking else ():
        picking &= _picking(history, event.version - 1)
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
    events = map(history.event, history.indexes.branches.steps_back_from(version))
    return (event for event in events if isinstance(event, Played))


@_by_event
def _picking(history: History, version: int) -> frozenset[int]:
    return frozenset(seat for seat, action in _offers(history.at(version)) if action.secret)


def _offers(table: Table) -> Iterator[tuple[int, Action]]:
    ruleset, state = table.ruleset, table.undoable.state
    for seat in runner.awaited(ruleset, state) if table.undoable.started else ():
        yield from ((seat, action) for action in runner.legal_actions(ruleset, state, seat))
