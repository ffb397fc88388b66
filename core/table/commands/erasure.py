"""Erasing personal text from an erasable game."""

from collections.abc import Iterable
from itertools import groupby

from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.erasure_policy import (
    allow_erasure,
    kept_from,
    needed_by_disputes,
)
from dungeonlog.core.table.model.events import Erased
from dungeonlog.core.table.model.roles import Role, seat_role


def erase_person(commit: Commit, person: Role) -> None:
    """Their names, and all that they wrote. A `player` stays, or a loss could be hidden.

    An official also erases those who had that seat before and gave it up.
    """
    allow_erasure(commit.table, commit.role, person)
    texts = commit.history.texts
    theirs = texts.of_person(
        person.name, None if commit.role.officiates else texts.turnover[person.name]
    )
    _erase(commit, (digest for digest in theirs if texts.uses[digest].key != "player"))


def erase_event(commit: Commit, version: int) -> None:
    allow_erasure(commit.table, commit.role, None)
    commit.history.require(version)
    texts = commit.history.texts
    _erase(
        commit, (d for d in texts.named_at(version) if texts.uses[d].key not in ("name", "player"))
    )


def erase_player(commit: Commit, player: str) -> None:
    """All that is theirs, in an event for each seat that they have had.

    With no official's role, each event is that seat's own, and the label stays, or a loss could be
    hidden.
    """
    texts, with_label = commit.history.texts, commit.role.officiates
    for held in texts.holders(player):
        if not with_label:
            commit.role = seat_role(int(held.owner.removeprefix("seat:")))
        theirs = texts.of_person(held.owner, held.turnover)
        _erase(commit, (d for d in theirs if with_label or texts.uses[d].key != "player"))


def finish_deferred(commit: Commit) -> None:
    """For a commit that closes a dispute. Each event names the actor who asked for the erasure."""
    needed = needed_by_disputes(commit.table, commit.history.texts)
    due = [one for one in commit.table.deferred_erasures if one.digest not in needed]
    for (request, actor), asked in groupby(due, lambda one: (one.request, one.actor)):
        stamp = commit.stamp()
        stamp["actor"] = actor
        commit.add(Erased(**stamp, digests=tuple(one.digest for one in asked), request=request))


def _erase(commit: Commit, digests: Iterable[str]) -> None:
    table, texts = commit.table, commit.history.texts
    wanted = [digest for digest in digests if digest not in texts.erased]
    kept = kept_from(commit.role, table, texts)
    waiting = {one.digest for one in table.deferred_erasures}
    now = tuple(digest for digest in wanted if digest not in kept)
    later = tuple(digest for digest in wanted if digest in kept - waiting)
    if now or later:
        commit.add(Erased(**commit.stamp(), digests=now, deferred=later))
